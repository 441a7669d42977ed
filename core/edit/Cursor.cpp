#include "core/edit/Cursor.h"

namespace filma {

Cursor Cursor::onSprite(const Project& project, int sprite)
{
    Cursor cursor = Cursor{.sprite = sprite}.within(project);
    for (int index = 0; const Layer& layer : project.sprites[cursor.sprite].layers) {
        if (layer.visible && !layer.locked)
            cursor.layer = index;
        ++index;
    }
    return cursor;
}

Cursor Cursor::within(const Project& project) const
{
    Cursor valid = *this;
    valid.sprite = std::clamp<int>(sprite, 0, project.sprites.size() - 1);
    const Sprite& current = project.sprites[valid.sprite];
    valid.phase = std::clamp<int>(phase, 0, current.phases.size() - 1);
    valid.layer = std::clamp<int>(layer, 0, current.layers.size() - 1);
    valid.phases.removeIf([&](int index) { return index < 0 || index >= current.phases.size(); });
    if (!valid.phases.contains(valid.phase))
        valid.phases = {valid.phase};
    std::ranges::sort(valid.phases);
    if (!current.hasAnimation(animation))
        valid.animation.clear();
    if (facing == Facing::Left && current.mirrorWidth() != current.size.width())
        valid.facing = Facing::Right; // The mirror image would have the wrong colours.
    if (selection.size() != current.size || selection.isAll(false))
        valid.selection = {};
    return valid;
}

Cursor Cursor::selecting(const Selection& pixels) const
{
    Cursor result = *this;
    result.selection = pixels;
    result.floating = {};
    return result;
}

Cursor Cursor::atPhase(int index) const
{
    Cursor moved = *this;
    moved.phase = index;
    moved.phases = {index};
    return moved;
}

} // namespace filma
