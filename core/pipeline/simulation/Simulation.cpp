#include "core/pipeline/simulation/Simulation.h"

namespace filma {

bool haveSameBackdrop(const Project& a, const Project& b)
{
    const Scenery& scenery = a.scenes.first().scenery;
    const auto tileOf = [&](const Project& project) { return project.sprites.value(project.indexOf(scenery.tile)); };
    return a.machineId == b.machineId && a.inks() == b.inks() && scenery == b.scenes.first().scenery
           && (scenery.kind != Scenery::Kind::Tile || tileOf(a) == tileOf(b));
}

} // namespace filma
