#include "core/pipeline/simulation/TourRate.h"

#include "core/machine/Machine.h"
#include "core/render/Tour.h"

namespace filma {
namespace {

// The microseconds that the parts of demoListing()'s loop take on a CPC, as measured in Caprice32 and rounded up.
constexpr int kBasicMove = 3000;      ///< Reading the command that moves the sprite.
constexpr int kBasicLoop = 1700;      ///< Stepping x, and calling the wait for a frame.
constexpr int kBasicStepDown = 3500;  ///< Stepping y.
constexpr int kBasicAnimation = 2600; ///< Working out the phase.
constexpr int kBasicPhase = 1600;     ///< |PHASE itself.
constexpr int kBasicShift = 3500;     ///< Working out the shifted copy for |PHASE.
constexpr int kBasicCounter = 1000;   ///< Counting the moves where x does not.
constexpr int kBasicTimer = 5500;     ///< Waiting for more than one frame.

/// What Tour.asm spends on a step.
constexpr int kDriverStep = 300;

int slowestStep(const Machine& machine, const Sprite& sprite, const Tour& tour, SpriteDrawer& drawer)
{
    // Eight moves meet every line of a character. The extension's time does not depend on the drawing.
    const int phases = int(sprite.phases.size());
    const int moves = sprite.routine == Routine::Standard && machine.isCpc() ? 8 : qBound(8, 2 * phases, 64);
    Placing placing{pack(machine, cutOut(sprite, sprite.phases[0].right), tour.bytes.width())};
    Screen screen{machine.id, Bytes(machine.screenBytes)};
    const auto draw = [&](const ActorState& state) {
        placing.position = {state.x, state.y};
        placing.phase = tour.phaseNumber(phases, state);
        return drawer.draw(screen, placing).microseconds;
    };
    ActorState state = tour.start();
    draw(state);
    int slowest = 0;
    for (int move = 0; move < moves; ++move) {
        const ActorState before = std::exchange(state, walk(state, tour.limit, 1, phases));
        const int time = draw(state);
        // A turn can be slower in a compiled routine, but it is too rare to set the rate.
        if (state.dx == before.dx && state.dy == before.dy)
            slowest = std::max(slowest, time);
    }
    return slowest;
}

} // namespace

TourRate TourRate::of(const Machine& machine, const Sprite& sprite, SpriteDrawer& drawer)
{
    const Tour tour = Tour::of(machine, sprite);
    const int slowest = slowestStep(machine, sprite, tour, drawer);
    if (!machine.isCpc())
        return {slowest, divideUp(slowest + kDriverStep, kFrameMicroseconds), slowest + kDriverStep};

    const bool extension = sprite.routine == Routine::Standard;
    const bool animated = sprite.phases.size() > 1;
    const bool shifted = extension && tour.copies.shifts > 1;
    const int busy = kBasicMove + slowest * 11 / 10; // The firmware's interrupts add a tenth.
    const int loop = busy + kBasicLoop + (tour.pace.dy != 0 ? kBasicStepDown : 0) + (animated ? kBasicAnimation : 0)
                     + (shifted ? kBasicShift : 0) + (tour.pace.dx == 0 ? kBasicCounter : 0)
                     + (extension && (animated || shifted) ? kBasicPhase : 0);
    return {slowest, loop <= kFrameMicroseconds ? 1 : divideUp(loop + kBasicTimer, kFrameMicroseconds), busy};
}

} // namespace filma
