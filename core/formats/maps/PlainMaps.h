#pragma once

#include "core/base/Progress.h"
#include "core/formats/maps/MapFile.h"
#include "core/render/MapPainter.h"

/// Maps that are only numbers: one layer, with tiles counting from 0.
namespace filma {

/// A row on each line, as Tiled exports it: -1 is empty, and the highest of 32 bits are the flips.
[[nodiscard]] Grid<quint32> gidsOfCsv(ByteSpan text);
[[nodiscard]] Bytes csvOf(const TileGrid& cells, const QList<int>& firstNumbers);

/// Mappy's raw map has a byte for each cell, by rows, and does not say how wide it is.
[[nodiscard]] Grid<quint32> gidsOfRawMap(ByteSpan bytes, int width);

/// For a map whose tiles count from `first`. Cells with lower numbers become empty.
[[nodiscard]] Grid<quint32> countedFrom(int first, const Grid<quint32>& gids);

/// The tiles at `path`, which is a Tiled tile set, or a sheet that is cut as `shape` says. If the path is empty, they
/// have no pictures.
[[nodiscard]] MapFile tileSetsAt(const QString& path, TileSetFile shape, Progress& progress);

[[nodiscard]] MapFile tileSetsOf(const TiledScenery& own);

/// A map of these numbers, in the tile sets of `file`.
[[nodiscard]] MapFile plainMap(const Grid<quint32>& gids, MapFile file);

} // namespace filma
