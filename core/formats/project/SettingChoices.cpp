#include "core/formats/project/SettingChoices.h"

#include "core/base/Tr.h"
#include "core/edit/Fonts.h"
#include "core/model/Subjects.h"

namespace filma {
namespace {

template <class Item>
Setting::Choices choicesByName(const QList<Item>& items)
{
    Setting::Choices choices;
    for (const Item& item : items)
        choices.append({item.name, item.name});
    return choices;
}

} // namespace

Setting::Choices spritesIn(const Project& project, const Recipe& recipe)
{
    if (isOfTiles(recipe))
        return choicesByName(project.spritesOf(SpriteKind::TileSet));
    if (recipe.content == Content::Screen && !project.spritesOf(SpriteKind::Screen).isEmpty())
        return choicesByName(project.spritesOf(SpriteKind::Screen));
    if (recipe.content == Content::Font && !fontsOf(project).isEmpty())
        return choicesByName(fontsOf(project));
    return choicesByName(recipe.content == Content::Routine || recipe.showsScene() ? project.mainSprites()
                                                                                   : project.sprites);
}

Setting::Choices animationsIn(const Project& project, const Recipe& recipe)
{
    return choicesByName(loneSpriteOf(project, recipe).animations);
}

Setting::Choices scenesIn(const Project& project, const Recipe& recipe)
{
    QList<Scene> scenes = project.scenes;
    if (isOfTiles(recipe) || recipe.content == Content::Map)
        scenes.removeIf([](const Scene& scene) { return scene.scenery.map.isNull(); });
    return choicesByName(scenes);
}

Setting::Choices mapLayersIn(const Project& project, const Recipe& recipe)
{
    const Scene* scene = mapSceneOf(project, recipe);
    return scene ? choicesByName(scene->scenery.map.layers) : Setting::Choices();
}

Setting::Choices inkSetsIn(const Project& project, const Recipe& /*recipe*/)
{
    return choicesByName(project.inkSets);
}

Setting::Choices shiftsIn(const Project& project, const Recipe& recipe)
{
    Setting::Choices choices;
    for (int count = recipe.content == Content::Engine ? 1 : 2; count <= project.machine().pixelsPerByte; count *= 2)
        choices.append({QString::number(count), QString::number(count)});
    return choices;
}

Setting::Choices inkTablesIn(const Project& project, const Recipe& recipe)
{
    if (project.machine().hasAttributes())
        return {{keyOf(recipe.inkTable.value_or(InkNumbers())), Tr::tr("As an attribute")}};
    const QStringList keys = keysOf(InkNumbers());
    return {{keys[0], Tr::tr("Firmware numbers")},
            {keys[1], Tr::tr("Hardware numbers")},
            {keys[2], Tr::tr("Gate Array bytes")}};
}

Setting::Choices compressionsIn(const Project& /*project*/, const Recipe& recipe)
{
    return settingNamed("compress").value.choices.mid(recipe.content == Content::Unpacker ? 1 : 0);
}

QString blankSpriteIn(const Recipe& recipe)
{
    if (recipe.content == Content::Screen || recipe.content == Content::Font)
        return Tr::tr("The only one");
    if (isOfTiles(recipe))
        return Tr::tr("All the tiles");
    return recipe.showsScene() ? Tr::tr("The first sprite") : Tr::tr("All sprites");
}

} // namespace filma
