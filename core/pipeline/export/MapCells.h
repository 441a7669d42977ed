#pragma once

#include "core/model/Project.h"

namespace filma {

/// A map's cells as tiles' numbers, in the order in which an export has them.
struct MapCells {
    QSize piece;        ///< The cells of one screen, or of the whole map.
    QSize screens;      ///< Across and down. 1×1 for a map that is exported whole.
    QStringList layers; ///< Bottom first.
    Bytes numbers;      ///< For each screen and then each layer, a piece by rows. Past the map's edge they are 0.
    QStringList notes;

    [[nodiscard]] int screenCount() const { return screens.width() * screens.height(); }
    [[nodiscard]] qsizetype pieceCells() const { return qsizetype(piece.width()) * piece.height(); }

    /// Each piece starts on a whole byte or, at six bits a cell, on a group of three bytes.
    [[nodiscard]] qsizetype pieceBytes(int bits) const;

    /// The first cell takes the highest bits.
    [[nodiscard]] Bytes packed(int bits) const;
};

/// The scene whose map the recipe is of. Throws an Error if it has no map.
[[nodiscard]] const Scene& sceneWithMap(const Project& project, const Recipe& recipe);

/// The layer that is `wanted` or, if that is empty, all that are visible. Those include guides, since Tiled shows them,
/// and a game's solid places are often drawn as one. Throws an Error if there are none.
[[nodiscard]] QList<MapLayer> exportedLayers(const TileMap& map, const QString& wanted);

/// The cells of each screen that the recipe cuts its map into, or else of the whole map.
[[nodiscard]] QSize pieceOf(const Project& project, const TileMap& map, const Recipe& recipe);

/// Throws an Error that names the first cell whose number does not fit the recipe's bits.
[[nodiscard]] MapCells mapCellsOf(const Project& project, const Recipe& recipe);

} // namespace filma
