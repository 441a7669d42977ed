#pragma once

#include "core/model/Scene.h"

namespace filma {

/// The space that a scene's actors move in: its map, or else the machine's screen.
struct World {
    QSize size;    ///< In pixels.
    QSize screen;  ///< The pixels from one screen to the next.
    QSize screens; ///< Across and down.

    /// On a machine that shows `display` pixels.
    [[nodiscard]] static World of(const Scenery& scenery, QSize display);

    /// The screen, counted across and down, that holds the middle of `area`, or else the nearest.
    [[nodiscard]] QPoint screenOf(QRect area) const;
    [[nodiscard]] QPoint cornerOf(QPoint place) const
    {
        return {place.x() * screen.width(), place.y() * screen.height()};
    }

    /// Where the corner of something of `extent` can be, in all the world or on one screen. It is never empty.
    [[nodiscard]] QRect rangeFor(QSize extent) const;
    [[nodiscard]] QRect rangeFor(QSize extent, QPoint place) const;

    bool operator==(const World&) const = default;
};

/// The point of `area` that is nearest to `point`.
[[nodiscard]] QPoint nearestIn(QRect area, QPoint point);

} // namespace filma
