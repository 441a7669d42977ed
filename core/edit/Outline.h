#pragma once

#include "core/edit/Paint.h"

namespace filma {

struct OutlineStyle {
    bool inside = false;      ///< Paints over the shape's own edge.
    bool corners = false;     ///< Pixels that only touch at a corner count as neighbours.
    bool ofSelection = false; ///< The shape is the selection itself, and not what is drawn in it.
};

/// Draws a line one pixel wide round the current layer's figure, or its selected part, in every chosen phase.
[[nodiscard]] Work outlinePixels(Work work, Paint paint, OutlineStyle style);

} // namespace filma
