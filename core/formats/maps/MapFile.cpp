#include "core/formats/maps/MapFile.h"

#include "core/base/Error.h"
#include "core/base/Limits.h"
#include "core/formats/listings/Listing.h"

namespace filma {
namespace {

constexpr quint32 kGidAcross = 1U << 31, kGidDown = 1U << 30, kGidDiagonal = 1U << 29;
constexpr quint32 kGidNumber = (1U << 28) - 1; // The bit above these turns the tiles of hexagonal maps.

} // namespace

void TileSetFile::cutFrom(const QImage& sheet)
{
    const auto fitting = [&](int side, int tileSide) { return (side - margin + spacing) / (tileSide + spacing); };
    const int across = fitting(sheet.width(), tile.width());
    const int down = fitting(sheet.height(), tile.height());
    if (across < 1 || down < 1)
        throw Error(Tr::tr("no tile of %1×%2 fits in the picture, which is %3×%4; check the size of the tiles")
                        .arg(tile.width())
                        .arg(tile.height())
                        .arg(sheet.width())
                        .arg(sheet.height()));
    checkSpriteLimits(tile, qint64(across) * down);
    columns = across;
    count = across * down;
    pictures = {sheet};
}

bool TileSetFile::isBlank(int index) const
{
    const QPoint corner(margin + index % columns * (tile.width() + spacing),
                        margin + index / columns * (tile.height() + spacing));
    for (int y = 0; y < tile.height(); ++y)
        for (int x = 0; x < tile.width(); ++x)
            if (qAlpha(pictures.first().pixel(corner + QPoint(x, y))) != 0)
                return false;
    return true;
}

PlacedTile MapFile::tileOf(quint32 gid)
{
    const int number = int(gid & kGidNumber) - 1;
    if (number < 0)
        return {};
    const QList<MapTileSet>& sets = map.tileSets;
    const auto set = std::ranges::upper_bound(sets, number, {}, &MapTileSet::firstNumber) - sets.begin() - 1;
    if (set < 0)
        throw Error(Tr::tr("tile %1 comes before the first tile set; put another tile there").arg(number));
    const int tile = number - sets[set].firstNumber;
    TileSetFile& file = tileSets[set];
    if (const int most = file.problem.isEmpty() ? file.count : limits::kPhases; tile >= most)
        throw Error(
            Tr::tr("tile %1 is past the end of “%3”, whose last is %2; put another tile there, or check the tile set")
                .arg(tile)
                .arg(most - 1)
                .arg(excerptOf(sets[set].name)));
    file.count = std::max(file.count, tile + 1);
    if (file.needed > 0)
        file.needed = std::max(file.needed, tile + 1);
    const int flips = (gid & kGidAcross ? PlacedTile::kAcross : 0) | (gid & kGidDown ? PlacedTile::kDown : 0)
                      | (gid & kGidDiagonal ? PlacedTile::kDiagonal : 0);
    return {quint16(tile), Byte(set), Byte(flips)};
}

TileGrid MapFile::tilesOf(const Grid<quint32>& gids)
{
    qint64 index = -1;
    try {
        return gids.mapped([&](quint32 gid) {
            ++index;
            return tileOf(gid);
        });
    } catch (const Error& error) {
        throw Error(cellName(index, gids.width()) + ": " + error.message());
    }
}

quint32 gidOf(PlacedTile placed, const QList<int>& firstNumbers)
{
    if (placed.isEmpty())
        return 0;
    return quint32(firstNumbers[placed.set] + placed.tile + 1) | (placed.flips & PlacedTile::kAcross ? kGidAcross : 0)
           | (placed.flips & PlacedTile::kDown ? kGidDown : 0)
           | (placed.flips & PlacedTile::kDiagonal ? kGidDiagonal : 0);
}

QString cellName(qint64 index, int width)
{
    return Tr::tr("cell (%1, %2)").arg(index % width).arg(index / width);
}

} // namespace filma
