#include "core/compression/Repeats.h"

#include <QtEndian>

#include <algorithm>
#include <bit>

namespace filma {
namespace {

constexpr std::uint64_t kHashFactor = 0x9E3779B97F4A7C15;

} // namespace

RepeatFinder::RepeatFinder(ByteSpan bytes, int farthest, int breadth)
    : bytes_(bytes)
    , farthest_(std::min(farthest, int(bytes.size())))
    , breadth_(breadth)
    , ringMask_(int(std::bit_ceil(farthest_ + 1U)) - 1)
    , hashShift_(std::countl_zero(std::uint64_t(ringMask_)) - 1)
    , sameUntil_(bytes.size())
{
    for (int place = int(bytes.size()) - 1; place >= 0; --place)
        sameUntil_[place] =
            place + 1 < std::ssize(bytes) && bytes[place] == bytes[place + 1] ? sameUntil_[place + 1] : place + 1;

    for (const int length : {2, 3, 4, 6, 8, 12, 16, 32, 64, 128, 256, 1024, 4096}) {
        if (length > std::ssize(bytes) || (length > 2 && breadth >= farthest_))
            break;
        Chains& chains = chains_.emplace_back(Chains{.length = length});
        chains.latest.resize(2 * std::size_t(ringMask_ + 1), -1);
        chains.links.resize(ringMask_ + 1);
        for (const Byte byte : bytes.first(length - 1)) {
            chains.hash = (chains.hash + byte) * kHashFactor;
            chains.firstWeight *= kHashFactor;
        }
        chains.firstWeight *= kHashFactor;
    }
}

const std::vector<Repeat>& RepeatFinder::startingAt(int place)
{
    found_.clear();
    int farthestSeen = 0;
    bool more = true;
    for (Chains& chains : chains_) {
        if (place + chains.length > std::ssize(bytes_))
            break;
        link(chains, place);
        more = more && search(chains, place, farthestSeen);
    }
    return found_;
}

int RepeatFinder::endOf(int start, int offset) const
{
    const Byte* bytes = bytes_.data();
    const int size = int(bytes_.size());
    int end = start;
    while (end + 8 <= size) {
        const quint64 difference =
            qFromLittleEndian<quint64>(bytes + end) ^ qFromLittleEndian<quint64>(bytes + end - offset);
        if (difference != 0)
            return end + std::countr_zero(difference) / 8;
        end = std::max(end + 8, std::min(sameUntil_[end], sameUntil_[end - offset] + offset));
    }
    while (end < size && bytes[end] == bytes[end - offset])
        ++end;
    return end;
}

void RepeatFinder::link(Chains& chains, int place)
{
    chains.hash = (chains.hash + bytes_[place + chains.length - 1]) * kHashFactor;
    int& latest = chains.latest[chains.hash >> hashShift_];
    chains.hash -= bytes_[place] * chains.firstWeight;
    Link made;
    if (latest >= 0 && place - latest <= farthest_)
        made = {latest, byteBefore(latest) != byteBefore(place) ? latest : chains.links[latest & ringMask_].unlike};
    chains.links[place & ringMask_] = made;
    latest = place;
}

/// Returns true if it stopped before the end of the chain.
bool RepeatFinder::search(const Chains& chains, int place, int& farthestSeen)
{
    // The search goes on from the last repeat found that is in this chain too.
    const auto last = std::find_if(found_.rbegin(), found_.rend(),
                                   [&](const Repeat& repeat) { return repeat.length() >= chains.length; });
    int source = chains.links[(place - (last != found_.rend() ? last->offset : 0)) & ringMask_].earlier;
    const int lowest = std::max(0, place - farthest_);
    const int before = byteBefore(place);
    for (int left = breadth_; source >= lowest;) {
        const Link& links = chains.links[source & ringMask_];
        if (byteBefore(source) == before) { // That repeat started earlier.
            source = links.unlike;
            continue;
        }
        if (left-- == 0)
            return true;
        if (const int offset = place - source; offset > farthestSeen) {
            farthestSeen = offset;
            if (const int end = endOf(place, offset); end >= place + 2)
                found_.push_back({place, end, offset});
        }
        source = links.earlier;
    }
    return false;
}

} // namespace filma
