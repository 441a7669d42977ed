#pragma once

#include "core/codegen/routines/AsmText.h"
#include "core/codegen/routines/Poses.h"

/// On a screen with attributes, a sprite can have colours of its own. This code gives them to the character cells
/// under the sprite, by the same rule as colourCells(). A routine includes it only if its sprite has such colours.
namespace filma::routines {

/// Writes @paint, which takes A = copy, H = column and L = line. It does not save the old colours.
[[nodiscard]] AsmText paintingCode(const Poses& poses);

/// Writes three subroutines. @move_colours takes the same registers as @paint, and keeps A and HL. It puts back the
/// colours of the cells that the sprite leaves, and writes each attribute at most once. @show_colours is the same but
/// puts nothing back. @hide_colours puts everything back.
[[nodiscard]] AsmText movingColoursCode(const Poses& poses);

} // namespace filma::routines
