#include "core/render/Motion.h"

namespace filma {
namespace {

/// Takes the step unless it would leave the screen.
bool tryStep(int& position, int step, int last)
{
    const bool fits = step == 0 || (position + step >= 0 && position + step <= last);
    position += fits ? step : 0;
    return fits;
}

/// Counts a move towards the next phase, if it goes by time or the actor has left the place where it was `before`.
ActorState animated(ActorState state, const ActorState& before, const Rhythm& rhythm)
{
    const bool counts = rhythm.clock == Clock::Time || state.x != before.x || state.y != before.y;
    if (counts && ++state.moves >= rhythm.moves[state.step]) {
        state.step = rhythm.stepAfter(state.step);
        state.moves = 0;
    }
    return state;
}

/// A move spent on turning round.
ActorState turned(const ActorState& state, Facing facing, const Rhythm& rhythm)
{
    ActorState result = facingTo(state, facing);
    if (rhythm.isWalkCycle())
        return result;
    result.step = state.step;
    result.moves = state.moves;
    return animated(result, result, rhythm);
}

Facing facingOf(int dx)
{
    return dx < 0 ? Facing::Left : Facing::Right;
}

} // namespace

ActorState startOf(const Actor& actor, QPoint origin, QPoint limit)
{
    return {.x = qBound(0, actor.x - origin.x(), std::max(0, limit.x())),
            .y = qBound(0, actor.y - origin.y(), std::max(0, limit.y())),
            .dx = actor.pace.dx,
            .dy = actor.role == Role::Hero ? std::abs(actor.pace.dy) : actor.pace.dy,
            .facing = facingOf(actor.pace.dx),
            .visible = actor.role != Role::Shot};
}

ActorState facingTo(ActorState state, Facing facing)
{
    state.dx = facing == state.facing ? state.dx : -state.dx;
    state.facing = facing;
    state.step = state.moves = 0;
    return state;
}

ActorState walk(ActorState state, QPoint limit, const Rhythm& rhythm)
{
    const ActorState before = state;
    if (!tryStep(state.y, state.dy, limit.y()))
        state.dy = -state.dy;
    if (!tryStep(state.x, state.dx, limit.x()))
        return turned(state, facingOf(-state.dx), rhythm);
    return animated(state, before, rhythm);
}

ActorState steer(ActorState state, QPoint direction, QPoint limit, const Rhythm& rhythm)
{
    const ActorState before = state;
    tryStep(state.y, direction.y() * state.dy, limit.y());
    if (direction.x() != 0) {
        if (facingOf(direction.x()) != state.facing)
            return turned(state, facingOf(direction.x()), rhythm);
        tryStep(state.x, state.dx, limit.x());
    }
    return animated(state, before, rhythm);
}

ActorState fly(ActorState state, QPoint limit, const Rhythm& rhythm)
{
    const ActorState before = state;
    state.visible = tryStep(state.y, state.dy, limit.y()) && tryStep(state.x, state.dx, limit.x());
    return animated(state, before, rhythm);
}

} // namespace filma
