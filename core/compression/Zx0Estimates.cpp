#include "core/compression/Zx0Estimates.h"

#include "core/compression/Zx0Prices.h"

#include <cstring>
#include <utility>

namespace filma::zx0 {
namespace {

// A byte for each offset of a group. A comparison gives 255 where it holds, and 0 elsewhere.
using NarrowGroup [[gnu::vector_size(16)]] = Byte;
using WideGroup [[gnu::vector_size(32)]] = Byte;

constexpr int kLargestGroup = sizeof(WideGroup);
constexpr int kEvenLevel = 64; ///< Stands for the price that the levels are measured from.
constexpr Byte kTopLevel = 192;

} // namespace

/// One pass over all the offsets. Its functions are always inlined, to be compiled for their caller's processor.
template <class Group>
class Estimates::Sweep {
public:
    /// Returns the lowest level of an offset at which the byte is a repeat.
    [[gnu::always_inline]] static int run(Estimates& all, int drift, std::span<const NewCopy> newCopies)
    {
        Group lowest = Group{} + kTopLevel;
        const std::size_t ended = extendChains(all, drift, lowest);
        startChains(all, ended, newCopies, lowest);
        Byte levels[kSize];
        std::memcpy(levels, &lowest, kSize);
        return std::ranges::min(levels);
    }

private:
    static constexpr int kSize = sizeof(Group);

    /// Adds the byte to every offset's chain, as a copy or as a literal. Returns how many groups it listed as ended.
    [[gnu::always_inline]] static std::size_t extendChains(Estimates& all, int drift, Group& lowest)
    {
        // While it writes bytes, the compiler keeps only local values in registers.
        const Byte* const byte = &all.reversed_[all.size_ + 1 - all.place_];
        Byte* const levels = all.levels_.data();
        Byte* const counts = all.counts_.data();
        int* const endedGroups = all.endedGroups_.data();
        Byte* const endedLengths = all.endedLengths_.data();
        const int offsets = std::min(all.place_ - 1, kFarthest);
        const Group thisByte = Group{} + byte[0];
        const Group nextByte = Group{} + byte[-1];
        const Group drifts = Group{} + Byte(drift);
        const Group topLevel = Group{} + kTopLevel;
        const Group topCount = Group{} + Byte(kLong - 1);
        std::size_t ended = 0;
        for (int first = 0; first < offsets; first += kSize) {
            Group source;
            Group nextSource;
            Group before;
            Group level;
            std::memcpy(&source, byte + first + 1, kSize);
            std::memcpy(&nextSource, byte + first, kSize);
            std::memcpy(&before, counts + first, kSize);
            std::memcpy(&level, levels + first, kSize);
            const auto differs = Group(source != thisByte);
            const auto nextDiffers = Group(nextSource != nextByte);

            // A count takes two more bits whenever it reaches a power of two, and a literal takes eight.
            Group count = before + 1;
            level += drifts + (Group((before & count) == 0) & 1) + (differs & 4);
            level = level > topLevel ? topLevel : level;
            count = (count > topCount ? topCount : count) & ~(differs ^ nextDiffers);
            std::memcpy(levels + first, &level, kSize);
            std::memcpy(counts + first, &count, kSize);
            level |= differs;
            lowest = level < lowest ? level : lowest;

            // The group goes on the list at once, and stays only if it belongs there. A branch would be slower.
            const Group lengths = before & ~differs & nextDiffers;
            std::uint64_t words[kSize / 8];
            std::memcpy(words, &lengths, kSize);
            std::memcpy(endedLengths + ended * kSize, &lengths, kSize);
            endedGroups[ended] = first;
            std::uint64_t any = 0;
            for (const std::uint64_t word : words)
                any |= word;
            ended += any != 0 ? 1 : 0;
        }
        return ended;
    }

