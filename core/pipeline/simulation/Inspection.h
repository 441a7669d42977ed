#pragma once

#include "core/pipeline/simulation/Simulation.h"

namespace filma {

/// The steps by which a masked sprite reaches the screen.
enum class DrawingStep { Scenery, Saved, And, Or, Screen };
constexpr int kDrawingSteps = 5;

/// The pixels of the whole bytes that a lone sprite covers.
[[nodiscard]] QRect areaCovered(const Simulation& simulation);

/// The scenery, with the bytes under the sprite as they are after `step`.
[[nodiscard]] Screen afterStep(DrawingStep step, const Simulation& simulation);

[[nodiscard]] QString stepTitle(DrawingStep step);
[[nodiscard]] QString stepExplanation(DrawingStep step);

} // namespace filma
