#include "core/codegen/routines/Streams.h"

#include "core/codegen/routines/SharedEndings.h"

namespace filma::routines {
namespace {

/// What a pattern does to one byte.
struct ByteAction {
    /// A Blank byte gets its scenery back. A Skipped one has it already. A Cleared one has a mask but no graphic.
    enum class Kind { Skipped, Blank, Opaque, Cleared, Masked };

    Kind kind = Kind::Blank;
    bool entering = false; ///< Its scenery is still on the screen, and must be saved.

    [[nodiscard]] bool usesBuffer() const { return entering || (kind != Kind::Skipped && kind != Kind::Opaque); }
    auto operator<=>(const ByteAction&) const = default;
};

/// The code for one line, or for part of a long one.
struct BytePattern {
    enum class Ending { Across, Down, Finished };

    std::vector<ByteAction> actions;
    int direction = 1;
    Ending ending = Ending::Across;
    bool slotFollows = false; ///< Whether the line before left DE right.

    auto operator<=>(const BytePattern&) const = default;
};

class StreamWriter {
public:
    StreamWriter(const Poses& poses, const Addressing& addressing, StreamStyle style)
        : footprint_(poses.footprint())
        , addressing_(addressing)
        , style_(style)
    {
    }

    /// A stream for a copy that has just moved by `step`. It starts at the corner of the old and new places together.
    void addStream(const QString& label, const SpriteBytes& copy, QPoint step)
    {
        const QRect area = copy.rect() | copy.rect().translated(-step);
        streams_.add(label + ':');
        BytePattern pattern;
        Bytes data;
        for (QPoint at = area.topLeft(); at.y() <= area.bottom(); ++at.ry(), pattern.direction *= -1) {
            // The line ends where neither it nor the next has more to do.
            const auto isIdle = [&](QPoint byte) {
                return actionAt(copy, step, byte).kind == ByteAction::Kind::Skipped;
            };
            int turn = pattern.direction > 0 ? area.right() : area.left();
            while (turn != at.x() && isIdle({turn, at.y()}) && isIdle({turn, at.y() + 1}))
                turn -= pattern.direction;

            for (; at.x() != turn; at.rx() += pattern.direction) {
                extend(pattern, data, actionAt(copy, step, at), copy.valueOr(at, {}));
                if (std::ssize(pattern.actions) == style_.patternBytes)
                    end(pattern, data, BytePattern::Ending::Across);
            }
            extend(pattern, data, actionAt(copy, step, at), copy.valueOr(at, {}));
            // A last line that does not step down needs a pattern of its own, which only the larger styles spend bytes
            // on.
            const bool last = at.y() == area.bottom() && style_.sideways;
            end(pattern, data, last ? BytePattern::Ending::Finished : BytePattern::Ending::Down);
        }
        streams_.add("dw @drawn");
    }

    void finish(AsmText& out) const
    {
        out.add("; Each line of a phase is the address of its pattern, then its masks and graphics in drawing order.");
        out.add(streams_);
        std::vector<std::pair<BytePattern, Use>> used(uses_.begin(), uses_.end());
        std::ranges::stable_sort(used, std::greater(), [](const auto& entry) { return entry.second.count; });
        QList<Piece> pieces;
        for (const auto& [pattern, use] : used)
            pieces.append({use.label, summaryOf(pattern), codeOf(pattern), use.count < style_.rareBelow});
        out.add(withSharedEndings(pieces));
    }

private:
    struct Use {
        QString label;
        int count = 0;
    };

    [[nodiscard]] ByteAction actionAt(const SpriteBytes& copy, QPoint step, QPoint at) const
    {
        using enum ByteAction::Kind;
        const bool inOld = copy.rect().contains(at + step);
        const bool entering = !inOld && copy.rect().contains(at);
        // Streams with no step down also finish every step that has no stream, so any byte may have been covered.
        const bool wasCovered = step.y() == 0 ? inOld : footprint_.valueOr(at + step, false);
        const SpriteByte byte = copy.valueOr(at, {});
        if (byte.isBlank() && !entering && !wasCovered)
            return {Skipped};
        return {style_.allMasked    ? Masked
                : byte.isBlank()    ? Blank
                : byte.isOpaque()   ? Opaque
                : byte.graphic == 0 ? Cleared
                                    : Masked,
                entering};
    }

    static void extend(BytePattern& pattern, Bytes& data, ByteAction action, SpriteByte byte)
    {
        using enum ByteAction::Kind;
        pattern.actions.push_back(action);
        if (action.kind == Cleared || action.kind == Masked)
            data.push_back(byte.keep);
        if (action.kind == Opaque || action.kind == Masked)
            data.push_back(byte.graphic);
    }

    /// Adds a pattern and its data to the stream, and starts the next.
    void end(BytePattern& pattern, Bytes& data, BytePattern::Ending ending)
    {
        pattern.ending = ending;
        pattern.slotFollows = pattern.slotFollows && pattern.actions.front().usesBuffer();
        streams_.add("dw " + labelOf(pattern));
        data.resize(data.size() + data.size() % 2);
        streams_.addBytes(std::exchange(data, {}));
        pattern.slotFollows =
            style_.sideways && ending == BytePattern::Ending::Down && pattern.actions.back().usesBuffer();
        pattern.actions.clear();
    }

    QString labelOf(const BytePattern& pattern)
    {
        Use& use = uses_[pattern];
        if (use.count++ == 0)
            use.label = "@pattern" + QString::number(uses_.size());
        return use.label;
    }

