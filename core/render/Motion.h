#pragma once

#include "core/model/Rhythm.h"
#include "core/model/Scene.h"

namespace filma {

/// Where an actor is in its walk.
struct ActorState {
    int x = 0; ///< Of the sprite's top left corner.
    int y = 0;
    int dx = 0; ///< Its sign follows the facing.
    int dy = 0;
    Facing facing = Facing::Right;
    int step = 0;  ///< Its place in the animation's sequence.
    int moves = 0; ///< Since the phase last changed.
    bool visible = true;

    bool operator==(const ActorState&) const = default;
};

/// `origin` is in the sprite, and `limit` is the largest x and y at which that is still on the screen.
[[nodiscard]] ActorState startOf(const Actor& actor, QPoint origin, QPoint limit);

/// At the first phase of `facing`, with the pause count restarted.
[[nodiscard]] ActorState facingTo(ActorState state, Facing facing);

/// One move of a walker. An axis whose step would leave the screen reverses
/// instead; reversing x turns the actor round.
[[nodiscard]] ActorState walk(ActorState state, QPoint limit, const Rhythm& rhythm);

/// One move of a hero, with -1, 0 or 1 on each axis of `direction`. It stops short of the screen's edges, and
/// spends a move on turning round.
[[nodiscard]] ActorState steer(ActorState state, QPoint direction, QPoint limit, const Rhythm& rhythm);

/// One move of a shot, which vanishes rather than leave the screen.
[[nodiscard]] ActorState fly(ActorState state, QPoint limit, const Rhythm& rhythm);

} // namespace filma
