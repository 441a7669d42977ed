#pragma once

#include "core/base/Progress.h"
#include "core/compression/Repeats.h"

namespace filma::zx0 {

/// The copies, in order, that make the bytes cheapest, or very nearly. The bytes between them are literals.
[[nodiscard]] std::vector<Repeat> cheapestCopies(ByteSpan bytes, Progress& progress);

} // namespace filma::zx0
