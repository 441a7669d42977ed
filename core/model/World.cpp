#include "core/model/World.h"

#include "core/base/Sizes.h"

namespace filma {

World World::of(const Scenery& scenery, QSize display)
{
    const TileMap& map = scenery.map;
    if (scenery.kind != Scenery::Kind::Map || map.isNull())
        return {display, display, {1, 1}};
    const QSize screens = map.screens(display);
    const QRect last = map.screenArea(display, {screens.width() - 1, screens.height() - 1});
    return {map.pixels().boundedTo({last.right() + 1, last.bottom() + 1}),
            timesEach(map.screenCells(display), map.cell), screens};
}

QPoint World::screenOf(QRect area) const
{
    return nearestIn({{}, screens}, {(area.x() + area.width() / 2) / screen.width(),
                                     (area.y() + area.height() / 2) / screen.height()});
}

QRect World::rangeFor(QSize extent) const
{
    return {{}, (size - extent).expandedTo({0, 0}) + QSize(1, 1)};
}

QRect World::rangeFor(QSize extent, QPoint place) const
{
    const QRect all = rangeFor(extent);
    const QRect own(cornerOf(place), (screen - extent).expandedTo({0, 0}) + QSize(1, 1));
    return {nearestIn(all, own.topLeft()), nearestIn(all, own.bottomRight())};
}

QPoint nearestIn(QRect area, QPoint point)
{
    return {qBound(area.left(), point.x(), area.right()), qBound(area.top(), point.y(), area.bottom())};
}

} // namespace filma
