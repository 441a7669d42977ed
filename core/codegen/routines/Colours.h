#pragma once

#include "core/codegen/routines/Listing.h"
#include "core/codegen/routines/Poses.h"

/// Code that gives a Spectrum sprite's own colours to the cells under it, by the rule of colourCells().
/// It is only for poses that have colours.
namespace filma::routines {

/// @paint takes A = copy, H = column and L = line, and saves nothing.
[[nodiscard]] Listing paintingCode(const Poses& poses);

/// @move_colours takes the same and keeps A and HL. It puts back the colours of the cells that the sprite leaves, and
/// writes each attribute at most once. @show_colours puts nothing back, and @hide_colours puts everything back.
[[nodiscard]] Listing movingColoursCode(const Poses& poses);

} // namespace filma::routines
