#pragma once

#include "core/pipeline/import/ImportOptions.h"

/// Pens for a picture in ARGB32. Pixels with no alpha are empty.
namespace filma {

/// Each pen has its colour in `inks`. A pen whose ink is negative is not used.
[[nodiscard]] Picture ditheredInInks(const QImage& picture, const Machine& machine, const Inks& inks,
                                     Dithering dithering);

/// Each 8×8 cell has the two colours of its attribute.
[[nodiscard]] Picture ditheredInCells(const QImage& picture, const Grid<Byte>& attributes, Dithering dithering);

} // namespace filma
