#pragma once

#include "core/pipeline/simulation/SpriteDrawer.h"

namespace filma {

/// How often a lone sprite moves. The demo, the preview and the scene's pictures all keep to this.
struct TourRate {
    int slowest = 0; ///< The microseconds of the slowest whole step; 0 if no Z80 draws it.
    int frames = 1;  ///< The fewest from one move to the next, with the demo's own work counted.
    int busy = 0;    ///< The microseconds from the start of a move's frame until the demo has made that move.

    /// Times the first moves of the sprite's tour, with a drawer that has not drawn yet.
    [[nodiscard]] static TourRate of(const Machine& machine, const Sprite& sprite, SpriteDrawer& drawer);
};

} // namespace filma
