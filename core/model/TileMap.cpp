#include "core/model/TileMap.h"

#include "core/base/Sizes.h"

namespace filma {

QSize TileMap::screenCells(QSize display) const
{
    if (isRoom)
        return size;
    // A lone screen may end in cells that are cut off. In a world, each cell is whole on its own screen.
    const auto fitting = [](int asked, int cells, int cellSide, int displaySide) {
        const int most = divideUp(displaySide, cellSide);
        return std::max(1, asked > 0 ? std::min(asked, most) : cells <= most ? cells : displaySide / cellSide);
    };
    return {fitting(screen.width(), size.width(), cell.width(), display.width()),
            fitting(screen.height(), size.height(), cell.height(), display.height())};
}

QSize TileMap::screens(QSize display) const
{
    const QSize cells = screenCells(display);
    return {divideUp(size.width(), cells.width()), divideUp(size.height(), cells.height())};
}

QRect TileMap::screenArea(QSize display, QPoint place) const
{
    if (isRoom)
        return {{}, display};
    const QSize whole = timesEach(screenCells(display), cell);
    return {QPoint(place.x() * whole.width(), place.y() * whole.height()), whole.boundedTo(display)};
}

void TileMap::changeTiles(const std::function<PlacedTile(PlacedTile)>& change)
{
    for (MapLayer& layer : layers) {
        const TileGrid changed = layer.cells.mapped([&](PlacedTile old) { return old.isEmpty() ? old : change(old); });
        if (changed != layer.cells) // Otherwise it stays shared with the project's history.
            layer.cells = changed;
    }
    for (ObjectLayer& layer : objectLayers)
        for (MapObject& object : layer.objects)
            object.tile = object.tile.isEmpty() ? object.tile : change(object.tile);
}

void TileMap::removeTileSet(int set)
{
    tileSets.removeAt(set);
    changeTiles([set](PlacedTile placed) {
        if (placed.set == set)
            return PlacedTile();
        placed.set -= placed.set > set;
        return placed;
    });
}

} // namespace filma
