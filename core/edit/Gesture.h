#pragma once

#include "core/edit/Markers.h"
#include "core/edit/Tools.h"
#include "core/edit/Work.h"

namespace filma {

/// One use of a tool, from press to release. It leaves the work that it started from untouched, so dropping it
/// cancels it.
class Gesture {
public:
    /// `secondary` is the right button, and `grip` is the marker or the selection's handle that is held.
    /// Throws an Error if the tool may not change the layer.
    Gesture(Work work, const ToolSettings& tools, QPoint start, bool secondary = false,
            Qt::KeyboardModifiers modifiers = {}, Grip grip = {});

    /// Shift makes lines straight and boxes square, and keeps a move on one axis and a scaled selection in shape.
    void moveTo(QPoint point, Qt::KeyboardModifiers modifiers = {});

    /// The work as it would be if the button were released now.
    [[nodiscard]] Work result() const;

    /// `tools` with the pen and the cell colours that the picker has found, if that is the tool.
    [[nodiscard]] ToolSettings picked(ToolSettings tools) const;

    [[nodiscard]] QString label() const;
    [[nodiscard]] QPoint end() const { return end_; }

private:
    void extendPath(QPoint point);
    /// Puts the brush on the path's last point for good.
    void keepLastPoint();
    template <class T>
    void press(Grid<T>& grid, const Grid<T>& brush, const QList<QPoint>& points) const;
    /// Where the brush goes, besides the part of a stroke that is kept.
    [[nodiscard]] QList<QPoint> brushPoints() const;
    /// The picture's own pixel, if the point is on one of its neighbours.
    [[nodiscard]] QPoint inPicture(QPoint point) const;
    [[nodiscard]] Selection floodFrom(QPoint point) const;
    [[nodiscard]] Selection shapeMarks() const;
    [[nodiscard]] Selection marks() const;
    [[nodiscard]] Cursor selected() const;
    [[nodiscard]] Pose painted() const;
    /// Whether the dither pattern leaves this pixel out.
    [[nodiscard]] bool isGap(QPoint pixel) const;
    void layPens(Pose& pose) const;
    void layStamps(Pose& pose) const;
    void colourCells(Pose& pose) const;
    /// By whole cells, where only that lets the pixels keep their colours.
    [[nodiscard]] Work moved() const;
    /// The right button deletes a box.
    [[nodiscard]] Work withMarkerDragged() const;

    Work work_;
    ToolSettings tools_;
    ToolInfo tool_;
    bool secondary_;
    Qt::KeyboardModifiers pressedWith_;
    Grip grip_;
    bool constrained_ = false;
    QList<QPoint> copies_; ///< Each shape is marked once for each of these offsets.
    Picture colours_;      ///< What tools that look for one colour see.
    Selection brush_;
    QPoint start_;
    QPoint end_;
    QList<QPoint> path_;
    Selection stroke_; ///< The brush along the path, but for its last point, which may yet be left out.
    Stamp stamped_;    ///< The same with the pens of a stamp; null unless they are used.
};

} // namespace filma
