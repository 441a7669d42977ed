#pragma once

#include "core/base/Bytes.h"

namespace filma::zx0 {

/// For every offset at once, estimates the price of the bytes so far if the last copy had that offset.
///
/// There are 32,640 offsets to bring up to date at every byte. So each has just two bytes of state, and the processor
/// works on a group of them at a time. Two bytes cannot be exact about long stretches, so an estimate may be too low.
class Estimates {
public:
    /// Repeats of this length and more cannot be told apart.
    static constexpr int kLong = 255;

    /// The price of getting here by a new copy, but for its offset, where the repeat is at least this long.
    struct NewCopy {
        int length;
        int bits;
    };

    /// `reversed` holds the bytes from last to first.
    explicit Estimates(ByteSpan reversed);

    /// Takes in the next byte, from the second on. `bits` must be near the least price of all the bytes so far, and
    /// `newCopies` ever longer and cheaper. Returns the lowest estimate for an offset at which the byte is a repeat.
    int advance(int bits, std::span<const NewCopy> newCopies);

    /// The next offset above `after` whose estimate is `bits`, or 0.
    [[nodiscard]] int find(int bits, int after) const;

    void correct(int offset, int bits);

private:
    template <class Group>
    class Sweep;

    [[nodiscard]] Byte levelOf(int bits) const;

    Bytes reversed_; ///< With room to read past both ends.
    int size_;
    int place_ = 1;
    int bits_;     ///< The price that the levels are measured from.
    Bytes levels_; ///< Each offset's estimate, in pairs of bits.
    Bytes counts_; ///< The bytes so far of each offset's present repeat, or of its literals.

    /// The groups of offsets in which a repeat of two bytes or more has just ended.
    std::vector<int> endedGroups_;
    Bytes endedLengths_; ///< For each offset of those groups, the repeat's length less one, or 0.
};

} // namespace filma::zx0
