#pragma once

#include "core/machine/Screen.h"
#include "core/render/Packing.h"

/// How a Spectrum sprite's own colours reach the screen.
namespace filma {

/// The attributes of the bytes that hold a copy's first `pixels` pixels, which leaves out the blank byte that only
/// copies shifted further need. Null if the copy has no colours.
[[nodiscard]] Grid<Byte> attributesUpTo(const PackedPhase& copy, int pixels);

/// Gives attributes to the cells that `height` lines from `line` touch. Each takes the row nearest to its middle.
void colourCells(Screen& screen, const Grid<Byte>& attributes, int column, int line, int height);

} // namespace filma
