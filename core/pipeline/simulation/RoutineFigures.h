#pragma once

#include "core/base/Progress.h"
#include "core/model/Sprite.h"

namespace filma {

/// What one way of drawing a sprite costs.
struct RoutineFigures {
    Routine routine = Routine::Standard;
    Favour favour = Favour::Speed;
    int microseconds = 0; ///< For the slowest move at the sprite's pace, or the slowest draw.
    int bytes = 0;        ///< Code and data, and a generated routine's buffer.
    QString failure;      ///< Why it cannot draw the sprite, if so.
};

/// Generates a routine with the copies that the sprite's pace needs, and times it on the emulated Z80.
[[nodiscard]] RoutineFigures figuresOf(const Machine& machine, const Sprite& drawn, Routine routine, Favour favour,
                                       Progress& progress = Progress::unwatched());

} // namespace filma
