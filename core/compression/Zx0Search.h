#pragma once

#include "core/base/Progress.h"
#include "core/compression/Repeats.h"

namespace filma {

constexpr int kZx0Page = 128;
constexpr int kZx0Farthest = 255 * kZx0Page;

[[nodiscard]] constexpr int zx0PageOf(int offset)
{
    return divideUp(offset, kZx0Page);
}

/// The copies, in order, that make the bytes cheapest as ZX0, or very nearly. The bytes between them are literals.
[[nodiscard]] std::vector<Repeat> zx0Copies(ByteSpan bytes, Progress& progress);

} // namespace filma
