#pragma once

#include "core/render/MapPainter.h"

namespace filma {

/// The number that exports give to each tile of a map. A game cannot flip a tile as it draws, so each flipped tile
/// gets a number of its own after the last tile, or after its own set if the sets are numbered apart. Maps with the
/// same tile sets have the same numbers, and so can share one export of the tiles. The numbers never depend on the
/// tiles' pixels.
class TileNumbers {
public:
    TileNumbers(const Project& project, const TileMap& map, const Recipe& recipe);

    /// 0 for an empty cell.
    [[nodiscard]] int of(PlacedTile placed) const;

    /// Whether it is flipped, and has a number of its own for that.
    [[nodiscard]] bool isAdded(PlacedTile placed) const { return placed.flips != 0 && flipped_.contains(placed); }

    /// Every tile in the order of its number, with blanks where the numbers leave gaps. Neighbours of one size are
    /// one tile set, unless they are numbered apart.
    [[nodiscard]] QList<Sprite> tiles() const;

private:
    TiledScenery scenery_;
    QList<int> firsts_;
    bool apart_;
    std::map<PlacedTile, int> flipped_;
};

/// What an export of tiles holds: the sprite that it names, or else its map's tiles, or else every tile set.
/// Fonts count only where there is nothing else. Throws an Error if there are no tiles.
[[nodiscard]] QList<Sprite> chosenTiles(const Project& project, const Recipe& recipe);

} // namespace filma
