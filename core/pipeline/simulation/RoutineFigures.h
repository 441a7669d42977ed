#pragma once

#include "core/base/Progress.h"
#include "core/codegen/routines/SpriteRoutine.h"

namespace filma {

inline constexpr std::array kFavoursBySpeed{Favour::Speed, Favour::Balanced, Favour::Size};

[[nodiscard]] QString titleOf(Favour favour);

/// What one way of drawing a sprite costs.
struct RoutineFigures {
    Routine routine = Routine::Standard;
    Favour favour = Favour::Balanced;
    int microseconds = 0; ///< For the slowest move at the sprite's pace, or the slowest draw.
    int bytes = 0;        ///< Code and data, and a generated routine's buffer.
    QString failure;      ///< Why it cannot draw the sprite, if so.
};

/// Generates a routine with the copies that the sprite's pace needs, and times it on the emulated Z80.
[[nodiscard]] RoutineFigures figuresOf(const Machine& machine, const Sprite& drawn, Routine routine, Favour favour,
                                       Progress& progress = Progress::unwatched());

/// The same for any request. With `mayGoLower`, a routine that is too large for its address tries a lower one.
[[nodiscard]] RoutineFigures figuresOf(const RoutineRequest& request, bool mayGoLower, Progress& progress);

} // namespace filma
