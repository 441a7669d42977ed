#pragma once

#include "core/base/Sizes.h"
#include "core/edit/MapGesture.h"

#include <QtMath>

namespace filma {

/// Where a map lies in a view. The tools see only the cells and pixels that this gives them.
struct MapProjection {
    QPointF origin;     ///< The map's top left corner.
    QSizeF pixel{1, 1}; ///< One of the map's.
    QSize cell{8, 8};
    QPoint layerOffset; ///< How far the current layer's cells are moved, in the map's pixels.

    [[nodiscard]] QPointF exactPixelAt(QPointF point) const
    {
        return {(point.x() - origin.x()) / pixel.width(), (point.y() - origin.y()) / pixel.height()};
    }

    [[nodiscard]] MapPoint pointAt(QPointF point) const
    {
        const QPointF exact = exactPixelAt(point);
        const QPointF inLayer = exact - layerOffset;
        return {{qFloor(exact.x()), qFloor(exact.y())},
                {qFloor(inLayer.x() / cell.width()), qFloor(inLayer.y() / cell.height())}};
    }

    [[nodiscard]] QPointF placeOf(QPointF mapPixel) const
    {
        return origin + QPointF(mapPixel.x() * pixel.width(), mapPixel.y() * pixel.height());
    }

    [[nodiscard]] QRectF areaOf(QRect pixels) const
    {
        return {placeOf(pixels.topLeft()), placeOf(pixels.bottomRight() + QPoint(1, 1))};
    }

    [[nodiscard]] QRect pixelsOf(QRect cells) const { return pixelsOfCells(cells, cell).translated(layerOffset); }

    [[nodiscard]] QRectF areaOfCells(QRect cells) const { return areaOf(pixelsOf(cells)); }

    // What part of the view shows, which may be past the map's edges.
    [[nodiscard]] QRect pixelsIn(QRectF area) const
    {
        return {pointAt(area.topLeft()).pixel, pointAt(area.bottomRight()).pixel};
    }
    [[nodiscard]] QRect cellsIn(QRectF area) const
    {
        return {pointAt(area.topLeft()).cell, pointAt(area.bottomRight()).cell};
    }
};

} // namespace filma
