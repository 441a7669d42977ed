#include "core/pipeline/simulation/TourRate.h"

#include "core/machine/Machine.h"
namespace filma {
namespace {

// The microseconds that the parts of demoListing()'s loop take on a CPC, as measured in Caprice32 and rounded up.
constexpr int kBasicMove = 3000;      ///< Reading the command that moves the sprite.
constexpr int kBasicLoop = 1700;      ///< Stepping x, and calling the wait for a frame.
constexpr int kBasicStepDown = 3500;  ///< Stepping y.
constexpr int kBasicAnimation = 2600; ///< Working out the phase.
constexpr int kBasicTable = 7000;     ///< Counting through a table instead, in a move that changes the phase.
constexpr int kBasicPhase = 1600;     ///< |PHASE itself.
constexpr int kBasicShift = 3500;     ///< Working out the shifted copy for |PHASE.
constexpr int kBasicCounter = 1000;   ///< Counting the moves where x does not.
constexpr int kBasicTimer = 5500;     ///< Waiting for more than one frame.

/// What Tour.asm spends on a step.
constexpr int kDriverStep = 300;

int slowestStep(const Stage& stage, const Program& routine)
{
    // Eight moves meet every line of a character. The extension's time does not depend on the drawing.
    const RuntimeKind kind = runtimeKindOf(stage);
    const int phases = int(stage.cast().first().sequence.size());
    const int moves = kind == RuntimeKind::Extension ? 8 : qBound(8, 2 * phases, 64);
    const auto runtime = spriteRuntime(kind, stage, Screen::blank(stage.machine().id, stage.inks()), routine);
    ActorState state = stage.start().actors.first();
    runtime->show(stage, {{state}});
    const Rhythm everyMove{QList<int>(phases, 1)};
    int slowest = 0;
    for (int move = 0; move < moves; ++move) {
        const ActorState before = std::exchange(state, walk(state, {stage.cast().first().range}, everyMove));
        const int time = runtime->show(stage, {{state}}).microseconds;
        // A turn can be slower in a compiled routine, but it is too rare to set the rate.
        if (state.dx == before.dx && state.dy == before.dy)
            slowest = std::max(slowest, time);
    }
    return slowest;
}

} // namespace

TourRate TourRate::of(const Stage& stage, const Program& routine)
{
    const Tour& tour = stage.tour();
    const int slowest = slowestStep(stage, routine);
    if (!stage.machine().platform().basic.takesExtension)
        return {slowest, divideUp(slowest + kDriverStep, kFrameMicroseconds), slowest + kDriverStep};

    const bool extension = runtimeKindOf(stage) == RuntimeKind::Extension;
    const bool animated = stage.cast().first().sequence.size() > 1;
    const bool shifted = extension && tour.copies.shifts > 1;
    const int animation = stage.cast().first().rhythm.isPlain() ? kBasicAnimation : kBasicTable;
    const int busy = kBasicMove + slowest * 11 / 10; // The firmware's interrupts add a tenth.
    const int loop = busy + kBasicLoop + (tour.pace.dy != 0 ? kBasicStepDown : 0) + (animated ? animation : 0)
                     + (shifted ? kBasicShift : 0) + (tour.pace.dx == 0 ? kBasicCounter : 0)
                     + (extension && (animated || shifted) ? kBasicPhase : 0);
    return {slowest, loop <= kFrameMicroseconds ? 1 : divideUp(loop + kBasicTimer, kFrameMicroseconds), busy};
}

} // namespace filma
