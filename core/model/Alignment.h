#pragma once

#include "core/model/Sprite.h"

namespace filma {

/// A sprite in which every pose, in both facings, has its origin at the same pixel.
struct AlignedSprite {
    Sprite sprite;
    QPoint origin;
};

/// What the poses cover, in both facings, when their origins are at (0, 0).
[[nodiscard]] QRect reachOf(const Sprite& sprite);

/// The same for the bodies of some phases. Null if none has a body.
[[nodiscard]] QRect bodyReachOf(const Sprite& sprite, const QList<int>& phases);

/// Pads the poses with see-through pixels until their origins coincide. A sprite with no origins comes back as it is.
/// Cell colours move with their pixels. Throws an Error if the result would be over a sprite's limits.
[[nodiscard]] AlignedSprite aligned(const Sprite& sprite);

} // namespace filma
