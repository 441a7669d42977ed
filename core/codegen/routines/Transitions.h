#pragma once

#include "core/codegen/routines/Compiler.h"

/// `compiled` has code of its own for each move that the sprite is expected to make. This file lists those moves, and
/// works out the jobs of each for the Compiler. A byte that is the same before and after a move needs no job.
namespace filma::routines {

/// A move that has code of its own.
struct Transition {
    QPoint step; ///< In bytes and lines.
    int copy = 0;
    QList<int> oldCopies; ///< Those that may be on the screen before it.
};

/// Lists the moves that a sprite makes at the request's steps. Normally there is one transition to each new phase,
/// whatever the old phase was. With `eachApart`, the likely old phases get quicker transitions of their own: these
/// are the same phase, and any that comes just before it in an animation. A mirrored sprite faces the way it goes.
[[nodiscard]] QList<Transition> transitionsOf(const RoutineRequest& request, const Poses& poses, bool eachApart);

// The footprint is every byte that any copy covers. Compiled code keeps the scenery saved under all of it.

/// All that a transition has to do, counted from the top left of the old and new places together.
[[nodiscard]] Jobs jobsToMove(const Transition& transition, const Poses& poses, const Grid<bool>& footprint);

/// The half of a move that is the same for all copies: restoring what the footprint leaves, and saving what it enters.
[[nodiscard]] Jobs jobsAtEdges(QPoint step, const Grid<bool>& footprint);

/// The half that is the same for all steps: filling the footprint with a copy and the scenery behind it.
[[nodiscard]] Jobs jobsToRedraw(const SpriteBytes& copy, const Grid<bool>& footprint);

} // namespace filma::routines
