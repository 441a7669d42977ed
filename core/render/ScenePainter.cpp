#include "core/render/ScenePainter.h"

#include "core/render/Attributes.h"

namespace filma {

void stampCopy(Screen& screen, const PackedPhase& copy, QPoint corner)
{
    const Machine& machine = machineOf(screen.machine);
    const int column = corner.x() / machine.pixelsPerByte;
    const int width = std::min(copy.width, machine.columns - column);
    for (int y = 0; y < std::min(copy.height, machine.screen.height() - corner.y()); ++y) {
        Byte* byte = &screen.at(column, corner.y() + y);
        for (int x = 0, i = y * copy.width; x < width; ++x, ++i)
            byte[x] = (byte[x] & copy.mask[i]) | copy.graphic[i];
    }
}

ScenePainter::ScenePainter(const Stage& stage)
    : stage_(stage)
    , scenery_(stage.backdrop().screen())
    , copies_(stage.machine())
{
}

void ScenePainter::update(const Stage& stage)
{
    if (stage.backdrop() != stage_.backdrop())
        *this = ScenePainter(stage);
    stage_ = stage;
    for (const Part& part : stage.cast())
        copies_.refresh(part.sprite);
}

Screen ScenePainter::paint(const SceneState& state)
{
    const int pixelsPerByte = stage_.machine().pixelsPerByte;
    Screen screen = scenery_;
    for (int index = 0; const auto& [area, facing, phase, visible, place] : stage_.shown(state)) {
        const Sprite& sprite = stage_.cast()[index++].sprite;
        if (!visible)
            continue;
        const PackedPhase& copy = copies_.copy(sprite, phase, facing, area.x() % pixelsPerByte);
        stampCopy(screen, copy, area.topLeft());
        colourCells(screen, copy.attributes, area.x() / pixelsPerByte, area.y(), copy.height);
    }
    return screen;
}

} // namespace filma
