#include "core/compression/Zx0Search.h"

#include "core/compression/Zx0Estimates.h"
#include "core/compression/Zx0Prices.h"

#include <array>

// A "chain" is a copy from a new offset, then literals and copies in turn that go on using that offset. Those copies
// are so cheap that a chain which starts badly can win in the end, so no offset can be ruled out.
//
// The search finds the least price of each place in turn. It first tries literals and new copies. Then it asks the
// estimates whether a chain could be cheaper, and works out the true price of only those.
namespace filma::zx0 {
namespace {

/// The finder need not be thorough, as the estimates notice what it misses.
constexpr int kBreadth = 64;

/// The ends of copies after which literals may start.
class LiteralStarts {
public:
    /// Places come in order.
    void add(int place, int bits)
    {
        while (!starts_.empty() && starts_.back().bits + 8 * (place - starts_.back().from) >= bits)
            starts_.pop_back();
        // This start is dearer by the byte than those that remain, and can win only by having a shorter count.
        if (bits < to(place).bits)
            starts_.push_back({bits, place});
    }

    /// The cheapest way to a later place that ends with literals.
    [[nodiscard]] Way to(int place) const
    {
        Way best;
        for (const Way& start : starts_)
            best = std::min(best, start.plus(literalBits(place - start.from)));
        return best;
    }

private:
    std::vector<Way> starts_;
};

class Search {
public:
    explicit Search(ByteSpan bytes)
        : bytes_(bytes)
        , size_(int(bytes.size()))
        , reversed_(bytes.rbegin(), bytes.rend())
        , backwards_(reversed_)
        , finder_(bytes, kFarthest, kBreadth)
        , estimates_(reversed_)
        , places_(size_ + 1)
        , known_(std::min(size_, kFarthest) + 1)
    {
    }

    std::vector<Repeat> run(Progress& progress)
    {
        progress.expect(size_ / kPlacesPerStep);
        prices_.add(0);
        literals_.add(0, 0);
        for (int place = 1; place <= size_; ++place) {
            for (const Repeat& repeat : finder_.startingAt(place - 1))
                longest_[rankOf(repeat.offset)].add(repeat);
            arriveAt(place);
            if (place % kPlacesPerStep == 0)
                progress.advance();
        }
        return traceBack();
    }

private:
    struct Place {
        Way byChain;          ///< The cheapest way here that ends with a copy.
        int offset = 0;       ///< Of that chain.
        int literalsFrom = 0; ///< This place, unless ending with literals is cheaper.
    };

    /// The last answer of toStartOf() for an offset.
    struct Known {
        int start = 0;
        Way way;
    };

    void arriveAt(int place)
    {
        int longest = 0;
        for (LongestRepeats& ofRank : longest_) {
            if (const Repeat* repeat = ofRank.reaching(place)) {
                offer(place, asNewCopy({repeat->start, place, repeat->offset}), repeat->offset);
                longest = std::max(longest, place - repeat->start);
            }
        }
        Place& here = places_[place];
        const Way byLiterals = literals_.to(place);
        const auto least = [&] { return std::min(byLiterals, here.byChain).bits; };
        if (place > 1) {
            for (int bits = estimates_.advance(least(), newCopiesTo(place, longest, least())); bits < least();
                 bits += 2)
                for (int offset = 0; bits < least() && (offset = estimates_.find(bits, offset)) != 0;)
                    if (repeatsAt(place - 1, offset))
                        tryChain(place, offset);
        }
        here.literalsFrom = byLiterals < here.byChain ? byLiterals.from : place;
        literals_.add(place, here.byChain.bits);
        prices_.add(least());
    }

    void offer(int place, Way way, int offset)
    {
        if (Place& there = places_[place]; way < there.byChain) {
            there.byChain = way;
            there.offset = offset;
        }
    }

    /// What the estimates need to know of new copies that end here.
    std::span<const Estimates::NewCopy> newCopiesTo(int place, int longest, int least)
    {
        newCopies_.clear();
        const auto add = [&](int length, int bits) {
            if (newCopies_.empty() || bits < newCopies_.back().bits)
                newCopies_.push_back({length, bits});
        };
        for (int length = 2; length < Estimates::kLong && length <= place; ++length) {
            add(length, prices_.at(place - length) + newLengthBits(length));
            if (newCopies_.back().bits + newOffsetBits(kFarthest) < least) // Any such copy will be tried anyway.
                return newCopies_;
        }
        if (longest >= Estimates::kLong)
            add(Estimates::kLong, asNewCopy({place - longest, place, 1}).bits - newOffsetBits(1));
        return newCopies_;
    }

