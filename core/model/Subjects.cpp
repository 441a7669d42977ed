#include "core/model/Subjects.h"

namespace filma {

Sprite loneSpriteOf(const Project& project, const Recipe& recipe)
{
    const int named = project.indexOf(recipe.sprite);
    return named < 0 ? project.mainSprites().value(0) : project.sprites[named];
}

bool hasSpriteDemo(const Project& project, const Recipe& recipe)
{
    return project.sceneOf(recipe).actors.isEmpty()
           && (project.machine().platform().basic.takesExtension
               || recipe.routine.value_or(loneSpriteOf(project, recipe).routine) != Routine::Standard);
}

const Scene* mapSceneOf(const Project& project, const Recipe& recipe)
{
    const auto found = std::ranges::find_if(project.scenes, [&](const Scene& scene) {
        return !scene.scenery.map.isNull() && (recipe.scene.isEmpty() || scene.name == recipe.scene);
    });
    return found == project.scenes.end() ? nullptr : &*found;
}

} // namespace filma
