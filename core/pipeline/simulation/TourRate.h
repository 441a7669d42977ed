#pragma once

#include "core/pipeline/simulation/Runtime.h"

namespace filma {

/// How often a lone sprite moves. The demo, the preview and the scene's pictures all keep to this.
struct TourRate {
    int slowest = 0; ///< The microseconds of the slowest whole step; 0 if no Z80 draws it.
    int frames = 1;  ///< The fewest from one move to the next, with the demo's own work counted.
    int busy = 0;    ///< The microseconds from the start of a move's frame until the demo has made that move.

    /// Times the first moves of a lone sprite's tour, by the extension or by `routine`, whichever the demo uses.
    [[nodiscard]] static TourRate of(const Stage& stage, const Program& routine = {});
};

} // namespace filma
