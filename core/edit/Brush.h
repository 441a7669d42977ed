#pragma once

#include "core/edit/Paint.h"

namespace filma {

/// A brush with pens and colours of its own. Its empty pixels paint nothing.
using Stamp = Grid<Paint>;

/// What is drawn in the selection, on the current layer. Throws an Error if that is nothing.
[[nodiscard]] Stamp stampFromSelection(const Work& work);

/// The pixels that it paints.
[[nodiscard]] inline Selection marksOf(const Stamp& stamp)
{
    return stamp.mapped([](Paint paint) { return paint.pen != kEmpty; });
}

/// Copies the cells of `brush` that are not blank into `grid`, with its corner at `corner`.
template <class T>
void pressBrush(Grid<T>& grid, const Grid<T>& brush, QPoint corner)
{
    const QRect area = brush.rect().translated(corner) & grid.rect();
    for (int y = area.top(); y <= area.bottom(); ++y) {
        const auto row = grid.editRow(y).subspan(area.left(), area.width());
        std::ranges::transform(row, brush.row(y - corner.y()).subspan(area.left() - corner.x()), row.begin(),
                               [](T under, T over) { return over == T() ? under : over; });
    }
}

} // namespace filma
