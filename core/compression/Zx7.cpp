#include "core/compression/Zx7.h"

#include "core/compression/Prices.h"

#include <algorithm>
#include <array>

// The bytes and the stream both run from last to first. The stream starts with a literal. Then a 0 brings a
// literal, and a 1 brings a copy: its length, a byte of its offset and, if that is not near, four more bits.
namespace filma {
namespace {

constexpr int kZx7Near = 128;
constexpr int kZx7Farthest = 17 * kZx7Near;
constexpr int kZx7Longest = 0xFFFF;

/// The Z80 takes a copy of this length, or of any multiple of it, as the end mark.
constexpr int kZx7EndLength = 256;

/// Prices::cheapestStart(), leaving out the starts of copies to `place` that would be end marks.
Way cheapestAllowed(const Prices& prices, int first, int place)
{
    const auto allowed = [&](int start) { return (place - start) % kZx7EndLength != 0; };
    Way best;
    while (true) {
        const Way cheapest = prices.cheapestStart(first, place);
        if (allowed(cheapest.from))
            return std::min(best, cheapest);
        for (; first <= cheapest.from; ++first)
            if (allowed(first))
                best = std::min(best, {prices.at(first), first});
    }
}

/// The last step of the cheapest way to each place. A literal has no offset.
std::vector<Repeat> zx7Steps(ByteSpan bytes, Progress& progress)
{
    const int size = int(bytes.size());
    RepeatFinder finder(bytes, kZx7Farthest, kZx7Farthest);
    std::array<LongestRepeats, 2> longest; // Near, then far.
    Prices prices;
    prices.add(0);
    std::vector<Repeat> steps(size + 1);
    progress.expect(size / kPlacesPerStep);
    for (int place = 1; place <= size; ++place) {
        for (const Repeat& repeat : finder.startingAt(place - 1))
            longest[repeat.offset > kZx7Near ? 1 : 0].add(repeat);
        int best = prices.at(place - 1) + 9;
        steps[place] = {place - 1, place, 0};
        for (LongestRepeats& repeats : longest) {
            const Repeat* repeat = repeats.reaching(place);
            const int most = repeat ? std::min(place - repeat->start, kZx7Longest) : 0;
            // Lengths from one power of two up to the next cost the same.
            for (int length = 1; length < most; length *= 2) {
                const Way way = cheapestAllowed(prices, place - std::min(2 * length, most), place);
                const int bits = way.bits + numberBits(length) + (repeat->offset > kZx7Near ? 13 : 9);
                if (bits < best) {
                    best = bits;
                    steps[place] = {way.from, place, repeat->offset};
                }
            }
        }
        prices.add(best);
        if (place % kPlacesPerStep == 0)
            progress.advance();
    }
    return steps;
}

} // namespace

Bytes packZx7Backwards(ByteSpan bytes, Progress& progress)
{
    checkPackable(bytes);
    const Bytes reversed(bytes.rbegin(), bytes.rend());
    const std::vector<Repeat> steps = zx7Steps(reversed, progress);
    std::vector<Repeat> way;
    for (int place = int(bytes.size()); place > 1; place = steps[place].start)
        way.push_back(steps[place]);
    std::ranges::reverse(way);

    PackedWriter out;
    out.byte(reversed[0]);
    for (const Repeat& step : way) {
        out.bit(step.offset != 0);
        if (step.offset == 0) {
            out.byte(reversed[step.start]);
            continue;
        }
        out.number(step.length() - 1);
        const int beyondNear = step.offset - 1 - kZx7Near;
        out.byte(beyondNear < 0 ? step.offset - 1 : kZx7Near + beyondNear % kZx7Near);
        for (int place = 8 * kZx7Near; beyondNear >= 0 && place >= kZx7Near; place /= 2)
            out.bit((beyondNear & place) != 0);
    }
    out.bit(true);
    out.number(kZx7EndLength - 1);
    Bytes packed = out.take();
    std::ranges::reverse(packed);
    return packed;
}

Unpacked unpackZx7Backwards(ByteSpan packed)
{
    PackedReader in(packed, "ZX7B", true);
    in.literals(1);
    while (true) {
        if (!in.bit()) {
            in.literals(1);
            continue;
        }
        const int length = in.number() + 1;
        if (length % kZx7EndLength == 0)
            return in.finish();
        int offset = in.byte() + 1;
        for (int place = 8 * kZx7Near; offset > kZx7Near && place >= kZx7Near; place /= 2)
            offset += in.bit() ? place : 0;
        in.copy(offset, length);
    }
}

} // namespace filma
