#pragma once

#include "core/codegen/routines/AsmText.h"
#include "core/codegen/routines/Poses.h"

/// A game calls show and move with x in pixels, a line and a phase. The rest of the routine works with a column, a
/// line and a copy. Both entries start with this code, which checks the first three and turns them into the others.
namespace filma::routines {

/// Writes code that takes DE = x, L = line and A = phase, and leaves H = column, L = line and A = copy. It returns to
/// the game, having changed nothing, if there is no such phase or any of the sprite would be off the screen.
/// `entry` is the label of the entry that it starts.
void addArguments(AsmText& out, const Poses& poses, const QString& entry);

} // namespace filma::routines
