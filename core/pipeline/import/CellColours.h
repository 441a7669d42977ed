#pragma once

#include "core/pipeline/import/Inking.h"

namespace filma {

/// The Spectrum attributes that come closest to a picture, given its pixels' swatch numbers and pens.
/// Where a cell is given a paper of its own, that and its ink are its two commonest colours, and `pens` changes to
/// suit.
[[nodiscard]] Grid<Byte> colourCells(const Grid<Byte>& numbers, Picture& pens, const Inking& inking,
                                     const ImportOptions& options);

/// The pixels that these attributes show in a hue other than their own, or the same as another shade in their cell.
[[nodiscard]] QList<QPoint> clashes(const Grid<Byte>& numbers, const Picture& pens, const Grid<Byte>& attributes,
                                    const Inking& inking);

/// Chooses which of each cell's colours is its ink as MK1's png2scr does, so that a game's screens keep their bytes.
/// The picture looks the same. A pose with no attributes is in the `plain` one.
void orderScreenCells(Pose& pose, Byte plain);

} // namespace filma
