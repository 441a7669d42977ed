#pragma once

#include "core/codegen/routines/SpriteRoutine.h"
#include "core/render/Stage.h"

namespace filma {

/// A plain erase-then-draw routine for a sprite of `size` bytes by lines, with the usual show, move and hide
/// entries. It draws the pairs of mask and graphic bytes that the caller puts at its end.
[[nodiscard]] Program erasingRoutine(const Machine& machine, QSize size, int address);

/// For the routine chosen for a lone sprite, with the copies that its tour needs.
[[nodiscard]] RoutineRequest tourRequest(const Stage& stage, int address);

/// The requested routine with show, move and hide entries. CompiledDraw has none of its own, so it gets the plain
/// routine's erasing and saving.
[[nodiscard]] Program movingRoutine(const RoutineRequest& request, Progress& progress = Progress::unwatched());

} // namespace filma
