#include "core/render/Wardrobe.h"

namespace filma {

Wardrobe::Wardrobe(const Machine& machine)
    : machine_(&machine)
{
}

void Wardrobe::refresh(const Sprite& sprite)
{
    const auto found = rails_.find(sprite.name);
    if (found == rails_.end())
        return;
    Rail& rail = found->second;
    const bool recut = rail.sprite.layers != sprite.layers || rail.sprite.maskRule != sprite.maskRule;
    std::erase_if(rail.copies, [&](const auto& entry) {
        const int phase = std::get<0>(entry.first);
        return recut || phase >= sprite.phases.size() || sprite.phases[phase] != rail.sprite.phases.at(phase);
    });
    rail.sprite = sprite;
}

const PackedPhase& Wardrobe::copy(const Sprite& sprite, int phase, Facing facing, int shift)
{
    auto [rail, isNew] = rails_.try_emplace(sprite.name);
    if (isNew)
        rail->second.sprite = sprite;
    PackedPhase& packed = rail->second.copies[{phase, facing, shift}];
    if (packed.width == 0) {
        const Cutout cutout = cutOut(sprite, sprite.phases[phase].pose(facing));
        packed = pack(*machine_, cutout, machine_->bytesFor(sprite.size.width() + shift), shift);
    }
    return packed;
}

} // namespace filma