    /// Where a repeat has just ended, it may be cheaper as the start of a new chain.
    [[gnu::always_inline]] static void startChains(Estimates& all, std::size_t ended,
                                                   std::span<const NewCopy> newCopies, Group& lowest)
    {
        if (ended == 0)
            return;
        struct Step {
            Group shortest; ///< Less one, as the lengths are.
            Group saving;
        };
        Step table[kLong];
        Step* const stepsEnd = table + newCopies.size();
        for (std::size_t i = 0; i < newCopies.size(); ++i) {
            const Byte shortest = newCopies[i].length - 1;
            const Byte saving = i > 0 ? (newCopies[i - 1].bits - newCopies[i].bits) / 2 : 0;
            table[i] = {Group{} + shortest, Group{} + saving};
        }

        Byte* const levels = all.levels_.data();
        const int* const endedGroups = all.endedGroups_.data();
        const Byte* const endedLengths = all.endedLengths_.data();
        int rankEnd = 0;
        for (std::size_t i = 0; i < ended; ++i) {
            const int first = endedGroups[i];
            if (first >= rankEnd) {
                rankEnd = farthestOfRank(rankOf(first + 1));
                const Byte saving = kTopLevel - all.levelOf(newCopies[0].bits + newOffsetBits(first + 1));
                table[0].saving = Group{} + saving;
            }
            Group lengths;
            Group level;
            std::memcpy(&lengths, endedLengths + i * kSize, kSize);
            std::memcpy(&level, levels + first, kSize);
            Group asNew = Group{} + kTopLevel;
            for (const Step* step = table; step != stepsEnd; ++step)
                asNew -= Group(lengths >= step->shortest) & step->saving;
            level = asNew < level ? asNew : level;
            std::memcpy(levels + first, &level, kSize);
            lowest = asNew < lowest ? asNew : lowest;
        }
    }
};

Estimates::Estimates(ByteSpan reversed)
    : reversed_(1 + reversed.size() + kLargestGroup)
    , size_(int(reversed.size()))
    , bits_(literalBits(1))
    , levels_(std::min(size_, kFarthest) + kLargestGroup)
    , counts_(levels_.size())
    , endedGroups_(levels_.size() / sizeof(NarrowGroup) + 1)
    , endedLengths_(levels_.size() + kLargestGroup)
{
    std::ranges::copy(reversed, reversed_.begin() + 1);
}

int Estimates::advance(int bits, std::span<const NewCopy> newCopies)
{
    if (place_ <= kFarthest) { // One more offset comes within reach. The rest of its group are swept, but mean nothing.
        std::fill_n(&levels_[place_ - 1], kLargestGroup, kTopLevel);
        std::fill_n(&counts_[place_ - 1], kLargestGroup, 0);
    }
    if (place_ == 1) { // The stream starts with offset 1, and one literal.
        levels_[0] = kEvenLevel;
        counts_[0] = reversed_[size_] != reversed_[size_ - 1] ? 1 : 0;
    }
    ++place_;
    const int drift = (std::exchange(bits_, bits) - bits) / 2;
    const auto bitsOf = [&](int level) { return bits + 2 * (level - kEvenLevel); };
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2"))
        return bitsOf([&]()
                          __attribute__((target("avx2"))) { return Sweep<WideGroup>::run(*this, drift, newCopies); }());
#endif
    return bitsOf(Sweep<NarrowGroup>::run(*this, drift, newCopies));
}

int Estimates::find(int bits, int after) const
{
    const void* level = std::memchr(&levels_[after], levelOf(bits), std::min(place_ - 1, kFarthest) - after);
    return level ? int(static_cast<const Byte*>(level) - levels_.data()) + 1 : 0;
}

void Estimates::correct(int offset, int bits)
{
    levels_[offset - 1] = levelOf(bits);
}

Byte Estimates::levelOf(int bits) const
{
    return Byte(std::clamp<int>(kEvenLevel + (bits - bits_) / 2, 0, kTopLevel));
}

} // namespace filma::zx0
