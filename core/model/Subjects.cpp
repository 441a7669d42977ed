#include "core/model/Subjects.h"

#include "core/base/Error.h"

namespace filma {

Sprite loneSpriteOf(const Project& project, const Recipe& recipe)
{
    const int named = project.indexOf(recipe.sprite);
    return named < 0 ? project.mainSprites().value(0) : project.sprites[named];
}

Sprite subjectAmong(const QList<Sprite>& candidates, const Project& project, const Recipe& recipe)
{
    if (!recipe.sprite.isEmpty())
        return project.spriteNamed(recipe.sprite);
    if (candidates.size() > 1)
        throw Error(Tr::tr("this export is of one sprite, and there are %1; name one, such as “%2”")
                        .arg(candidates.size())
                        .arg(candidates.first().name));
    return candidates.first();
}

bool hasSpriteDemo(const Project& project, const Recipe& recipe)
{
    return project.sceneOf(recipe).actors.isEmpty()
           && (project.machine().platform().basic.takesExtension
               || recipe.routine.value_or(loneSpriteOf(project, recipe).routine) != Routine::Standard);
}

bool isOfTiles(const Recipe& recipe)
{
    return recipe.content == Content::Tiles || recipe.content == Content::TileFlags;
}

const Scene* mapSceneOf(const Project& project, const Recipe& recipe)
{
    const auto found = std::ranges::find_if(project.scenes, [&](const Scene& scene) {
        return !scene.scenery.map.isNull() && (recipe.scene.isEmpty() || scene.name == recipe.scene);
    });
    return found == project.scenes.end() ? nullptr : &*found;
}

} // namespace filma
