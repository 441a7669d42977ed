#include "core/compression/Repeats.h"

#include <QtEndian>

#include <algorithm>
#include <bit>

namespace filma {
namespace {

constexpr std::uint64_t kHashFactor = 0x9E3779B97F4A7C15;

} // namespace

Matcher::Matcher(ByteSpan bytes)
    : bytes_(bytes)
    , alike_(bytes.size(), 1)
{
    for (int place = int(bytes.size()) - 2; place >= 0; --place)
        if (bytes[place] == bytes[place + 1])
            alike_[place] += alike_[place + 1];
}

int Matcher::commonLength(int first, int second) const
{
    const Byte* bytes = bytes_.data();
    const int most = int(bytes_.size()) - std::max(first, second);
    int length = 0;
    while (length + 8 <= most) {
        const quint64 difference =
            qFromLittleEndian<quint64>(bytes + first + length) ^ qFromLittleEndian<quint64>(bytes + second + length);
        if (difference != 0)
            return length + std::countr_zero(difference) / 8;
        length += std::max(8, std::min(alike_[first + length], alike_[second + length]));
    }
    while (length < most && bytes[first + length] == bytes[second + length])
        ++length;
    return length;
}

RepeatFinder::RepeatFinder(ByteSpan bytes, int farthest, int breadth)
    : bytes_(bytes)
    , farthest_(std::min(farthest, int(bytes.size())))
    , breadth_(breadth)
    , ringMask_(int(std::bit_ceil(farthest_ + 1U)) - 1)
    , hashShift_(std::countl_zero(std::uint64_t(ringMask_)) - 1)
    , matcher_(bytes)
{
    for (const int length : {2, 4, 8, 24, 64, 256, 1024}) {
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
        if (const int offset = place - source; offset > farthestSeen) {
            if (left-- == 0)
                return true;
            farthestSeen = offset;
            measure(place, offset);
        }
        source = links.earlier;
    }
    return false;
}

void RepeatFinder::measure(int place, int offset)
{
    // One byte can show that this lies within a nearer repeat, which saves comparing long stretches again and again.
    const int reach = lastToEnd_.end;
    if (reach > place && offset > lastToEnd_.offset
        && (reach == std::ssize(bytes_) || bytes_[reach] != bytes_[reach - offset]))
        return;
    const Repeat repeat{place, endOf(place, offset), offset};
    if (repeat.length() >= 2)
        found_.push_back(repeat);
    if (repeat.length() >= 2 && repeat.end > reach)
        lastToEnd_ = repeat;
}

} // namespace filma
