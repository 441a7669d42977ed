#pragma once

#include "core/render/Motion.h"
#include "core/render/Packing.h"

namespace filma {

/// How a lone sprite crosses the screen, in the preview, the demo and the scene alike.
struct Tour {
    Copies copies; ///< Those that its steps need.
    QSize bytes;   ///< Of each copy: bytes across, by lines.
    int grain = 1; ///< The pixels between one shifted copy and the next.
    QPoint limit;  ///< The largest x and y at which the whole copy is on the screen.
    Pace pace;     ///< With no step along an axis that has no room for one.

    [[nodiscard]] static Tour of(const Machine& machine, const Sprite& sprite);

    /// The nearest place at which the sprite can stand.
    [[nodiscard]] QPoint snapped(QPoint position) const;
    [[nodiscard]] QPoint start() const { return snapped({limit.x() / 4, limit.y() / 2}); }

    /// The phase as a generated routine counts them, for a sprite whose `phases` phases are in playing order.
    [[nodiscard]] int phaseNumber(int phases, const ActorState& state) const;

    bool operator==(const Tour&) const = default;
};

} // namespace filma
