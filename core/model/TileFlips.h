#pragma once

#include "core/model/TileMap.h"

/// Where a placed tile's flips put its pixels. `size` is the tile's own.
namespace filma {

[[nodiscard]] inline QSize flippedSize(QSize size, Byte flips)
{
    return flips & PlacedTile::kDiagonal ? size.transposed() : size;
}

/// The tile's own pixel that is shown at `pixel`.
[[nodiscard]] inline QPoint unflipped(QPoint pixel, QSize size, Byte flips)
{
    const QSize shown = flippedSize(size, flips);
    const QPoint place(flips & PlacedTile::kAcross ? shown.width() - 1 - pixel.x() : pixel.x(),
                       flips & PlacedTile::kDown ? shown.height() - 1 - pixel.y() : pixel.y());
    return flips & PlacedTile::kDiagonal ? place.transposed() : place;
}

} // namespace filma
