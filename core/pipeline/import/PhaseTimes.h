#pragma once

#include "core/formats/pictures/Artwork.h"

namespace filma {

/// Gives a sprite its drawing's animations, links and durations. Each frame was cut into `perFrame` phases.
void keepTiming(Sprite& sprite, const Artwork& artwork, int perFrame);

} // namespace filma
