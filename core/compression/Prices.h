#pragma once

#include "core/compression/Repeats.h"

#include <algorithm>
#include <bit>
#include <deque>

/// What both packers use to find the cheapest way to each place. Prices are in bits.
namespace filma {

/// More than any real price, and safe to add to.
constexpr int kUnreached = 1 << 29;

/// How often a packer reports its progress.
constexpr int kPlacesPerStep = 4096;

/// The price of PackedWriter::number().
[[nodiscard]] constexpr int numberBits(int value)
{
    return 2 * int(std::bit_width(unsigned(value) | 1)) - 1;
}

/// The price of all the bytes before some place, if the last step starts at `from`.
struct Way {
    int bits = kUnreached;
    int from = 0;

    [[nodiscard]] Way plus(int more) const { return {bits + more, from}; }
    bool operator<(const Way& other) const { return bits < other.bits; }
};

/// The least price of each place so far, kept so that the best start for a copy is quick to find.
class Prices {
public:
    /// Gives the next place its price.
    void add(int bits)
    {
        bits_.push_back(bits);
        // A copy is at least two bytes long, so the last place cannot start one that ends at the next.
        const int start = int(bits_.size()) - 2;
        if (start < 0)
            return;
        cheapest_.push_back({bits_[start], start});
        for (int place = start - 1; place >= 0 && cheapest_[place].bits > bits_[start]; --place)
            cheapest_[place] = cheapest_[start];
    }

    [[nodiscard]] int at(int place) const { return bits_[place]; }

    /// The cheapest place from `first` on at which a copy that ends at `end` can start.
    [[nodiscard]] Way cheapestStart(int first, int end) const
    {
        if (cheapest_[first].from + 2 <= end)
            return cheapest_[first];
        const auto start = std::min_element(&bits_[first], &bits_[end - 1]);
        return {*start, int(start - bits_.data())};
    }

private:
    std::vector<int> bits_;
    std::vector<Way> cheapest_;
};

/// Of some repeats whose offsets cost the same, knows the one that allows the longest copy to each place.
class LongestRepeats {
public:
    /// Repeats come in the order of their starts.
    void add(const Repeat& repeat)
    {
        if (repeat.end <= end_)
            return;
        if (!repeats_.empty() && repeats_.back().start == repeat.start)
            repeats_.pop_back();
        repeats_.push_back(repeat);
        end_ = repeat.end;
    }

    /// Null if no copy can end there. Places come in order too.
    [[nodiscard]] const Repeat* reaching(int place)
    {
        while (!repeats_.empty() && repeats_.front().end < place)
            repeats_.pop_front();
        return !repeats_.empty() && repeats_.front().start + 2 <= place ? &repeats_.front() : nullptr;
    }

private:
    std::deque<Repeat> repeats_;
    int end_ = 0;
};

} // namespace filma
