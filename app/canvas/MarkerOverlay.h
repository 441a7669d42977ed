#pragma once

#include "app/widgets/PixelView.h"
#include "core/edit/Work.h"

namespace filma {

/// The origin and the boxes, as the canvas draws them over the picture.
struct MarkerOverlay {
    Markers markers;
    bool editing = false; ///< Their tool is in use, so they have names and handles.
    QString chosen;       ///< The box with the handles; empty for the origin.
    QRect defaultBody;    ///< Null unless it is shown.

    [[nodiscard]] static MarkerOverlay of(const Work& work, bool editing);
    void paint(QPainter& painter, const PixelView& view) const;

    bool operator==(const MarkerOverlay&) const = default;
};

} // namespace filma
