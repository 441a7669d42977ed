#include "core/codegen/scene/ScenePlayer.h"

#include "core/base/Error.h"
#include "core/codegen/scene/Runs.h"

namespace filma {
namespace {

/// The bytes across an actor's widest copy.
int widestCopy(const Machine& machine, const Part& part)
{
    return machine.bytesFor(part.sprite.size.width() + machine.pixelsPerByte - 1);
}

/// Whether an actor's old and new boxes are better shown one by one than as the box round both.
bool showsApart(const Machine& machine, const Part& part)
{
    constexpr int kBoxOverhead = 32; // What starting another box costs, in bytes copied.
    const QSize box(widestCopy(machine, part), part.sprite.size.height());
    const QSize both = box + QSize(machine.bytesFor(std::abs(part.actor.pace.dx)), std::abs(part.actor.pace.dy));
    return part.actor.role == Role::Shot
           || both.width() * both.height() > 2 * box.width() * box.height() + kBoxOverhead;
}

PlayerShape playerShapeOf(const Stage& stage, int frames)
{
    const Machine& machine = stage.machine();
    const int actors = int(stage.cast().size());
    PlayerShape shape{machine.id, actors, stage.hero() < 0 ? actors : stage.hero(), 1, 8, frames};
    for (const Part& part : stage.cast()) {
        const int height = part.sprite.size.height();
        const int shown = height + (showsApart(machine, part) ? 0 : std::abs(part.actor.pace.dy));
        shape.rhythms |= !part.rhythm.isPlain();
        shape.tallest = std::max(shape.tallest, height);
        shape.tallestShown = std::max(shape.tallestShown, std::min(shown, machine.screen.height()));
    }
    return shape;
}

/// The player counts down the low byte of `moves`, and then this many rounds of 256.
int roundsAfter(int moves)
{
    return (moves - 1) / 256;
}

/// Bytes of memory.
struct SceneFit {
    int needed = 0;
    int room = 0;
};

Error sceneTooLarge(SceneFit fit)
{
    return Error(Tr::tr("the scene needs at least %1 bytes, but the machine has room for %2; use fewer or smaller "
                        "phases, plainer scenery, or steps of whole bytes, which need no shifted copies")
                     .arg(fit.needed)
                     .arg(fit.room));
}

/// Lays out the tables that follow the player's code, as resources/z80/SceneTables.asm describes them.
class SceneTableWriter {
public:
    SceneTableWriter(const Machine& machine, const Program& code, CopyCache& copies)
        : machine_(machine)
        , memory_(machine.platform().memory.player)
        , code_(code)
        , copies_(copies)
        , runs_(code)
        , countBytes_(2 * code.symbols["RHYTHMS"])
        , bytes_(code.bytes)
    {
    }

    SceneFit write(const Stage& stage, const SceneState& state, const Screen& scenery)
    {
        bytes_.resize(symbol("actors") + stage.cast().size() * symbol("RECORD") - code_.address);
        writeColours(scenery, stage.inks());
        for (int y = 0; y < machine_.screen.height(); y += 2)
            poke16(symbol("lines") + y, machine_.screenAddress + machine_.lineOffset(y) - symbol("SHADOW"));
        bytes_[symbol("tick") - code_.address] |= state.frame % 2 * symbol("HALF_SPEED");
        for (int actor = 0; actor < stage.cast().size(); ++actor)
            writeActor(stage, state, actor);

        sceneryStart_ = end();
        writeScenery(scenery);
        if (symbol("SAVING") == 0)
            return {size(), memory_.end - memory_.start};
        if (const int running = placeSaveBuffers(stage); running > memory_.end)
            return {running - memory_.start, memory_.end - memory_.start};
        return {size(), memory_.loadEnd - memory_.start};
    }

    [[nodiscard]] ScenePlayer player() const
    {
        using enum Region::Use;
        return {code_,
                bytes_,
                {{Tr::tr("Scene player"), Routine, code_.address, code_.end() - code_.address},
                 {Tr::tr("Actors"), Sprites, code_.end(), sceneryStart_ - code_.end()},
                 {Tr::tr("Scenery"), Sprites, sceneryStart_, end() - sceneryStart_}}};
    }

    [[nodiscard]] int size() const { return int(bytes_.size()); }

private:
    /// The steps of an animation at one facing.
    struct Steps {
        int address = 0;
        bool coloured = false;
    };

