#include "core/edit/TileStamps.h"

#include "core/base/Error.h"
#include "core/base/Named.h"
#include "core/edit/Maps.h"
#include "core/edit/Selecting.h"
#include "core/edit/Tiles.h"

namespace filma {
namespace {

bool hasAllTilesOf(const Project& project, const TileStamp& stamp)
{
    QList<qsizetype> counts;
    for (const QString& name : stamp.tileSets) {
        const Sprite set = project.sprites.value(project.indexOf(name));
        counts.append(set.kind == SpriteKind::TileSet ? set.phases.size() : 0);
    }
    return std::ranges::all_of(stamp.cells.cells(), [&](PlacedTile placed) {
        return placed.isEmpty() || placed.tile < counts.value(placed.set);
    });
}

/// Makes the cells, which count through `from`, count through `to`. That gets the names which it lacks.
TileGrid withSetsAmong(const TileGrid& cells, const QStringList& from, QStringList& to)
{
    QList<Byte> places(from.size(), PlacedTile::kNoSet);
    return cells.mapped([&](PlacedTile placed) {
        if (placed.isEmpty())
            return placed;
        Byte& place = places[placed.set];
        if (place == PlacedTile::kNoSet) {
            if (!to.contains(from[placed.set]))
                to.append(from[placed.set]);
            place = Byte(to.indexOf(from[placed.set]));
        }
        return PlacedTile{placed.tile, place, placed.flips};
    });
}

TileGrid withEachFlipped(const TileGrid& cells, const auto& change)
{
    return cells.mapped([&](PlacedTile placed) {
        return placed.isEmpty() ? placed : PlacedTile{placed.tile, placed.set, Byte(change(placed.flips))};
    });
}

} // namespace

TileStamp stampFromSheet(const Sprite& tileSet, const QList<int>& tiles)
{
    const int columns = sheetColumns(tileSet);
    QRect bounds;
    for (const int tile : tiles)
        bounds |= QRect(tile % columns, tile / columns, 1, 1);
    TileStamp stamp{{tileSet.name}, {bounds.size(), {}}};
    for (const int tile : tiles)
        stamp.cells.set(QPoint(tile % columns, tile / columns) - bounds.topLeft(), {quint16(tile), 0});
    return stamp;
}

TileStamp stampFromMap(const TileMap& map, const TileGrid& cells)
{
    TileStamp stamp;
    stamp.cells = withSetsAmong(cells, namesOf(map.tileSets), stamp.tileSets);
    return stamp;
}

TileStamp usableStamp(const Work& work, const TileStamp& stamp)
{
    if (!stamp.cells.isNull() && hasAllTilesOf(work.project, stamp))
        return stamp;
    if (const TileMap& map = currentMap(work); !map.tileSets.isEmpty())
        return stampFromSheet(work.project.spriteNamed(map.tileSets.first().name), {0});
    const QList<Sprite> sets = work.project.spritesOf(SpriteKind::TileSet);
    return sets.isEmpty() ? TileStamp() : stampFromSheet(sets.first(), {0});
}

TileGrid adoptStamp(Work& work, const TileStamp& stamp)
{
    if (stamp.cells.isNull())
        throw Error(Tr::tr("There are no tiles to place. Add a tile set first."));
    if (!hasAllTilesOf(work.project, stamp))
        throw Error(Tr::tr("This project lacks some of those tiles. Import their tile set (%1) first.")
                        .arg(stamp.tileSets.join(", ")));
    QStringList names = namesOf(currentMap(work).tileSets);
    TileGrid cells = withSetsAmong(stamp.cells, stamp.tileSets, names);
    checkMapLimits(currentMap(work).size, 1, names.size());
    for (const QString& name : names.sliced(currentMap(work).tileSets.size()))
        work.editScene().scenery.map.tileSets.append({.name = name});
    return cells;
}

TileGrid flippedTiles(const TileGrid& cells, Qt::Orientation axis)
{
    const Byte flip = axis == Qt::Horizontal ? PlacedTile::kAcross : PlacedTile::kDown;
    return withEachFlipped(flipped(cells, axis), [flip](Byte flips) { return flips ^ flip; });
}

TileGrid turnedTiles(const TileGrid& cells, bool clockwise)
{
    // A turn is a swap of x and y, and then a flip. The swap also trades the flips that a tile has already.
    const TileGrid swapped = cells.sampled(cells.size().transposed(), [](int x, int y) { return QPoint(y, x); });
    const auto swap = [](Byte flips) {
        return (flips & PlacedTile::kAcross ? PlacedTile::kDown : 0)
               | (flips & PlacedTile::kDown ? PlacedTile::kAcross : 0) | (~flips & PlacedTile::kDiagonal);
    };
    return flippedTiles(withEachFlipped(swapped, swap), clockwise ? Qt::Horizontal : Qt::Vertical);
}

void checkTilesCanTurn(const TileMap& map)
{
    if (map.cell.width() != map.cell.height())
        throw Error(Tr::tr("Tiles of %1×%2 would not fit their cells if they turned. Flip them instead.")
                        .arg(map.cell.width())
                        .arg(map.cell.height()));
}

} // namespace filma
