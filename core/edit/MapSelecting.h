#pragma once

#include "core/edit/Tools.h"

/// Operations on the selected cells of the map's current layer. Moved and pasted tiles float: what they cover, and
/// what leaves the map, comes back if they are moved on.
namespace filma {

/// A null rectangle deselects.
[[nodiscard]] Work selectCells(Work work, QRect cells);

// All of these throw an Error if no cells are selected.
[[nodiscard]] Work eraseTiles(Work work);
[[nodiscard]] TileStamp copyTiles(const Work& work);

/// With `copying`, the tiles also stay where they were.
[[nodiscard]] Work moveTiles(Work work, QPoint offset, bool copying = false);
[[nodiscard]] Work flipTiles(Work work, Qt::Orientation axis);
[[nodiscard]] Work turnTiles(Work work, bool clockwise);

/// Gives each cell a copy of its tile, at the end of its set, so that drawing there changes no other cell.
[[nodiscard]] Work separateTiles(Work work);

/// Leaves the tiles floating and selected, about the cell `middle` as far as they fit there.
[[nodiscard]] Work pasteTiles(Work work, const TileStamp& stamp, QPoint middle);

} // namespace filma
