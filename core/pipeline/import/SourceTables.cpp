#include "core/pipeline/import/SourceTables.h"

#include "core/layout/SpriteBytes.h"

#include <QRegularExpression>

namespace filma {
namespace {

constexpr int kNamesShown = 12;
constexpr qint64 kEverything = std::numeric_limits<qint64>::max() / 2;

qsizetype labelIndex(const Listing& listing, const QString& label)
{
    const auto& labels = listing.labels;
    for (const Qt::CaseSensitivity letters : {Qt::CaseSensitive, Qt::CaseInsensitive})
        for (qsizetype i = 0; i < labels.size(); ++i)
            for (const QString& spelling : {label.mid(label.startsWith('.')), '_' + label})
                if (labels[i].text.compare(spelling, letters) == 0)
                    return i;
    QStringList names;
    for (const Listing::Mark& mark : labels.mid(0, kNamesShown))
        names.append(mark.text);
    throw Error(Tr::tr("there is no label called “%1”; the first are: %2").arg(label, names.join(", ")));
}

} // namespace

Error notWholePhases(qint64 bytes, qint64 each)
{
    return Error(
        Tr::tr("%1 bytes are not whole phases of %2; check the numbers, the size and the layout, or say what to "
               "take (--label, --phases)")
            .arg(bytes)
            .arg(each));
}

void checkUnread(std::span<const Listing::Gap> gaps, std::optional<qint64> end)
{
    for (const Listing::Gap& gap : gaps)
        if (gap.kind == Listing::Gap::Kind::Unread && gap.offset < end.value_or(kEverything))
            throw Error(gap.refusal);
}

void checkGaps(std::span<const Listing::Gap> gaps, qint64 from, qint64 to)
{
    if (const auto gap = std::ranges::upper_bound(gaps, from, {}, &Listing::Gap::offset);
        gap != gaps.end() && gap->offset < to)
        throw Error(gap->refusal);
}

SourceTables::SourceTables(const Listing& listing, const Machine& machine, const Layout& layout, const QString& label)
    : listing_(listing)
    , machine_(machine)
    , layout_(layout)
    , labelled_(!label.isEmpty())
{
    const auto& labels = listing.labels;
    for (qsizetype i = labelled_ ? labelIndex(listing, label) : -1; i < labels.size(); ++i) {
        const Listing::Mark mark = labels.value(i, {{}, 0, 1});
        const qint64 end = labels.value(i + 1, {{}, std::ssize(listing.bytes)}).offset;
        const std::span all(listing.gaps.constData(), listing.gaps.size());
        const auto after = [&](qsizetype count) {
            return std::ranges::upper_bound(all, count, {}, &Listing::Gap::labels);
        };
        tables_.append({mark.text,
                        mark.line,
                        ByteSpan(listing.bytes).subspan(mark.offset, end - mark.offset),
                        {after(i), after(i + 1)}});
    }
}

qint64 SourceTables::offsetOf(const Table& table) const
{
    return table.bytes.data() - listing_.bytes.data();
}

ByteSpan SourceTables::bytes(std::optional<qint64> needed) const
{
    const qint64 start = offsetOf(tables_.first());
    for (const Table& table : tables_)
        checkUnread(table.gaps, start + needed.value_or(kEverything));
    return ByteSpan(listing_.bytes).subspan(start);
}

bool SourceTables::isPalette(const Table& table) const
{
    constexpr int penAndBorderInks = 17;
    static const QRegularExpression palette(R"((?i)pal(ette|eta)|(^|_)(pal|inks)$)");
    return !machine_.hasAttributes() && table.bytes.size() <= penAndBorderInks && table.name.contains(palette)
           && (!labelled_ || &table != &tables_.first());
}

void SourceTables::leaveOut(const Table& table)
{
    const bool code = std::ranges::count(table.gaps, Listing::Gap::Kind::Code, &Listing::Gap::kind) > 0;
    if (code || !table.bytes.empty())
        leftOut_.append(table.name.isEmpty() ? Tr::tr("what comes before the first label") : table.name);
}

Error SourceTables::errorIn(const Table& table, const QString& cause)
{
    return Error(
        table.name.isEmpty() ? cause : Tr::tr("line %1, “%2”: %3").arg(QString::number(table.line), table.name, cause));
}

Bytes SourceTables::phasesOf(QSize size, int phases)
{
    const qint64 lead = laidOutSize(machine_, layout_, size, 0);
    const qint64 each = laidOutSize(machine_, layout_, size, 1) - lead;
    const auto whole = [&](qint64 length) { return length >= lead && (length - lead) % each == 0; };
    Bytes taken;
    // Engines label a sprite after the blanks that lead it.
    if (labelled_ && layout_.leadingBlanks > 0 && offsetOf(tables_.first()) > 0
        && !whole(std::ssize(tables_.first().bytes)))
        taken.resize(lead);
    const qint64 first = std::ssize(taken) + std::ssize(tables_.first().bytes);
    if (labelled_ && phases == 0 && first > lead && whole(first))
        tables_.resize(1);
    const qint64 wanted = phases > 0 ? lead + phases * each : kEverything;

    // Tables that make no whole phase are left out if, all together, they are half a phase or less.
    QList<const Table*> odd;
    qint64 oddBytes = 0;
    qint64 spare = each / 2;
    const auto dropOdd = [&](bool besideSprites) {
        spare -= besideSprites ? oddBytes : 0;
        if (oddBytes > 0 && (!besideSprites || spare < 0 || (labelled_ && odd[0] == &tables_.first())))
            throw errorIn(*odd.first(), notWholePhases(oddBytes, each).message());
        for (const Table* table : std::exchange(odd, {}))
            leaveOut(*table);
        taken.resize(taken.size() - std::exchange(oddBytes, 0));
    };
    for (const Table& table : std::as_const(tables_)) {
        const qint64 length = std::ssize(table.bytes);
        if (length > 0 && length % each == 0 && !isPalette(table) && (phases == 0 || !labelled_)
            && layout_.order[0] == Axis::Phase)
            dropOdd(true);
        const qint64 base = offsetOf(table) - std::ssize(taken);
        for (const Listing::Gap& gap : table.gaps) {
            const qint64 at = gap.offset - base;
            if (at < wanted
                && (gap.kind == Listing::Gap::Kind::Unread
                    || (gap.offset > offsetOf(table) && gap.offset < offsetOf(table) + length && !whole(at))))
                throw Error(gap.refusal);
        }
        if (length == 0 || isPalette(table)) {
            leaveOut(table);
            continue;
        }
        for (const Table* between = odd.isEmpty() ? &table : odd.last(); between != &table; ++between)
            checkGaps(between->gaps, offsetOf(table) - 1, kEverything);
        append(taken, table.bytes);
        odd.append(&table);
        oddBytes += length;
        if (std::ssize(taken) >= wanted)
            return taken;
        if (whole(std::ssize(taken))) {
            odd.clear();
            oddBytes = 0;
        }
    }
    dropOdd(std::ssize(taken) - oddBytes > lead);
    return taken;
}

QList<SourceTables::Run> SourceTables::runs(int phases)
{
    constexpr int headerBytes = 2;
    const bool alone = labelled_ && phases == 0 && !tables_.first().bytes.empty();
    qint64 left = phases > 0 ? phases : kEverything;
    const auto lengthOf = [&](ByteSpan bytes) {
        const QSize size = sizeInHeader(machine_, layout_, bytes).value_or(QSize());
        const qint64 least = qint64(size.width() / machine_.pixelsPerByte) * size.height();
        return std::pair(size, size.isEmpty() || least > 2 * std::ssize(bytes)
                                   ? kEverything
                                   : laidOutSize(machine_, layout_, size, 1));
    };
    const auto isImages = [&](ByteSpan bytes) {
        for (qint64 length = 0; (length = lengthOf(bytes).second) <= std::ssize(bytes);)
            bytes = bytes.subspan(length);
        return bytes.empty();
    };
    // In a file with a label for each image, a table of twice what its header says is something else.
    const auto single = std::ranges::count_if(
        tables_, [&](const Table& table) { return lengthOf(table.bytes).second == std::ssize(table.bytes); });
    const auto longer = std::ranges::count_if(
        tables_, [&](const Table& table) { return lengthOf(table.bytes).second < std::ssize(table.bytes); });
    const auto isOther = [&](ByteSpan bytes) {
        const qint64 length = lengthOf(bytes).second;
        return 2 * std::ssize(bytes) <= length
               || (2 * length <= std::ssize(bytes) && single > 2 * longer && !isImages(bytes));
    };

    QList<Run> runs;
    for (qsizetype i = 0; i < tables_.size() && (i == 0 || !alone) && left > 0; ++i) {
        const Table& table = tables_[i];
        checkUnread(table.gaps);
        ByteSpan rest = table.bytes;

        // The header may have labels of its own.
        for (qsizetype last = i + 1;
             !rest.empty() && rest.size() <= headerBytes && last <= i + headerBytes && last < tables_.size(); ++last) {
            const ByteSpan joined(rest.data(), std::to_address(tables_[last].bytes.end()));
            if (lengthOf(joined).second == std::ssize(joined))
                for (rest = joined; i < last; ++i)
                    checkUnread(tables_[i + 1].gaps);
        }

        if (rest.empty() || isPalette(table) || (!alone && isOther(rest))) {
            leaveOut(table);
            continue;
        }
        checkGaps(table.gaps, offsetOf(table), offsetOf(table) + std::ssize(table.bytes));
        for (; !rest.empty() && left > 0; --left) {
            const auto [size, length] = lengthOf(rest);
            if (length > std::ssize(rest))
                throw errorIn(table,
                              Tr::tr("its %1 bytes do not match the size in its header; correct the numbers, or say "
                                     "what to take (--label, --phases)")
                                  .arg(table.bytes.size()));
            if (runs.isEmpty() || runs.last().size != size)
                runs.append({table.name, size});
            append(runs.last().bytes, rest.first(length));
            rest = rest.subspan(length);
        }
    }
    return runs;
}

} // namespace filma
