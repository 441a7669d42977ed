#pragma once

#include "core/edit/Tools.h"

/// Tiles on their way to a map: the brush, and what the clipboard holds.
namespace filma {

/// Some tiles of a set, as they stand in its sheet.
[[nodiscard]] TileStamp stampFromSheet(const Sprite& tileSet, const QList<int>& tiles);

/// `cells` are some of the map's.
[[nodiscard]] TileStamp stampFromMap(const TileMap& map, const TileGrid& cells);

/// The stamp, if the project has all its tiles. Otherwise it is the first tile of the map's first set, or of the
/// project's, and null if there is no tile set.
[[nodiscard]] TileStamp usableStamp(const Work& work, const TileStamp& stamp);

/// The stamp's cells for the current map, whose list gets any tile set that it lacks.
/// Throws an Error if the project does not have them all.
[[nodiscard]] TileGrid adoptStamp(Work& work, const TileStamp& stamp);

/// Both move the cells and flip each tile.
[[nodiscard]] TileGrid flippedTiles(const TileGrid& cells, Qt::Orientation axis);
[[nodiscard]] TileGrid turnedTiles(const TileGrid& cells, bool clockwise);

/// Throws an Error unless the map's cells are square, as a tile must be to turn in its place.
void checkTilesCanTurn(const TileMap& map);

} // namespace filma
