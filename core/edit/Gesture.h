#pragma once

#include "core/edit/Markers.h"
#include "core/edit/Tools.h"
#include "core/edit/Work.h"

namespace filma {

/// One use of a tool, from press to release. It leaves the work that it started from untouched, so dropping it
/// cancels it.
class Gesture {
public:
    /// `secondary` is the right button, and `grip` is what the origin and boxes tool takes hold of.
    /// Throws an Error if the tool may not change the layer.
    Gesture(Work work, const ToolSettings& tools, QPoint start, bool secondary = false,
            Qt::KeyboardModifiers modifiers = {}, Grip grip = {});

    /// Shift makes lines straight and boxes square, and keeps a move on one axis.
    void moveTo(QPoint point, Qt::KeyboardModifiers modifiers = {});

    /// The work as it would be if the button were released now.
    [[nodiscard]] Work result() const;

    /// `tools` with the pen and the cell colours that the picker has found, if that is the tool.
    [[nodiscard]] ToolSettings picked(ToolSettings tools) const;

    [[nodiscard]] QString label() const { return tool_.title; }
    [[nodiscard]] QPoint end() const { return end_; }

private:
    void extendPath(QPoint point);
    void stamp(Selection& marks, std::span<const QPoint> points) const;
    [[nodiscard]] Selection shapeMarks() const;
    [[nodiscard]] Selection marks() const;
    [[nodiscard]] Cursor selected() const;
    [[nodiscard]] Pose painted() const;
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
    Selection brush_;
    QPoint start_;
    QPoint end_;
    QList<QPoint> path_;
    Selection stroke_; ///< The brush along the path, but for its last point, which may yet be left out.
};

} // namespace filma
