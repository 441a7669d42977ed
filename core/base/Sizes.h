#pragma once

#include "core/base/Bytes.h"

#include <QRect>

/// Arithmetic on sizes and places, across and down at once.
namespace filma {

[[nodiscard]] constexpr QSize timesEach(QSize size, QSize by)
{
    return {size.width() * by.width(), size.height() * by.height()};
}

/// Rounded down.
[[nodiscard]] constexpr QSize overEach(QSize size, QSize by)
{
    return {size.width() / by.width(), size.height() / by.height()};
}

[[nodiscard]] constexpr bool isMultipleOf(QSize size, QSize part)
{
    return timesEach(overEach(size, part), part) == size;
}

[[nodiscard]] constexpr bool fitsIn(QSize size, QSize room)
{
    return size.boundedTo(room) == size;
}

/// The cell that holds a pixel, in a grid that goes on in every direction.
[[nodiscard]] constexpr QPoint cellHolding(QPoint pixel, QSize cell)
{
    return {(pixel.x() - wrap(pixel.x(), cell.width())) / cell.width(),
            (pixel.y() - wrap(pixel.y(), cell.height())) / cell.height()};
}

/// The cells of that grid that `pixels` touches.
[[nodiscard]] constexpr QRect cellsTouchedBy(QRect pixels, QSize cell)
{
    return pixels.isEmpty() ? QRect()
                            : QRect(cellHolding(pixels.topLeft(), cell), cellHolding(pixels.bottomRight(), cell));
}

[[nodiscard]] constexpr QRect pixelsOfCells(QRect cells, QSize cell)
{
    return {QPoint(cells.x() * cell.width(), cells.y() * cell.height()), timesEach(cells.size(), cell)};
}

} // namespace filma
