#pragma once

#include "core/edit/Paint.h"

/// Operations on the selected pixels of the current layer, in every chosen phase. With nothing selected, flips,
/// wraps and the turns of a square sprite take whole phases, and the rest take the whole layer. Touch-ups and
/// cell colours travel with the pixels. The origin and the boxes do if the whole drawing moves.
namespace filma {

template <class T>
[[nodiscard]] Grid<T> flipped(const Grid<T>& grid, Qt::Orientation axis)
{
    if (axis == Qt::Horizontal)
        return grid.mirrored();
    return grid.sampled(grid.size(), [&](int x, int y) { return QPoint(x, grid.height() - 1 - y); });
}

/// Pixels on their way through the clipboard.
struct Clip {
    Piece piece; ///< Of one cel.
    QPoint corner;
};

[[nodiscard]] Work selectAll(Work work);
[[nodiscard]] Work selectNone(Work work);
[[nodiscard]] Work invertSelection(Work work);

/// With `copying`, the pixels also stay where they were.
[[nodiscard]] Work movePixels(Work work, QPoint offset, bool copying = false);
[[nodiscard]] Work flipPixels(Work work, Qt::Orientation axis);
[[nodiscard]] Work rotatePixels(Work work, bool clockwise);

/// Stretches the pixels to fill `area`. While they float, it starts from what was first lifted, so nothing is lost.
[[nodiscard]] Work scalePixels(Work work, QRect area);

/// What leaves by one side comes back at the other.
[[nodiscard]] Work wrapPixels(Work work, QPoint offset);

[[nodiscard]] Work erasePixels(Work work);
[[nodiscard]] Work fillPixels(Work work, Paint paint);
[[nodiscard]] Work replacePen(Work work, Pen from, Paint to);

/// From the current phase only.
[[nodiscard]] Clip copyPixels(const Work& work);

/// Leaves the clip floating and selected, where it was copied from if it fits there.
[[nodiscard]] Work pastePixels(Work work, const Clip& clip);

} // namespace filma
