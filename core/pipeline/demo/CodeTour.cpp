#include "core/pipeline/demo/Tours.h"

#include "core/base/Tr.h"
#include "core/pipeline/simulation/TourRate.h"

namespace filma {

Program tourDriver(const Stage& stage, int address, int busyFrames)
{
    const Tour& tour = stage.tour();
    const ActorState start = stage.start().actors.first();
    const int phases = int(stage.cast().first().sequence.size());
    const Rhythm& rhythm = stage.cast().first().rhythm;
    QString table;
    for (const int moves : rhythm.isPlain() ? QList<int>() : rhythm.moves)
        table += QString("        dw %1\n").arg(moves);
    return assemble(z80Source("Tour.asm", address,
                              {{"START_X", start.x},
                               {"START_Y", start.y},
                               {"DX", start.dx},
                               {"DY", start.dy},
                               {"LAST_X", tour.limit.x()},
                               {"LAST_Y", tour.limit.y()},
                               {"START_SIDE", start.facing == Facing::Left ? phases % 256 : 0},
                               {"PHASES", phases},
                               {"PAUSE", tour.pace.pause},
                               {"RHYTHM", !rhythm.isPlain()},
                               {"FIRST_MOVES", rhythm.moves.first()},
                               {"AFTER_LAST", rhythm.stepAfter(phases - 1)},
                               {"BY_TIME", rhythm.clock == Clock::Time},
                               {"CARRIES_ON", !rhythm.isWalkCycle()},
                               {"WAITS", std::max(1, stage.framesPerMove() - busyFrames + 1)},
                               {"BORDER", stage.inks()[0] & 7}})
                    + table + "routine:\n");
}

Demo codeTour(const Stage& stage, const DemoOptions& options, Progress& progress)
{
    constexpr int kAboveLoader = 24320;
    constexpr int kBelowStack = 0xFFC0;
    const Machine& machine = stage.machine();
    const int address = options.address.value_or(machine.platform().memory.usualAddress);
    const Region driver{.start = address,
                        .size = int(tourDriver(stage, machine.platform().memory.usualAddress).bytes.size())};
    const Program routine = demoRoutine(stage, driver, kAboveLoader + machine.screenBytes, kBelowStack, progress);
    const TourRate rate = TourRate::of(stage, routine);
    Program code = tourDriver(stage.taking(rate.frames), address, rate.frames);
    append(code.bytes, routine.bytes);

    const Region scenery{Tr::tr("Scenery"), Region::Use::Sprites, address - machine.screenBytes, machine.screenBytes};
    Bytes bytes = stage.backdrop().screen().bytes;
    append(bytes, code.bytes);
    return {selfStartingTape(options.name, scenery.start, bytes, address),
            {scenery, {stage.cast().first().sprite.name, Region::Use::Routine, address, int(code.bytes.size())}}};
}

} // namespace filma