    [[nodiscard]] int symbol(const QString& name) const { return code_.symbols[name]; }
    [[nodiscard]] int end() const { return code_.address + size(); }
    [[nodiscard]] int stepSize() const { return 2 + 2 * machine_.pixelsPerByte + countBytes_; }
    [[nodiscard]] int recordOf(int actor) const { return symbol("actors") + actor * symbol("RECORD"); }
    void poke(int address, int value) { bytes_[address - code_.address] = Byte(value); }
    void poke16(int address, int value) { putWord(bytes_, address - code_.address, value); }

    /// The address of these bytes, which are added unless they are there already.
    int share(const Bytes& block)
    {
        const auto [entry, isNew] = shared_.try_emplace(std::string(block.begin(), block.end()), end());
        if (isNew)
            append(bytes_, block);
        return entry->second;
    }

    void writeColours(const Screen& scenery, const Inks& inks)
    {
        const int colours = symbol("colours");
        if (machine_.hasAttributes()) {
            poke(colours, inks[0] % 8);
            std::copy(scenery.bytes.begin() + machine_.screenMap.attributesOffset, scenery.bytes.end(),
                      &bytes_[colours + 1 - code_.address]);
            return;
        }
        constexpr int kBorder = 16;
        for (int pen = 0; pen <= kBorder; ++pen)
            poke(colours + kBorder - pen, 0x40 | hardwareColour(inks.value(pen, inks[0])));
    }

    void writeActor(const Stage& stage, const SceneState& state, int index)
    {
        const Part& part = stage.cast()[index];
        const ActorState& actor = state.actors[index];
        const int record = recordOf(index);
        const auto byte = [&](const char* field, int value) { poke(record + symbol(field), value); };
        const auto word = [&](const char* field, int value) { poke16(record + symbol(field), value); };

        const Steps right = stepsOf(part, Facing::Right, stage.shifts(state, index, Facing::Right));
        const Steps left = stepsOf(part, Facing::Left, stage.shifts(state, index, Facing::Left));
        const int step = (actor.facing == Facing::Right ? right : left).address + actor.step * stepSize();
        const int shift = actor.x % machine_.pixelsPerByte;
        const int page = symbol("SHADOW") + actor.x / machine_.pixelsPerByte;
        const int height = part.sprite.size.height();

        word("ERASER", symbol("erase_end") - 2 * height);
        word("COPY", actor.visible ? wordAt(bytes_, step + 2 + 2 * shift - code_.address) : 0);
        byte("LINE", actor.y);
        byte("PAGE", page);
        byte("HEIGHT", height);
        byte("BEYOND", page + (actor.visible ? machine_.bytesFor(part.sprite.size.width() + shift) : 0));
        std::copy_n(&bytes_[record + symbol("LINE") - code_.address], 4,
                    &bytes_[record + symbol("WAS") - code_.address]);
        byte("APART", showsApart(machine_, part));
        byte("COLOURED", right.coloured || left.coloured);
        byte("ROLE", int(part.actor.role) + part.actor.halfSpeed * symbol("HALF_SPEED"));
        word("X", actor.x);
        word("DX", actor.dx);
        word("X_END", part.range.right() + 1);
        byte("DY", actor.dy);
        byte("Y_END", part.range.bottom() + 1);
        const int movesLeft = part.rhythm.moves[actor.step] - actor.moves;
        byte("PAUSE", part.actor.pace.pause);
        byte("MOVES", movesLeft);
        if (countBytes_ > 0) {
            byte("MORE_MOVES", roundsAfter(movesLeft));
            byte("CLOCK", (part.rhythm.clock == Clock::Time) * symbol("BY_TIME")
                              + !part.rhythm.isWalkCycle() * symbol("CARRIES_ON"));
        }
        word("STEP", step);
        word("FIRST_RIGHT", right.address);
        word("FIRST_LEFT", left.address);
        byte("FACING", int(actor.facing));
        if (part.actor.role == Role::Shot && stage.hero() >= 0) {
            byte("DROP", stage.muzzle(index, Facing::Right).y());
            word("AHEAD", stage.muzzle(index, Facing::Right).x());
            word("BEHIND", stage.muzzle(index, Facing::Left).x());
        }
    }