    [[nodiscard]] static QString summaryOf(const BytePattern& pattern)
    {
        static constexpr const char* kNames[] = {"skipped", "blank", "opaque", "cleared", "masked"};
        QStringList names;
        for (const ByteAction& action : pattern.actions)
            names.append(QString(action.entering ? "new " : "") + kNames[int(action.kind)]);
        return (pattern.direction > 0 ? "Rightwards, " : "Leftwards, ")
               + (names.size() > 10 ? names.first(9).join(", ") + " and so on" : names.join(", ")) + '.';
    }

    [[nodiscard]] AsmText codeOf(const BytePattern& pattern) const
    {
        AsmText out;
        Pointers pointers(addressing_, out, pattern.slotFollows);
        bool unreadInB = false;
        const auto addWithData = [&](const char* code) {
            unreadInB = !unreadInB;
            if (unreadInB)
                out.add("pop bc");
            out.add(code, unreadInB ? 'c' : 'b');
        };
        for (const ByteAction& action : pattern.actions) {
            using enum ByteAction::Kind;
            if (action.usesBuffer()) {
                pointers.followWithBuffer();
                out.add(action.entering ? kSaveByte : "ld a,(de)");
            }
            if (action.kind == Cleared || action.kind == Masked)
                addWithData("and %1");
            if (action.kind == Masked)
                addWithData("or %1");
            if (action.kind == Opaque)
                addWithData("ld (hl),%1");
            else if (action.kind != Skipped && (action.kind != Blank || !action.entering))
                out.add("ld (hl),a");
            if (&action != &pattern.actions.back() || pattern.ending == BytePattern::Ending::Across)
                pointers.across(pattern.direction);
        }
        if (pattern.ending == BytePattern::Ending::Down) {
            pointers.downAndReturn();
        } else {
            pointers.settle();
            out.add("ret");
        }
        return out;
    }

    Grid<bool> footprint_;
    const Addressing& addressing_;
    StreamStyle style_;
    std::map<BytePattern, Use> uses_;
    AsmText streams_;
};

AsmText writeStreams(const Poses& poses, const Addressing& addressing, StreamStyle style)
{
    QList<std::pair<QString, QPoint>> ways;
    AsmText out;
    if (style.sideways) {
        out.add("; For each step down, from %1 to %2: the ways left, straight and right.", -style.reach, style.reach);
        out.startPage();
        out.add("@ways:");
        for (int down = -style.reach; down <= style.reach; ++down) {
            const QString slope = down == 0 ? "" : (down < 0 ? "_up" : "_down") + QString::number(std::abs(down));
            const QString straight = down == 0 ? "@still" : "@straight" + slope;
            out.add("dw @left%1,%2,@right%1,0", slope, straight);
            ways << std::pair("@left" + slope, QPoint(-1, down)) << std::pair(straight, QPoint(0, down))
                 << std::pair("@right" + slope, QPoint(1, down));
        }
    } else {
        ways.emplaceBack("@still", QPoint());
    }

    const QList<int> originals = poses.originals();
    StreamWriter writer(poses, addressing, style);
    for (const auto& [way, step] : ways) {
        if (poses.copies.size() == 1) {
            writer.addStream(way, poses.copies[0], step);
            continue;
        }
        out.add(R"(
            ; Where each copy's data starts.
            %1:)",
                way);
        for (int copy = 0; copy < poses.copies.size(); ++copy) {
            const QString label = way + '_' + QString::number(originals[copy]);
            out.add("dw %1", label);
            if (originals[copy] == copy)
                writer.addStream(label, poses.copies[copy], step);
        }
    }
    writer.finish(out);
    return out;
}

/// Lists the styles to try, from the fastest to the smallest. It leaves out fast ones that are clearly too large.
std::vector<StreamStyle> stylesFor(const Poses& poses, const Addressing& addressing, int generous)
{
    const int width = poses.size().width();
    const qint64 way = poses.drawnBytes() + 2 * poses.copies.size() * poses.size().height(); // Rough size.
    std::vector<StreamStyle> styles;
    for (const int reach : {4, 2, 1}) {
        const SaveBuffer needed = SaveBuffer::shadow(addressing.machine, poses.size() + QSize(1, reach));
        // Patterns at least double the size of the streams. Taller steps are rarer, so they must fit more easily.
        if (addressing.buffer.isShadow() && needed.pages <= addressing.buffer.pages
            && 3 * (2 * reach + 1) * way * std::max(2, reach) < generous)
            styles.push_back({.patternBytes = width + 1, .sideways = true, .reach = reach});
    }
    // A routine that can afford a shadow spends no time on sharing the endings of its patterns.
    const bool shares = !addressing.buffer.isShadow();
    for (const bool sideways : {true, false}) {
        if (sideways && 3 * (shares ? way : poses.drawnBytes()) >= generous)
            continue;
        for (int patterns = 1; patterns == 1 || width / patterns >= 3; patterns *= 2)
            for (const int rareBelow : !shares ? QList{0} : patterns == 1 ? QList{0, 2, 4} : QList{4})
                styles.push_back({.patternBytes = divideUp(width + sideways, patterns),
                                  .sideways = sideways,
                                  .rareBelow = rareBelow});
        // Masking every byte slows a narrow sprite less than a separate pass for its edges does.
        if (sideways && shares && width <= 4)
            styles.push_back({.patternBytes = width + 1, .allMasked = true, .sideways = true});
    }
    styles.push_back({.patternBytes = width, .allMasked = true});
    return styles;
}

} // namespace

Streams streamsOf(const Poses& poses, const Addressing& addressing, int generous, Progress& progress)
{
    Streams smallest;
    for (const StreamStyle style : stylesFor(poses, addressing, generous)) {
        progress.advance(0);
        const AsmText code = writeStreams(poses, addressing, style);
        if (const int size = code.size(); size < smallest.size)
            smallest = {style, code, size};
        if (smallest.size <= generous)
            break;
    }
    return smallest;
}

} // namespace filma::routines
