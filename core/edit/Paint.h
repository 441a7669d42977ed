#pragma once

#include "core/edit/Work.h"

/// Putting pens into pixels and, on the Spectrum, colours into their cells.
namespace filma {

/// What a tool puts into one pixel.
struct Paint {
    Pen pen = kEmpty;
    bool coloured = false; ///< If not, the cell keeps the colours that it has.
    Byte attribute = 0;    ///< Holds the pen's colour, with its bright and flash.

    bool operator==(const Paint&) const = default;
};

/// `cell` with the paint's colour for `pen`, and with its bright and flash. Black leaves bright alone.
[[nodiscard]] Byte withColourOf(Byte cell, Pen pen, Paint paint);

/// Paints the marked pixels of the current layer in `pose`, and resolves the clash. Ink changes a cell's ink, and paper
/// its paper. But where that would recolour other pixels, and the cell has the colour in its other pen, that pen is
/// used.
void layPaint(const Work& work, Pose& pose, const Selection& marks, const std::function<Paint(QPoint)>& paintAt);

/// Throws an Error if the pose that is shown is a mirror image whose cells do not line up with those that are stored.
void checkCellsLineUp(const Work& work);

/// The current cel with one number for each colour that it shows, so that a fill stops where the colour changes.
[[nodiscard]] Picture coloursOfCel(const Work& work);

} // namespace filma