    Steps stepsOf(const Part& part, Facing facing, const QList<int>& shifts)
    {
        if (shifts.isEmpty())
            return {};
        const Rhythm rhythm = countBytes_ > 0 ? part.rhythm : Rhythm();
        const auto [entry, isNew] =
            steps_.try_emplace({part.sprite.name, part.sequence, facing, shifts, rhythm.moves, rhythm.loops});
        Steps& steps = entry->second;
        if (!isNew)
            return steps;
        const int count = int(part.sequence.size());
        steps.address = end() + countBytes_;
        bytes_.resize(size() + count * stepSize());
        for (int step = 0; step < count; ++step) {
            const int address = steps.address + step * stepSize();
            poke16(address, steps.address + part.rhythm.stepAfter(step) * stepSize());
            if (countBytes_ > 0) {
                poke(address - 2, rhythm.moves[step]);
                poke(address - 1, roundsAfter(rhythm.moves[step]));
            }
            for (const int shift : shifts) {
                const PackedPhase& copy = copies_.copy(part.sprite, part.sequence[step], facing, shift);
                steps.coloured |= !copy.attributes.isNull();
                poke16(address + 2 + 2 * shift, addCopy(copy));
            }
            if (size() > 4 * 0x10000) // Counting to the end would only keep the user waiting.
                throw sceneTooLarge({size(), memory_.end - memory_.start});
        }
        return steps;
    }

    int addCopy(const PackedPhase& copy)
    {
        Bytes block;
        block.reserve(3 * copy.graphic.size() + 16);
        if (machine_.hasAttributes())
            appendWord(block, addCells(copy.attributes));
        block.push_back(Byte(copy.width));
        const int header = int(block.size());
        appendWord(block, copy.width * copy.height);
        runs_.write(copy, block);
        return share(block) + header;
    }

    int addCells(const Grid<Byte>& attributes)
    {
        if (attributes.isNull())
            return 0;
        Bytes block = toBytes(attributes.row(0));
        append(block, attributes.cells());
        append(block, attributes.row(attributes.height() - 1));
        return share(block);
    }

    /// Each different column is kept once, which shrinks a pattern or a tile to a few hundred bytes.
    void writeScenery(const Screen& scenery)
    {
        std::vector<int> lines(machine_.screen.height());
        for (int y = 0; y < std::ssize(lines); ++y)
            lines[y] = machine_.lineOffset(y);
        Bytes column(lines.size());
        for (int x = 0; x < machine_.columns; ++x) {
            std::ranges::transform(lines, column.begin(), [&](int line) { return scenery.bytes[line + x]; });
            poke16(symbol("columns") + 2 * x, share(column) - (memory_.shadow + x * 256));
        }
    }

    /// They take the place of the scenery, once that is in the shadow screen. Returns their end.
    int placeSaveBuffers(const Stage& stage)
    {
        int address = sceneryStart_;
        for (int actor = 0; actor < stage.cast().size(); ++actor) {
            const Part& part = stage.cast()[actor];
            poke16(recordOf(actor) + symbol("ERASER"), address);
            address += widestCopy(machine_, part) * part.sprite.size.height();
        }
        return address;
    }

    const Machine& machine_;
    const PlayerMemory memory_;
    const Program& code_;
    CopyCache& copies_;
    const RunWriter runs_;
    const int countBytes_; ///< Before each step, for the moves that it lasts.
    Bytes bytes_;
    int sceneryStart_ = 0;
    std::unordered_map<std::string, int> shared_;
    std::map<std::tuple<QString, QList<int>, Facing, QList<int>, QList<int>, bool>, Steps> steps_;
};

} // namespace

SceneCompiler::SceneCompiler(const Machine& machine)
    : copies_(machine)
{
}

ScenePlayer SceneCompiler::compile(const Stage& stage, const SceneState& state, const Screen& scenery, int frames)
{
    if (!stage.terrain().tiled.map.isNull() || stage.cast().isEmpty())
        throw Error(Tr::tr("the scene player needs actors, and scenery that is not a map"));
    for (const Part& part : stage.cast())
        copies_.refresh(part.sprite);
    const PlayerMemory memory = stage.machine().platform().memory.player;
    for (PlayerShape shape = playerShapeOf(stage, frames);; shape.saving = true) {
        SceneTableWriter writer(stage.machine(), codeFor(shape), copies_);
        const SceneFit fit = writer.write(stage, state, scenery);
        if (fit.needed <= fit.room)
            return writer.player();
        if (shape.saving || memory.loadEnd == memory.end)
            throw sceneTooLarge(fit);
    }
}

const Program& SceneCompiler::codeFor(const PlayerShape& shape)
{
    auto& cached = codes_[shape.saving];
    if (cached.first != shape)
        cached = {shape, playerCode(shape)};
    return cached.second;
}

} // namespace filma
