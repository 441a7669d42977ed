#pragma once

#include "core/edit/Cursor.h"

/// The pixels that tools mark.
namespace filma {

/// An unbroken line, both ends included.
[[nodiscard]] QList<QPoint> linePoints(QPoint from, QPoint to);
[[nodiscard]] QList<QPoint> boxPoints(QRect box);

/// The outline of the ellipse that touches each side of `box`.
[[nodiscard]] QList<QPoint> ovalPoints(QRect box);

/// The pixels under a brush `size` across that looks round on the monitor.
[[nodiscard]] Selection brushShape(int size, QSize pixelShape);

/// The pixel of a brush that is under the pointer.
[[nodiscard]] QPoint brushCentre(const Selection& brush);

/// Moves `to` so that the line from `from` is level or upright, has even steps of 1 or 2 pixels, or looks 2:1 on the
/// monitor.
[[nodiscard]] QPoint snappedLineEnd(QPoint from, QPoint to, QSize pixelShape);

/// Moves `to` so that the box from `from` looks square on the monitor.
[[nodiscard]] QPoint squaredCorner(QPoint from, QPoint to, QSize pixelShape);

/// `area` with some edges moved by `step`, and at least one pixel left.
[[nodiscard]] QRect withEdgesMoved(QRect area, Qt::Edges edges, QPoint step, bool keepingShape);

/// Where something of `size` has its corner when it is centred on `area`.
[[nodiscard]] QPoint cornerAboutCentre(QRect area, QSize size);

/// The area that gives something of size `from` the size `to`, keeping what it holds against `anchor`.
[[nodiscard]] QRect anchoredArea(QSize from, QSize to, Qt::Alignment anchor);

/// The corner of a tile, and then those of its eight neighbours.
[[nodiscard]] QList<QPoint> tileCorners(QSize tile);

/// Marks each row from the first to the last point of a convex outline.
void markConvex(Selection& marks, const QList<QPoint>& outline);

/// Marks a closed path and what it encloses.
void markLoop(Selection& marks, const QList<QPoint>& path);

/// The pixels with the same pen as `start`: those joined to it by their sides, or else all. In a `tiled` picture,
/// opposite edges are joined.
[[nodiscard]] Selection samePen(const Picture& picture, QPoint start, bool contiguous, bool tiled);

} // namespace filma
