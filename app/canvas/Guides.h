#pragma once

#include "app/widgets/PixelView.h"

namespace filma {

/// Draws diamonds that are twice as wide as high on the monitor, with a corner in the middle of the bottom edge.
/// Only those that cross `pixels` are drawn.
void paintIsometricGuides(QPainter& painter, const PixelView& view, QRect pixels);

/// Draws the picture's eight neighbours, as a tile would have them.
void paintNeighbours(QPainter& painter, const PixelView& view);

/// Draws a small square on each corner of `frame`, and in the middle of each side.
void paintHandles(QPainter& painter, const QRectF& frame, QColor colour);

/// The edges that the handle at `point` moves; none if there is no handle.
[[nodiscard]] Qt::Edges handleAt(const QRectF& frame, QPointF point);

} // namespace filma
