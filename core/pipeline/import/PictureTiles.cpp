#include "core/pipeline/import/PictureTiles.h"

#include "core/base/Error.h"
#include "core/base/Limits.h"
#include "core/edit/Maps.h"
#include "core/pipeline/import/ArtworkImport.h"
#include "core/pipeline/import/Cells.h"
#include "core/pipeline/import/TileInker.h"
#include "core/render/MapPainter.h"

#include <QHash>

namespace filma {
namespace {

template <class T>
void appendCells(QByteArray& key, const Grid<T>& grid)
{
    key.append(reinterpret_cast<const char*>(grid.cells().data()), qsizetype(grid.cells().size_bytes()));
}

/// The same for tiles that are the same.
QByteArray keyOfTile(const Cutout& tile)
{
    QByteArray key;
    appendCells(key, tile.graphic);
    appendCells(key, tile.mask);
    appendCells(key, tile.attributes);
    return key;
}

/// Fills in `sheet.taken` with the cells whose pixels have not come before, so that a picture may have more cells than
/// a sprite may have phases. Returns the place in that list of each cell.
QList<int> skipRepeatedCells(const Artwork::Frame& frame, Sheet& sheet, int count)
{
    const QImage& picture = frame.picture;
    const int depth = picture.depth() / 8;
    const CellGrid grid(picture.size(), sheet);
    QHash<QByteArray, int> seen;
    QList<int> places;
    for (int index = 0; index < count; ++index) {
        const Cell cell = grid.at(index);
        QByteArray key;
        for (const QRect area : {cell.graphic, cell.mask})
            for (int y = area.top(); y <= area.bottom(); ++y)
                key.append(reinterpret_cast<const char*>(picture.constScanLine(y)) + qsizetype(area.left()) * depth,
                           qsizetype(area.width()) * depth);
        // The last cell is always taken, as it shows where the sheet ends.
        if (!seen.contains(key) || index == count - 1) {
            seen[key] = int(sheet.taken.size());
            sheet.taken.append(index);
            if (sheet.taken.size() > limits::kPhases)
                throw Error(Tr::tr("the picture has more than %1 distinct tiles; check the cell (--cell), or split it")
                                .arg(limits::kPhases));
        }
        places.append(seen[key]);
    }
    return places;
}

/// Leaves each distinct tile once, and returns what stands for each of the old ones.
QList<PlacedTile> removeRepeatedTiles(Sprite& set, bool flippedToo)
{
    QHash<QByteArray, PlacedTile> seen;
    QList<PlacedTile> placed;
    for (const Phase& phase : std::exchange(set.phases, {})) {
        const Cutout tile = cutOut(set, phase.right);
        const QByteArray key = keyOfTile(tile);
        if (!seen.contains(key)) {
            for (int flips = flippedToo ? PlacedTile::kAcross | PlacedTile::kDown : 0; flips >= 0; --flips)
                seen[keyOfTile(flipped(tile, Byte(flips)))] = {quint16(set.phases.size()), 0, Byte(flips)};
            set.phases.append({.right = phase.right});
        }
        placed.append(seen[key]);
    }
    return placed;
}

} // namespace

Imported importPictureTiles(const Artwork& artwork, const QString& name, const ImportOptions& options,
                            Progress& progress)
{
    if (!options.sheet.cell.isValid())
        throw Error(Tr::tr("to cut a picture into tiles, give their size (--cell 8x8)"));
    QList<QImage> pictures;
    for (const Artwork::Frame& frame : artwork.frames)
        pictures.append(frame.picture);
    ImportOptions suited = optionsForTiles(pictures, options.machineFor(artwork.machine), options);
    const CellGrid grid(artwork.size(), options.sheet);
    const qint64 all = qint64(grid.count()) * artwork.frames.size();
    const int count = int(options.phases > 0 && options.phases <= all ? options.phases : all);
    const QSize size(grid.columns(), divideUp(count, grid.columns()));

    QList<int> places;
    if (options.tiling != Tiling::Sheet) {
        checkMapLimits(size, 1);
        if (count > limits::kPhases && artwork.frames.size() == 1 && artwork.layers.size() <= 1) {
            places = skipRepeatedCells(artwork.frames.first(), suited.sheet, count);
            suited.phases = options.phases > 0 ? int(suited.sheet.taken.size()) : 0;
        }
    }
    Imported result = importArtwork(artwork, name, suited, progress);
    Sprite& set = result.project.sprites.first();
    set.kind = SpriteKind::TileSet;
    set.animations.clear();
    if (options.tiling == Tiling::Sheet) {
        set.columns = grid.columns();
        return result;
    }

    checkCellLimits(set.size);
    const QList<PlacedTile> placed = removeRepeatedTiles(set, options.tiling == Tiling::Flipped);
    TileGrid cells(size, {});
    for (int index = 0; index < count; ++index)
        cells.editCells()[index] = placed[places.value(index, index)];
    result.project.scenes.first().scenery = {
        .kind = Scenery::Kind::Map,
        .map = {.size = size, .cell = set.size, .tileSets = {{name}}, .layers = {{.name = "tiles", .cells = cells}}}};
    result.notes.append(Tr::tr("Distinct tiles in the %1 cells: %2.").arg(count).arg(set.phases.size()));
    return result;
}

} // namespace filma
