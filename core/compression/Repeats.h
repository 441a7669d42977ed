#pragma once

#include "core/base/Bytes.h"

namespace filma {

/// The bytes from `start` up to `end` are the same as those `offset` before them.
struct Repeat {
    int start = 0;
    int end = 0;
    int offset = 0;

    [[nodiscard]] int length() const { return end - start; }
};

/// Compares stretches of some bytes with each other, quickly however long they are.
class Matcher {
public:
    explicit Matcher(ByteSpan bytes);

    /// How many bytes from `first` on are the same as those from `second` on.
    [[nodiscard]] int commonLength(int first, int second) const;

private:
    ByteSpan bytes_;
    std::vector<int> alike_; ///< How many times the byte at each place comes in a row from there.
};

/// Finds repeats of two bytes or more that cannot be made longer at either end. It may leave out one that lies within
/// a nearer one.
class RepeatFinder {
public:
    /// Where a place has more than `breadth` repeats, the farther ones are found only if they are longer.
    RepeatFinder(ByteSpan bytes, int farthest, int breadth);

    /// Nearest first. Call this for every place in turn, from 0.
    [[nodiscard]] const std::vector<Repeat>& startingAt(int place);

    /// The first place from `start` on whose byte differs from the one `offset` before it.
    [[nodiscard]] int endOf(int start, int offset) const
    {
        return start + matcher_.commonLength(start, start - offset);
    }

private:
    struct Link {
        int earlier = -1; ///< The last place with the same hash.
        int unlike = -1;  ///< The last of those that follows a different byte.
    };

    /// Links the places whose first `length` bytes have the same hash.
    struct Chains {
        int length = 0;
        std::uint64_t hash = 0;
        std::uint64_t firstWeight = 1; ///< What the hash multiplies its first byte by.
        std::vector<int> latest;       ///< By hash.
        std::vector<Link> links;       ///< By place, in a ring.
    };

    void link(Chains& chains, int place);
    bool search(const Chains& chains, int place, int& farthestSeen);
    void measure(int place, int offset);
    [[nodiscard]] int byteBefore(int place) const { return place > 0 ? bytes_[place - 1] : -1; }

    ByteSpan bytes_;
    int farthest_;
    int breadth_;
    int ringMask_;
    int hashShift_;
    Matcher matcher_;
    std::vector<Chains> chains_; ///< For ever greater lengths.
    std::vector<Repeat> found_;
    Repeat lastToEnd_; ///< Of all those found so far.
};

} // namespace filma
