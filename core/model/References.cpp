#include "core/model/References.h"

#include "core/model/Subjects.h"

#include <QJsonArray>

namespace filma {
namespace {

/// The one sprite that an export is of, whether it names it or not. Empty if it is of them all.
QString spriteMeantBy(const Project& project, const Recipe& recipe)
{
    const bool takesOne =
        recipe.content == Content::Routine || (recipe.content == Content::Sprites && recipe.format == "gif");
    if (!recipe.sprite.isEmpty() || !(takesOne || recipe.showsScene()))
        return recipe.sprite;
    const QList<Sprite> sprites = project.mainSprites();
    const bool implied = takesOne ? sprites.size() == 1 : project.sceneOf(recipe).actors.isEmpty();
    return implied ? sprites.value(0).name : QString();
}

/// Keeps the items for which `stays`, which may change them, returns true.
template <class Item>
void keepChanged(QList<Item>& items, const auto& stays)
{
    for (Item& item : std::exchange(items, {}))
        if (stays(item))
            items.append(std::move(item));
}

/// Tiled's animations and terrains name tiles too. An entry for a tile that has gone goes with it.
QJsonValue withTilesRenumbered(const QJsonValue& value, const QList<int>& numbers)
{
    if (value.isArray()) {
        QJsonArray kept;
        for (const auto& item : value.toArray())
            if (const QJsonValue changed = withTilesRenumbered(item, numbers); changed["tileid"].toInt() >= 0)
                kept.append(changed);
        return kept;
    }
    QJsonObject object = value.toObject();
    for (auto entry = object.begin(); entry != object.end(); ++entry)
        *entry = (entry.key() == "tileid" || entry.key() == "tile") && entry.value().isDouble()
                     ? numbers.value(entry.value().toInt(), -1)
                     : withTilesRenumbered(*entry, numbers);
    return value.isObject() ? object : value;
}

void changeMapReferences(TileMap& map, const ReferenceChange& change)
{
    for (auto set = int(map.tileSets.size()) - 1; set >= 0; --set) {
        if (!change.sprite(map.tileSets[set].name)) {
            map.removeTileSet(set);
        } else if (const QList<int> numbers = change.tiles(map.tileSets[set].name); !numbers.isEmpty()) {
            map.tileSets[set].extras = withTilesRenumbered(map.tileSets[set].extras, numbers).toObject();
            map.changeTiles([&](PlacedTile placed) {
                const int number = placed.set == set ? numbers[placed.tile] : placed.tile;
                return number < 0 ? PlacedTile() : PlacedTile{quint16(number), placed.set, placed.flips};
            });
        }
    }
}

void changeSceneReferences(Scene& scene, const ReferenceChange& change)
{
    if (!scene.inkSet.isEmpty() && !change.inkSet(scene.inkSet))
        scene.inkSet.clear();
    keepChanged(scene.actors, [&](Actor& actor) {
        if (!actor.animation.isEmpty())
            change.animation(actor.sprite, actor.animation);
        return change.sprite(actor.sprite);
    });
    const auto changeShown = [&](QString& sprite, Scenery::Kind kind) {
        if (sprite.isEmpty() || change.sprite(sprite))
            return;
        sprite.clear();
        if (scene.scenery.kind == kind)
            scene.scenery.kind = Scenery::Kind::Pattern;
    };
    changeShown(scene.scenery.tile, Scenery::Kind::Tile);
    changeShown(scene.scenery.picture, Scenery::Kind::Picture);
    changeMapReferences(scene.scenery.map, change);
    for (Door& door : scene.scenery.map.doors)
        if (!door.scene.isEmpty() && !change.scene(door.scene))
            door.scene.clear();
}

/// Returns whether the export still has something to show.
bool changeRecipeReferences(const Project& project, Recipe& recipe, const ReferenceChange& change)
{
    if (!change.scene(recipe.scene)) {
        if (recipe.usesScene())
            return false;
        recipe.scene.clear();
    }
    if (const Scene* scene = mapSceneOf(project, recipe);
        scene && !recipe.mapLayer.isEmpty() && !change.mapLayer(scene->name, recipe.mapLayer))
        return false;
    if (!recipe.inkSet.isEmpty() && !change.inkSet(recipe.inkSet)) {
        recipe.inkSet.clear();
        if (recipe.content == Content::Inks)
            return false;
    }
    if (!recipe.animation.isEmpty())
        change.animation(spriteMeantBy(project, recipe), recipe.animation);
    if (recipe.layout.mask == MaskPlace::None)
        change.pen(recipe.layout.emptyPen);
    if (recipe.content == Content::MaskTable) {
        auto pen = Pen(recipe.tablePen);
        change.pen(pen);
        recipe.tablePen = pen;
    }
    if (recipe.sprite.isEmpty() || change.sprite(recipe.sprite))
        return true;
    recipe.sprite.clear();
    recipe.animation.clear();
    return recipe.showsScene()
               ? !project.sceneOf(recipe).actors.isEmpty()
               : recipe.content != Content::Sprites && recipe.content != Content::Routine && !isOfTiles(recipe);
}

} // namespace

void changeReferences(Project& project, const ReferenceChange& change)
{
    for (Sprite& set : project.sprites)
        if (const QList<int> numbers = change.tiles(set.name); !numbers.isEmpty())
            for (Phase& tile : set.phases)
                tile.extras = withTilesRenumbered(tile.extras, numbers).toObject();
    for (Scene& scene : project.scenes)
        changeSceneReferences(scene, change);
    keepChanged(project.recipes, [&](Recipe& recipe) { return changeRecipeReferences(project, recipe, change); });
}

void nameImpliedSprites(Project& project)
{
    for (Recipe& recipe : project.recipes)
        recipe.sprite = spriteMeantBy(project, recipe);
}

void removeSprites(Project& project, const std::function<bool(const QString&)>& goes)
{
    nameImpliedSprites(project);
    const QList<Sprite> before = project.sprites;
    project.sprites.removeIf([&](const Sprite& sprite) { return goes(sprite.name); });
    changeReferences(project, {.sprite = [&](const QString& name) { return !goes(name); }});
    for (const Sprite& sprite : before)
        if (goes(sprite.name))
            for (const Animation& animation : sprite.animations)
                forgetAnimation(project, sprite.name, animation.name);
}

void forgetAnimation(Project& project, const QString& sprite, const QString& animation)
{
    const auto hasIt = [&](const Sprite& other) { return other.hasAnimation(animation); };
    const auto forget = [&](const QString& owner, QString& name) {
        if (name != animation)
            return;
        const int index = project.indexOf(owner);
        if (owner == sprite
            || (index < 0 ? std::ranges::none_of(std::as_const(project.sprites), hasIt)
                          : !hasIt(project.sprites.at(index))))
            name.clear();
    };
    changeReferences(project, {.animation = forget});
}

} // namespace filma
