#include "core/compression/Zx0Search.h"

#include "core/compression/Prices.h"

#include <algorithm>
#include <array>

// A copy is much cheaper if it has the same offset as the last, so the cheapest way to a place does not always lead
// to the cheapest way beyond it. The search therefore keeps a way for each offset too. It looks at that way only
// where one of the offset's repeats starts or ends, which is far less often than at every byte.
//
// A "chain" is a copy from a new offset, with all the later copies that use that offset again.
namespace filma {
namespace {

constexpr int kBreadth = 32;    ///< See RepeatFinder.
constexpr int kLongestGap = 32; ///< How far a promising chain looks ahead for its next copy.
constexpr int kMargin = 0;

/// Offsets of one rank cost the same.
constexpr int kRanks = 8;

int rankOf(int offset)
{
    return int(std::bit_width(unsigned(zx0PageOf(offset)))) - 1;
}

/// The price of a copy from a new offset, apart from its length.
int newOffsetBits(int offset)
{
    return 8 + numberBits(zx0PageOf(offset));
}

int literalBits(int count)
{
    return 1 + numberBits(count) + 8 * count;
}

int sameOffsetBits(int length)
{
    return 1 + numberBits(length);
}

/// The ends of copies after which literals may start.
class LiteralStarts {
public:
    /// Places come in order.
    void add(int place, int bits)
    {
        while (!starts_.empty() && starts_.back().bits + 8 * (place - starts_.back().from) >= bits)
            starts_.pop_back();
        // A later start is dearer by the byte, and can win only by having a shorter count.
        if (starts_.empty() || bits < to(place).bits)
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

/// Appends the copies of the cheapest chain from `chain.start` to `chain.end`, last first.
void appendChain(std::vector<Repeat>& copies, const Repeat& chain, const RepeatFinder& finder)
{
    struct Copy {
        Repeat repeat;
        int literalsFrom;
    };
    const auto repeatAt = [&](int start) {
        return Repeat{start, std::min(chain.end, finder.endOf(start, chain.offset)), chain.offset};
    };
    // The stream starts as if after a copy of no bytes.
    const Repeat first = chain.start > 0 ? repeatAt(chain.start) : Repeat{};
    std::vector<Copy> all{{first, -1}};
    LiteralStarts starts;
    starts.add(first.end, 0);
    for (int place = first.end + 1; place < chain.end; ++place) {
        const Repeat repeat = repeatAt(place);
        if (repeat.length() == 0)
            continue;
        const Way way = starts.to(place);
        all.push_back({repeat, way.from});
        starts.add(repeat.end, way.bits + sameOffsetBits(repeat.length()));
        place = repeat.end;
    }
    int wantedEnd = chain.end;
    for (auto copy = all.rbegin(); copy != all.rend(); ++copy) {
        if (copy->repeat.end == wantedEnd && wantedEnd > 0) {
            copies.push_back(copy->repeat);
            wantedEnd = copy->literalsFrom;
        }
    }
}

class Zx0Search {
public:
    explicit Zx0Search(ByteSpan bytes)
        : bytes_(bytes)
        , size_(int(bytes.size()))
        , finder_(bytes, kZx0Farthest, kBreadth)
        , places_(size_ + 1)
        , tracks_(std::min(size_, kZx0Farthest) + 1)
    {
    }

    std::vector<Repeat> run(Progress& progress)
    {
        progress.expect(size_ / kPlacesPerStep);
        prices_.add(0);
        literals_.add(0, 0);
        tracks_[1].way = {0, 0};
        lookAhead(1);
        for (int place = 0; place < size_; ++place) {
            startRepeats(place);
            arriveAt(place + 1);
            if ((place + 1) % kPlacesPerStep == 0)
                progress.advance();
        }
        return traceBack();
    }

private:
    struct Place {
        Way byChain;          ///< The cheapest way here that ends with a copy.
        int offset = 0;       ///< Of that chain.
        int literalsFrom = 0; ///< This place, unless ending with literals is cheaper.
        int firstEnding = 0;  ///< Starts a list of the offsets whose repeats end here.
    };

    /// The latest repeat at one offset.
    struct Track {
        int start = 0;
        int end = 0;
        Way way; ///< The cheapest to `end` by a chain at this offset.
        int nextEnding = 0;
    };

    void startRepeats(int place)
    {
        for (const Repeat& repeat : finder_.startingAt(place)) {
            longest_[rankOf(repeat.offset)].add(repeat);
            if (tracks_[repeat.offset].end < place)
                follow(repeat, prices_.at(place) + newOffsetBits(repeat.offset));
        }
    }

    /// Extends the chain at a repeat's offset by literals and that repeat, unless it costs `tooDear` to get there.
    void follow(const Repeat& repeat, int tooDear)
    {
        Track& track = tracks_[repeat.offset];
        const Way before = track.way.plus(literalBits(repeat.start - track.end));
        track = {repeat.start, repeat.end, {}, places_[repeat.end].firstEnding};
        places_[repeat.end].firstEnding = repeat.offset;
        if (before.bits >= tooDear)
            return;
        const auto copy = [&](int length) {
            const Way way = before.plus(sameOffsetBits(length));
            offer(repeat.start + length, way, repeat.offset);
            return way;
        };
        track.way = copy(repeat.length());
        // Stopping early pays only if it shortens the count, or leaves the two bytes that the next copy needs.
        if (repeat.length() > 1)
            copy(repeat.length() - 1);
        for (int length = 1; length < repeat.length() - 1; length = 2 * length + 1)
            copy(length);
    }

    void offer(int place, Way way, int offset)
    {
        if (Place& there = places_[place]; way < there.byChain) {
            there.byChain = way;
            there.offset = offset;
        }
    }

    void arriveAt(int place)
    {
        shorterKnown_ = 0;
        for (LongestRepeats& ofRank : longest_)
            if (const Repeat* repeat = ofRank.reaching(place))
                offer(place, newCopy(repeat->start, place).plus(newOffsetBits(repeat->offset)), repeat->offset);

        Place& here = places_[place];
        const Way byLiterals = literals_.to(place);
        const int bits = std::min(byLiterals, here.byChain).bits;
        here.literalsFrom = byLiterals < here.byChain ? byLiterals.from : place;
        literals_.add(place, here.byChain.bits);

        for (int next = here.firstEnding; next != 0;) {
            const int offset = next;
            Track& track = tracks_[offset];
            next = track.nextEnding;
            if (place - track.start >= 2)
                track.way = std::min(track.way, newCopy(track.start, place).plus(newOffsetBits(offset)));
            if (track.way.bits + kMargin < bits + newOffsetBits(offset))
                lookAhead(offset);
        }
        prices_.add(bits);
    }

    /// The cheapest way to `place` by one copy that starts no earlier than `start`, leaving out its offset's price.
    Way newCopy(int start, int place)
    {
        const int step = int(std::bit_width(unsigned(place - start - 1))) - 1;
        for (; shorterKnown_ < step; ++shorterKnown_)
            shorter_[shorterKnown_ + 1] =
                std::min(shorter_[shorterKnown_],
                         prices_.cheapestFrom(place - (2 << shorterKnown_)).plus(2 * shorterKnown_ + 1));
        return std::min(shorter_[step], prices_.cheapestFrom(start).plus(2 * step + 1));
    }

    /// Finds a chain's next copy, which the finder may pass over, and will if it is of one byte.
    void lookAhead(int offset)
    {
        const int end = tracks_[offset].end;
        const int last = std::min(size_ - 1, end + kLongestGap);
        for (int start = end + 1; start <= last; ++start) {
            if (bytes_[start] == bytes_[start - offset]) {
                follow({start, finder_.endOf(start, offset), offset}, kUnreached);
                return;
            }
        }
    }

    [[nodiscard]] std::vector<Repeat> traceBack() const
    {
        std::vector<Repeat> copies;
        for (int end = places_[size_].literalsFrom; end > 0;) {
            const Place& place = places_[end];
            appendChain(copies, {place.byChain.from, end, place.offset}, finder_);
            end = places_[place.byChain.from].literalsFrom;
        }
        std::ranges::reverse(copies);
        return copies;
    }

    ByteSpan bytes_;
    int size_;
    RepeatFinder finder_;
    std::vector<Place> places_;
    std::vector<Track> tracks_; ///< By offset.
    Prices prices_;
    LiteralStarts literals_;
    std::array<LongestRepeats, kRanks> longest_;
    /// Entry N is newCopy() for a start 2 to the power N bytes back. They are worked out when needed, at each place.
    std::array<Way, 32> shorter_;
    int shorterKnown_ = 0;
};

} // namespace

std::vector<Repeat> zx0Copies(ByteSpan bytes, Progress& progress)
{
    return Zx0Search(bytes).run(progress);
}

} // namespace filma
