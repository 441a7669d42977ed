#include "core/render/CopyCache.h"

namespace filma {

CopyCache::CopyCache(const Machine& machine)
    : machine_(&machine)
{
}

void CopyCache::refresh(const Sprite& sprite)
{
    const auto found = entries_.find(sprite.name);
    if (found == entries_.end())
        return;
    Entry& entry = found->second;
    const bool recut = entry.sprite.layers != sprite.layers || entry.sprite.maskRule != sprite.maskRule;
    std::erase_if(entry.copies, [&](const auto& copy) {
        const int phase = std::get<0>(copy.first);
        return recut || phase >= sprite.phases.size() || sprite.phases[phase] != entry.sprite.phases.at(phase);
    });
    entry.sprite = sprite;
}

const PackedPhase& CopyCache::copy(const Sprite& sprite, int phase, Facing facing, int shift, int width)
{
    auto [entry, isNew] = entries_.try_emplace(sprite.name);
    if (isNew)
        entry->second.sprite = sprite;
    PackedPhase& packed = entry->second.copies[{phase, facing, shift, width}];
    if (packed.width == 0) {
        const Cutout cutout = cutOut(sprite, sprite.phases[phase].pose(facing));
        packed = pack(*machine_, cutout, std::max(width, machine_->bytesFor(sprite.size.width() + shift)), shift);
    }
    return packed;
}

} // namespace filma
