#include "core/render/ScenePainter.h"

namespace filma {

ScenePainter::ScenePainter(const Stage& stage)
    : stage_(stage)
    , painter_(stage.backdrop())
{
}

void ScenePainter::update(const Stage& stage)
{
    if (stage.backdrop() != stage_.backdrop())
        *this = ScenePainter(stage);
    stage_ = stage;
    for (const Part& part : stage.cast())
        painter_.refresh(part.sprite);
}

Screen ScenePainter::paint(const SceneState& state)
{
    if (state.screen != painter_.backdrop().place)
        painter_ = Painter(stage_.backdropAt(state.screen));
    QList<DrawnSprite> list;
    for (int index = 0; const ShownActor& actor : stage_.shown(state)) {
        const Sprite& sprite = stage_.cast()[index++].sprite;
        if (actor.visible)
            list.append({&sprite, actor.phase, actor.facing, actor.area.topLeft()});
    }
    return painter_.paint(list);
}

} // namespace filma