    /// Works out the true price of the chain at an offset, and offers it up to the end of the present repeat.
    void tryChain(int place, int offset)
    {
        const Repeat sofar = repeatEndingAt(place, offset);
        const Way before = toStartOf(sofar);
        const Way asNew = asNewCopy(sofar);
        const Way asSame = before.plus(sameOffsetBits(sofar.length()));
        const bool ends = place == size_ || !repeatsAt(place, offset);
        estimates_.correct(offset, (ends ? std::min(asSame, asNew) : asSame).bits);
        offer(place, asNew, offset);
        if (asSame < places_[place].byChain)
            for (int end = finder_.endOf(place, offset); end >= place; --end)
                offer(end, before.plus(sameOffsetBits(end - sofar.start)), offset);
    }

    /// The cheapest way to a repeat's end by a new copy of all of it, or of its last part.
    [[nodiscard]] Way asNewCopy(const Repeat& repeat) const
    {
        Way best;
        // Lengths above one power of two and up to the next cost the same.
        for (int length = 2; length / 2 < repeat.length(); length *= 2) {
            const Way start = prices_.cheapestStart(std::max(repeat.start, repeat.end - length), repeat.end);
            best = std::min(best, start.plus(newLengthBits(length)));
        }
        return best.plus(newOffsetBits(repeat.offset));
    }

    /// The cheapest way to a repeat's start by a chain at its offset, and then literals. It goes back over the
    /// offset's earlier repeats, until none can be a better start for the chain.
    Way toStartOf(const Repeat& repeat)
    {
        const int offset = repeat.offset;
        Known& known = known_[offset];
        Way best;
        int start = repeat.start;
        int rest = 0; // The price from `start` to the repeat.
        while (start != known.start && prices_.at(start) + rest < best.bits) {
            int end = start;
            while (end > offset && !repeatsAt(end - 1, offset))
                --end;
            if (end == offset) { // The stream starts as if after a copy at offset 1.
                if (offset == 1)
                    best = std::min(best, {literalBits(start) + rest, 0});
                break;
            }
            const Repeat earlier = repeatEndingAt(end, offset);
            rest += literalBits(start - end);
            best = std::min(best, asNewCopy(earlier).plus(rest));
            rest += sameOffsetBits(earlier.length());
            start = earlier.start;
        }
        if (start == known.start)
            best = std::min(best, known.way.plus(rest));
        known = {repeat.start, best};
        return best;
    }

    [[nodiscard]] bool repeatsAt(int place, int offset) const { return bytes_[place] == bytes_[place - offset]; }

    [[nodiscard]] Repeat repeatEndingAt(int end, int offset) const
    {
        return {end - backwards_.commonLength(size_ - end, size_ - end + offset), end, offset};
    }

    [[nodiscard]] std::vector<Repeat> traceBack() const
    {
        std::vector<Repeat> copies;
        for (int end = places_[size_].literalsFrom; end > 0;) {
            const int from = places_[end].byChain.from;
            const int offset = places_[end].offset;
            while (end > std::max(from, offset)) {
                const int start = std::max(from, repeatEndingAt(end, offset).start);
                if (start < end)
                    copies.push_back({start, end, offset});
                end = start - 1;
            }
            end = places_[from].literalsFrom;
        }
        std::ranges::reverse(copies);
        return copies;
    }

    ByteSpan bytes_;
    int size_;
    Bytes reversed_;
    Matcher backwards_;
    RepeatFinder finder_;
    Estimates estimates_;
    std::vector<Place> places_;
    std::vector<Known> known_; ///< By offset.
    Prices prices_;
    LiteralStarts literals_;
    std::array<LongestRepeats, kRanks> longest_;
    std::vector<Estimates::NewCopy> newCopies_;
};

} // namespace

std::vector<Repeat> cheapestCopies(ByteSpan bytes, Progress& progress)
{
    return Search(bytes).run(progress);
}

} // namespace filma::zx0
