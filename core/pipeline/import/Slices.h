#pragma once

#include "core/formats/pictures/Artwork.h"
#include "core/pipeline/import/Cells.h"

namespace filma {

/// Gives each phase the slices of its frame as boxes, and the first pivot among them as its origin. In a sheet, a slice
/// belongs to the cell that has its middle. Returns notes on what could not be kept.
[[nodiscard]] QStringList keepSlices(Sprite& sprite, const QList<Slice>& slices, const QList<Cell>& cells, QSize scale);

} // namespace filma
