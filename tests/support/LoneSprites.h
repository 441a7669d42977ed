#pragma once

#include "core/model/Project.h"
#include "core/pipeline/simulation/Simulation.h"

namespace filma::test {

/// A project of one random sprite, which its width seeds.
[[nodiscard]] Project loneSprite(MachineId machine, QSize size, int phases = 1);

/// The first sprite on fresh scenery, from the bytes that an export would hold.
[[nodiscard]] Screen expectedScreen(const Project& project, const ShownActor& actor);

} // namespace filma::test
