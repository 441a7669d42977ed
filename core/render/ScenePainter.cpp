#include "core/render/ScenePainter.h"

#include "core/render/Attributes.h"
#include "core/render/Backdrop.h"

namespace filma {
namespace {

void stampCopy(Screen& screen, const PackedPhase& copy, int column, int line)
{
    for (int y = 0, i = 0; y < copy.height; ++y) {
        Byte* byte = &screen.at(column, line + y);
        for (int x = 0; x < copy.width; ++x, ++i)
            byte[x] = (byte[x] & copy.mask[i]) | copy.graphic[i];
    }
    colourCells(screen, copy.attributes, column, line, copy.height);
}

} // namespace

ScenePainter::ScenePainter(const Project& project)
    : cast_(project)
    , scenery_(backdrop(project))
    , wardrobe_(project.machine())
{
}

Screen ScenePainter::paint(const SceneState& state)
{
    const int pixelsPerByte = machineOf(scenery_.machine).pixelsPerByte;
    Screen screen = scenery_;
    for (int i = 0; i < state.actors.size(); ++i) {
        const Part& part = cast_.parts()[i];
        const ActorState& actor = state.actors[i];
        if (actor.visible)
            stampCopy(screen,
                      wardrobe_.copy(part.sprite, part.sequence[actor.step], actor.facing, actor.x % pixelsPerByte),
                      actor.x / pixelsPerByte, actor.y);
    }
    return screen;
}

} // namespace filma
