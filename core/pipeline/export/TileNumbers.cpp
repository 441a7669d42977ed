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

/// Starts a new set if the last has tiles of another size.
void appendTile(QList<Sprite>& sets, const QString& name, const Pose& pose, int flags)
{
    const QSize size = pose.cels.first().size();
    if (sets.isEmpty() || sets.last().size != size)
        sets.append({.name = name, .size = size, .layers = {Layer()}, .kind = SpriteKind::TileSet});
    checkSpriteLimits(size, sets.last().phases.size() + 1);
    sets.last().phases.append({.right = pose, .flags = flags});
}

} // namespace

TileNumbers::TileNumbers(const Project& project, const TileMap& map, const Recipe& recipe)
    : scenery_(TiledScenery::of(project, map))
    , firsts_(recipe.setsApart ? QList<int>(map.tileSets.size()) : scenery_.firstNumbers())
    , apart_(recipe.setsApart)
{
    for (const Scene& scene : project.scenes) {
        if (recipe.ignoresFlips || !haveTheSameTiles(scene.scenery.map, map))
            continue;
        for (const MapLayer& layer : scene.scenery.map.layers)
            for (const PlacedTile placed : layer.cells.cells())
                if (placed.flips != 0 && !placed.isEmpty())
                    flipped_.try_emplace(placed);
    }
    QList<int> ends = firsts_;
    for (int set = 0; set < ends.size(); ++set)
        ends[set] += int(scenery_.tileSets[set].phases.size());
    for (auto& [placed, number] : flipped_)
        number = (apart_ ? ends[placed.set] : ends.last())++;
}

int TileNumbers::of(PlacedTile placed) const
{
    if (placed.isEmpty())
        return 0;
    return isAdded(placed) ? flipped_.at(placed) : firsts_[placed.set] + placed.tile;
}

QList<Sprite> TileNumbers::tiles() const
{
    if (firsts_.count(0) == firsts_.size() && flipped_.empty())
        return scenery_.tileSets;
    MapPainter painter(scenery_, {});
    QList<Sprite> done;
    QList<Sprite> sets;
    for (int index = 0, next = 0; index < firsts_.size(); ++index) {
        const Sprite& set = scenery_.tileSets[index];
        const Pose blank{.cels = {Picture(sets.isEmpty() ? set.size : sets.last().size, kEmpty)}};
        for (; next < firsts_[index]; ++next)
            appendTile(sets, set.name, blank, 0);
        for (const Phase& tile : set.phases)
            appendTile(sets, set.name, poseOf(cutOut(set, tile.right)), tile.flags);
        next = firsts_[index] + int(set.phases.size());
        if (!apart_ && index + 1 < firsts_.size())
            continue;
        for (const auto& [placed, number] : flipped_)
            if (const Sprite& own = scenery_.tileSets[placed.set]; !apart_ || placed.set == index)
                appendTile(sets, own.name, poseOf(painter.tile(placed)), own.phases[placed.tile].flags);
        done += std::exchange(sets, {});
    }
    return done;
}

QList<Sprite> chosenTiles(const Project& project, const Recipe& recipe)
{
    if (!recipe.sprite.isEmpty())
        return {project.spriteNamed(recipe.sprite)};
    (void)project.sceneNamed(recipe.scene);
    if (const Scene* scene = mapSceneOf(project, recipe); scene && !scene->scenery.map.tileSets.isEmpty())
        return TileNumbers(project, scene->scenery.map, recipe).tiles();
    QList<Sprite> sets = project.spritesOf(SpriteKind::TileSet);
    if (sets.isEmpty())
        throw Error(Tr::tr("there is no tile set; add one, or cut a picture into tiles (--cell)"));
    if (!std::ranges::all_of(sets, &Sprite::isFont))
        sets.removeIf([](const Sprite& set) { return set.isFont(); });
    return sets;
}

} // namespace filma
