#include "core/edit/MapSelecting.h"

#include "core/base/Error.h"
#include "core/edit/Maps.h"
#include "core/edit/Shapes.h"
#include "core/edit/TileStamps.h"

namespace filma {
namespace {

/// Whether the layer still shows the lifted tiles as they were set down.
bool tilesFloat(const Work& work)
{
    const MapCursor& at = work.cursor.map;
    if (at.lifted.isNull())
        return false;
    const TileGrid& cells = currentMapLayer(work).cells;
    const QRect inMap = at.selection & cells.rect();
    TileGrid expected = at.under;
    pressBrush(expected, at.lifted, {});
    return inMap.isEmpty()
           || expected.cropped(inMap.translated(-at.selection.topLeft()), {}) == cells.cropped(inMap, {});
}

TileGrid selectedTiles(const Work& work)
{
    const MapCursor& at = work.cursor.map;
    if (at.selection.isEmpty())
        throw Error(Tr::tr("No cells are selected. Drag over some with the selection tool first."));
    return tilesFloat(work) ? at.lifted : currentMapLayer(work).cells.cropped(at.selection, {});
}

/// Takes the selected tiles off the layer.
TileGrid liftTiles(Work& work)
{
    const MapCursor& at = work.cursor.map;
    TileGrid lifted = selectedTiles(work);
    const TileGrid left = tilesFloat(work) ? at.under : TileGrid(lifted.size(), {});
    editMapCells(work).place(left, at.selection.topLeft());
    return lifted;
}

Work setTilesDown(Work work, const TileGrid& tiles, QPoint corner)
{
    TileGrid& cells = editMapCells(work);
    const QRect area(corner, tiles.size());
    work.cursor.map = {work.cursor.map.layer, area, tiles, cells.cropped(area, {})};
    pressBrush(cells, tiles, corner);
    return work;
}

} // namespace

Work selectCells(Work work, QRect cells)
{
    work.cursor.map = {.layer = work.cursor.map.layer, .selection = cells & QRect({}, currentMap(work).size)};
    return work;
}

Work eraseTiles(Work work)
{
    liftTiles(work);
    return selectCells(work, work.cursor.map.selection);
}

TileStamp copyTiles(const Work& work)
{
    return stampFromMap(currentMap(work), selectedTiles(work));
}

Work moveTiles(Work work, QPoint offset, bool copying)
{
    const TileGrid tiles = copying ? selectedTiles(work) : liftTiles(work);
    const QPoint corner = work.cursor.map.selection.topLeft() + offset;
    return setTilesDown(std::move(work), tiles, corner);
}

Work flipTiles(Work work, Qt::Orientation axis)
{
    const TileGrid tiles = flippedTiles(liftTiles(work), axis);
    const QPoint corner = work.cursor.map.selection.topLeft();
    return setTilesDown(std::move(work), tiles, corner);
}

Work turnTiles(Work work, bool clockwise)
{
    checkTilesCanTurn(currentMap(work));
    const TileGrid tiles = turnedTiles(liftTiles(work), clockwise);
    const QPoint corner = cornerAboutCentre(work.cursor.map.selection, tiles.size());
    return setTilesDown(std::move(work), tiles, corner);
}

Work separateTiles(Work work)
{
    TileGrid tiles = selectedTiles(work);
    for (PlacedTile& placed : tiles.editCells()) {
        if (placed.isEmpty())
            continue;
        Sprite& set = work.project.sprites[work.project.indexOf(currentMap(work).tileSets[placed.set].name)];
        checkSpriteLimits(set.size, set.phases.size() + 1, set.layers.size());
        set.phases.append(set.phases.value(std::exchange(placed.tile, quint16(set.phases.size()))));
    }
    pressBrush(editMapCells(work), tiles, work.cursor.map.selection.topLeft());
    return selectCells(work, work.cursor.map.selection);
}

Work pasteTiles(Work work, const TileStamp& stamp, QPoint middle)
{
    const TileGrid tiles = adoptStamp(work, stamp);
    const QPoint wanted = middle - tiles.rect().center();
    const QSize room = (currentMap(work).size - tiles.size()).expandedTo({0, 0});
    return setTilesDown(std::move(work), tiles,
                        {std::clamp(wanted.x(), 0, room.width()), std::clamp(wanted.y(), 0, room.height())});
}

} // namespace filma
