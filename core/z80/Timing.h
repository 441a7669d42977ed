#pragma once

#include "core/machine/Machine.h"

namespace filma {

[[nodiscard]] constexpr Timing timingOf(Family family)
{
    return family == Family::Cpc ? Timing{256, 52 * 256, 4608, 40} : Timing{224, 312 * 224, 4096, 37};
}

} // namespace filma
