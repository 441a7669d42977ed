#pragma once

#include "core/machine/Machine.h"
#include "core/media/Medium.h"

namespace filma {

/// The memory that the machine keeps for itself, and its screen. A CPC has more free without its disk drive.
[[nodiscard]] QList<Region> systemRegions(const Machine& machine, bool diskDrive = true);

/// Throws an Error if `region` passes the top of memory.
void checkBelowTop(const Region& region);

/// Throws an Error unless the machine could load `region` from this medium, or poke it from a generator.
/// Returns a note if only some machines could.
QStringList checkLoadable(const Machine& machine, const Region& region, const Medium& medium, bool poked);

/// Its name, and its first and last addresses.
[[nodiscard]] QString extentOf(const Region& region);

} // namespace filma
