#pragma once

#include "core/compression/Prices.h"

/// What each part of a ZX0 stream costs. Every step comes to an even number of bits.
namespace filma::zx0 {

constexpr int kPage = 128;
constexpr int kFarthest = 255 * kPage;

/// Offsets of one rank cost the same.
constexpr int kRanks = 8;

[[nodiscard]] constexpr int pageOf(int offset)
{
    return divideUp(offset, kPage);
}

[[nodiscard]] constexpr int rankOf(int offset)
{
    return numberBits(pageOf(offset)) / 2;
}

[[nodiscard]] constexpr int farthestOfRank(int rank)
{
    return ((2 << rank) - 1) * kPage;
}

[[nodiscard]] constexpr int literalBits(int count)
{
    return 1 + numberBits(count) + 8 * count;
}

[[nodiscard]] constexpr int sameOffsetBits(int length)
{
    return 1 + numberBits(length);
}

/// A copy from a new offset costs the sum of these two.
[[nodiscard]] constexpr int newOffsetBits(int offset)
{
    return 7 + numberBits(pageOf(offset));
}

[[nodiscard]] constexpr int newLengthBits(int length)
{
    return 1 + numberBits(length - 1);
}

} // namespace filma::zx0
