#pragma once

#include "core/render/MapPainter.h"

namespace filma {

/// The number that exports give to each tile of a map. A game cannot flip a tile as it draws, so each flipped tile
/// gets a number of its own after the last. Maps with the same tile sets have the same numbers, and so can share one
/// export of the tiles. The numbers never depend on the tiles' pixels.
class TileNumbers {
public:
    TileNumbers(const Project& project, const TileMap& map, bool ignoresFlips);

    /// 0 for an empty cell.
    [[nodiscard]] int of(PlacedTile placed) const;

    [[nodiscard]] int firstFlipped() const { return firstFlipped_; }
    [[nodiscard]] int flippedCount() const { return int(flipped_.size()); }

    /// Every tile in the order of its number, with blanks where the numbers leave gaps. Neighbours of one size are
    /// one tile set.
    [[nodiscard]] QList<Sprite> tiles() const;

private:
    TiledScenery scenery_;
    QList<int> firsts_;
    int firstFlipped_ = 0;
    std::map<PlacedTile, int> flipped_;
};

/// What an export of tiles holds: the sprite that it names, or else its map's tiles, or else every tile set.
/// Fonts count only where there is nothing else. Throws an Error if there are no tiles.
[[nodiscard]] QList<Sprite> chosenTiles(const Project& project, const Recipe& recipe);

} // namespace filma
