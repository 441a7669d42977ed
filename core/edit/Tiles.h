#pragma once

#include "core/edit/Work.h"

/// Operations on tile sets. Those that name none act on the current sprite.
namespace filma {

constexpr int kSmallestTile = 4;

/// With a cel for each of the sprite's layers.
[[nodiscard]] Phase blankPhaseOf(const Sprite& sprite);

[[nodiscard]] Sprite blankTileSet(const QString& name, QSize size, int tiles);

/// Adds a blank set and goes to its tile 1. Tile 0 is best left blank, as an exported map has it in the empty cells.
[[nodiscard]] Work addTileSet(const Work& work, const QString& name, QSize size, int tiles);

/// How many tiles stand side by side in a set's sheet.
[[nodiscard]] int sheetColumns(const Sprite& tileSet);
[[nodiscard]] Work setSheetColumns(Work work, int columns);

/// Flags count from the lowest bit. One that the user has not named has a name with its number.
[[nodiscard]] QString flagName(const Project& project, int flag);
[[nodiscard]] Work nameFlags(Work work, QStringList names);
[[nodiscard]] Work setTileFlag(Work work, const QString& tileSet, const QList<int>& tiles, int flag, bool on);

/// How often each tile of a set is placed, over all the project's maps.
[[nodiscard]] QList<int> tileUses(const Project& project, const Sprite& tileSet);

/// A blank tile 0 counts as used. Both throw an Error if there are none, or if no tile is placed at all.
[[nodiscard]] Work chooseUnusedTiles(Work work);
[[nodiscard]] Work removeUnusedTiles(const Work& work);

/// Keeps the first of the tiles that have the same drawing and flags, and puts it where the others were placed.
[[nodiscard]] Work mergeDuplicateTiles(Work work);

} // namespace filma
