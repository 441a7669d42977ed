#pragma once

#include "core/pipeline/simulation/StageCost.h"

namespace filma {

/// A sentence on what would save most time, and one on memory, from the cost's shares.
[[nodiscard]] QStringList adviceOn(const Stage& stage, const StageCost& cost);

} // namespace filma
