#include "core/edit/Tiles.h"

#include "core/base/Error.h"
#include "core/edit/Phases.h"
#include "core/edit/Sprites.h"
#include "core/model/References.h"

#include <QHash>

namespace filma {
namespace {

Work choosingTiles(Work work, const QList<int>& tiles)
{
    work.cursor.phase = tiles.first();
    work.cursor.phases = tiles;
    return work;
}

/// For each tile, the first that is just like it.
QList<int> firstTwins(const Sprite& tileSet)
{
    QHash<std::size_t, QList<int>> byHash;
    QList<int> twins;
    for (const Phase& tile : tileSet.phases) {
        std::size_t hash = 0;
        for (const Picture& cel : tile.right.cels)
            hash = qHash(asView(cel.cells()), hash);
        QList<int>& alike = byHash[hash];
        const auto twin = std::ranges::find_if(alike, [&](int other) { return tileSet.phases[other] == tile; });
        twins.append(twin == alike.end() ? alike.emplace_back(int(twins.size())) : *twin);
    }
    return twins;
}

} // namespace

Phase blankPhaseOf(const Sprite& sprite)
{
    return {.right = {.cels = QList<Picture>(sprite.layers.size(), {sprite.size, kEmpty})}};
}

Sprite blankTileSet(const QString& name, QSize size, int tiles)
{
    checkSpriteLimits(size, tiles);
    Sprite set = Sprite::of(name, QList<Picture>(tiles, {size, kEmpty}));
    set.kind = SpriteKind::TileSet;
    return set;
}

Work addTileSet(const Work& work, const QString& name, QSize size, int tiles)
{
    return choosingTiles(addSprite(work, blankTileSet(name, size, tiles)), {std::min(1, tiles - 1)});
}

int sheetColumns(const Sprite& tileSet)
{
    const int usual = tileSet.size.height() > 8 ? 8 : 16;
    return tileSet.columns > 0 ? tileSet.columns : usual;
}

Work setSheetColumns(Work work, int columns)
{
    work.editSprite().columns = columns;
    return work;
}

QString flagName(const Project& project, int flag)
{
    const QString name = project.flagNames.value(flag);
    return name.isEmpty() ? Tr::tr("flag %1").arg(flag) : name;
}

Work nameFlags(Work work, QStringList names)
{
    for (QString& name : names)
        name = name.simplified();
    for (const QString& name : std::as_const(names))
        if (!name.isEmpty() && names.count(name) > 1)
            throw Error(Tr::tr("Two flags would be called “%1”. Give each its own name.").arg(name));
    while (!names.isEmpty() && names.last().isEmpty())
        names.removeLast();
    work.project.flagNames = names;
    return work;
}

Work setTileFlag(Work work, const QString& tileSet, const QList<int>& tiles, int flag, bool on)
{
    QList<Phase>& phases = work.project.sprites[work.project.indexOf(tileSet)].phases;
    for (const int tile : tiles)
        phases[tile].flags = (phases[tile].flags & ~(1 << flag)) | int(on) << flag;
    return work;
}

QList<int> tileUses(const Project& project, const Sprite& tileSet)
{
    QList<int> uses(tileSet.phases.size());
    for (const Scene& scene : project.scenes) {
        const TileMap& map = scene.scenery.map;
        const auto set = std::ranges::find(map.tileSets, tileSet.name, &MapTileSet::name) - map.tileSets.begin();
        if (set == map.tileSets.size())
            continue;
        const auto count = [set, counts = uses.data()](PlacedTile placed) {
            if (placed.set == set)
                ++counts[placed.tile];
        };
        for (const MapLayer& layer : map.layers)
            std::ranges::for_each(layer.cells.cells(), count);
        for (const ObjectLayer& layer : map.objectLayers)
            std::ranges::for_each(layer.objects, count, &MapObject::tile);
    }
    return uses;
}

Work chooseUnusedTiles(Work work)
{
    const QList<int> uses = tileUses(work.project, work.sprite());
    QList<int> unused = work.sprite().sequence();
    unused.removeIf([&](int tile) { return uses[tile] > 0; });
    if (unused.size() == uses.size())
        throw Error(Tr::tr("No tile of “%1” is placed in a map yet.").arg(work.sprite().name));
    if (work.sprite().drawnArea(work.poseAt(0)).isNull())
        unused.removeOne(0);
    if (unused.isEmpty())
        throw Error(Tr::tr("“%1” has no unused tiles.").arg(work.sprite().name));
    return choosingTiles(std::move(work), unused);
}

Work removeUnusedTiles(const Work& work)
{
    return removePhases(chooseUnusedTiles(work));
}

Work mergeDuplicateTiles(Work work)
{
    const QString name = work.sprite().name;
    const QList<int> twins = firstTwins(work.sprite());
    QList<int> spare = work.sprite().sequence();
    spare.removeIf([&](int tile) { return twins[tile] == tile; });
    if (spare.isEmpty())
        throw Error(Tr::tr("No two tiles of “%1” have the same drawing and flags.").arg(name));
    changeReferences(work.project, {.tiles = [&](const QString& set) { return set == name ? twins : QList<int>(); }});
    return removePhases(choosingTiles(std::move(work), spare));
}

} // namespace filma
