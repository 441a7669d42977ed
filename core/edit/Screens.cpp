#include "core/edit/Screens.h"

namespace filma {

Sprite screenSprite(const QString& name, const Picture& picture, const Grid<Byte>& attributes)
{
    Sprite screen = Sprite::of(name, {picture});
    screen.kind = SpriteKind::Screen;
    screen.phases.first().right.attributes = attributes;
    return screen;
}

void addSceneryPicture(Project& project, int scene, Sprite screen)
{
    if (!project.sprites.contains(screen)) {
        screen.name = freeNameAmong(project.sprites, screen.name);
        project.sprites.append(screen);
    }
    project.scenes[scene].scenery.kind = Scenery::Kind::Picture;
    project.scenes[scene].scenery.picture = screen.name;
}

} // namespace filma
