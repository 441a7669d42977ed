#include "core/pipeline/export/TileNumbers.h"

#include "core/base/Error.h"
#include "core/model/Subjects.h"

namespace filma {
namespace {

bool haveTheSameTiles(const TileMap& a, const TileMap& b)
{
    const auto numbering = [](const MapTileSet& set) { return std::tie(set.name, set.firstNumber); };
    return std::ranges::equal(a.tileSets, b.tileSets, {}, numbering, numbering);
}

void appendTile(QList<Sprite>& sets, const QString& name, const Pose& pose, int flags)
{
    const QSize size = pose.cels.first().size();
    if (sets.isEmpty() || sets.last().size != size)
        sets.append({.name = name, .size = size, .layers = {Layer()}, .kind = SpriteKind::TileSet});
    checkSpriteLimits(size, sets.last().phases.size() + 1);
    sets.last().phases.append({.right = pose, .flags = flags});
}

} // namespace

TileNumbers::TileNumbers(const Project& project, const TileMap& map, bool ignoresFlips)
    : scenery_(TiledScenery::of(project, map))
    , firsts_(scenery_.firstNumbers())
{
    if (!firsts_.isEmpty())
        firstFlipped_ = firsts_.last() + int(scenery_.tileSets.last().phases.size());
    for (const Scene& scene : project.scenes) {
        if (ignoresFlips || !haveTheSameTiles(scene.scenery.map, map))
            continue;
        for (const MapLayer& layer : scene.scenery.map.layers)
            for (const PlacedTile placed : layer.cells.cells())
                if (placed.flips != 0 && !placed.isEmpty())
                    flipped_.try_emplace(placed);
    }
    for (int next = firstFlipped_; auto& entry : flipped_)
        entry.second = next++;
}

int TileNumbers::of(PlacedTile placed) const
{
    if (placed.isEmpty())
        return 0;
    const auto flipped = placed.flips != 0 ? flipped_.find(placed) : flipped_.end();
    return flipped != flipped_.end() ? flipped->second : firsts_[placed.set] + placed.tile;
}

QList<Sprite> TileNumbers::tiles() const
{
    if (firsts_ == QList{0} && flipped_.empty())
        return scenery_.tileSets;
    QList<Sprite> sets;
    for (int index = 0, next = 0; const Sprite& set : scenery_.tileSets) {
        const Pose blank{.cels = {Picture(sets.isEmpty() ? set.size : sets.last().size, kEmpty)}};
        for (; next < firsts_[index]; ++next)
            appendTile(sets, set.name, blank, 0);
        for (const Phase& tile : set.phases)
            appendTile(sets, set.name, poseOf(cutOut(set, tile.right)), tile.flags);
        next = firsts_[index++] + int(set.phases.size());
    }
    MapPainter painter(scenery_, {});
    for (const auto& [placed, number] : flipped_) {
        const Sprite& set = scenery_.tileSets[placed.set];
        appendTile(sets, set.name, poseOf(painter.tile(placed)), set.phases[placed.tile].flags);
    }
    return sets;
}

QList<Sprite> chosenTiles(const Project& project, const Recipe& recipe)
{
    if (!recipe.sprite.isEmpty())
        return {project.spriteNamed(recipe.sprite)};
    (void)project.sceneNamed(recipe.scene);
    if (const Scene* scene = mapSceneOf(project, recipe); scene && !scene->scenery.map.tileSets.isEmpty())
        return TileNumbers(project, scene->scenery.map, recipe.ignoresFlips).tiles();
    QList<Sprite> sets = project.spritesOf(SpriteKind::TileSet);
    if (sets.isEmpty())
        throw Error(Tr::tr("there is no tile set; add one, or cut a picture into tiles (--cell)"));
    if (!std::ranges::all_of(sets, &Sprite::isFont))
        sets.removeIf([](const Sprite& set) { return set.isFont(); });
    return sets;
}

} // namespace filma
