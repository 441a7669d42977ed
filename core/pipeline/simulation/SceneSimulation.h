#pragma once

#include "core/pipeline/simulation/Simulation.h"

#include <memory>

namespace filma {

/// The Z80 scene player running the project's scene; with no actors, its first sprite as one walker.
/// Throws an Error if the scene does not fit on the screen or in memory.
[[nodiscard]] std::unique_ptr<Simulation> simulateScene(const Project& project);

/// What the scene player needs from the machine.
struct SceneCost {
    int quickest = 0; ///< The microseconds of a move.
    int slowest = 0;
    int frames = 1; ///< The TV frames that the slowest move lasts, and no fewer than the scene asks for.
    int bytes = 0;  ///< Of code, tables, graphics and scenery.
};

/// Over the scene's first `moves` moves, with `keys` held down.
[[nodiscard]] SceneCost sceneCost(const Project& project, int moves, Keys keys = {});

/// The same, but with no actors it is the cost of the first sprite's own routine, as the preview shows it.
[[nodiscard]] SceneCost previewCost(const Project& project, int moves, Keys keys = {});

} // namespace filma
