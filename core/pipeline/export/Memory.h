#pragma once

#include "core/model/Recipe.h"

namespace filma {

/// The memory that the machine keeps for itself, and its screen. A CPC has more free without its disk drive.
[[nodiscard]] QList<Region> systemRegions(const Machine& machine, bool diskDrive = true);

/// The least that BASIC needs in order to load a file.
[[nodiscard]] Region basicRegion(const Machine& machine);

/// Throws an Error if `region` passes the top of memory.
void checkBelowTop(const Region& region);

/// Throws an Error unless the machine could load `region` from a file in this format, or poke it from a generator.
void checkLoadable(const Machine& machine, const Region& region, Format format, bool poked);

/// Its name, and its first and last addresses.
[[nodiscard]] QString extentOf(const Region& region);

} // namespace filma
