#include "core/formats/maps/PlainMaps.h"

#include "core/base/Files.h"
#include "core/base/Limits.h"
#include "core/base/Numbers.h"
#include "core/formats/listings/Text.h"
#include "core/formats/maps/LinkedFiles.h"
#include "core/formats/maps/TiledReader.h"

#include <QDir>

namespace filma {
namespace {

/// Calls `use` with each item of a line. A separator at its end, or quotes around an item, make no difference.
void forEachCsvItem(QStringView line, const auto& use)
{
    const auto isMark = [](QChar c) { return c == ',' || c == ';' || c == '\t'; };
    const bool bySpaces = std::ranges::none_of(line, isMark);
    while (!line.isEmpty()) {
        const qsizetype end = bySpaces ? line.indexOf(' ') : std::ranges::find_if(line, isMark) - line.begin();
        const QStringView item = line.left(end).trimmed();
        use(item.size() > 1 && item.startsWith('"') ? item.sliced(1).chopped(1) : item);
        line = end < 0 ? QStringView() : line.mid(end + 1).trimmed();
    }
}

std::optional<quint32> gidOfCsvItem(QStringView item)
{
    if (item.isEmpty())
        return 0;
    bool isDecimal = false;
    const qint64 number = item.toLongLong(&isDecimal);
    if (isDecimal && number >= INT_MIN && number <= UINT32_MAX)
        return quint32(number + 1);
    const auto marked = parseNumber(item);
    return marked ? std::optional(quint32(*marked) + 1) : std::nullopt;
}

bool startsWithNumber(QStringView line)
{
    std::optional<bool> answer;
    forEachCsvItem(line.left(32), [&](QStringView item) {
        if (!answer && !item.isEmpty())
            answer = gidOfCsvItem(item).has_value();
    });
    return answer.value_or(!line.isEmpty());
}

} // namespace

Grid<quint32> gidsOfCsv(ByteSpan text)
{
    std::vector<quint32> gids;
    QSize size(0, 0);
    forEachLine(textOf(text), [&](QStringView line, int number) {
        if (line.isEmpty() || (gids.empty() && !startsWithNumber(line))) // Titles may come first.
            return;
        int width = 0;
        forEachCsvItem(line, [&](QStringView item) {
            const auto gid = gidOfCsvItem(item);
            if (!gid)
                throw Error(Tr::tr("line %1: %2 is not a tile's number; correct it")
                                .arg(number)
                                .arg(cellName(qint64(size.height()) * limits::kMapSide + width, limits::kMapSide)));
            gids.push_back(*gid);
            if (++width >= limits::kMapSide)
                checkMapLimits({width, size.height() + 1}, 1);
        });
        if (size.height() > 0 && width != size.width())
            throw Error(Tr::tr("line %1 has %2 cells, but the first row has %3; make every row as long")
                            .arg(number)
                            .arg(width)
                            .arg(size.width()));
        size = {width, size.height() + 1};
        checkMapLimits(size, 1);
    });
    if (gids.empty())
        throw Error(Tr::tr("the text has no rows of numbers; choose a map that was saved as CSV"));
    Grid<quint32> grid(size, 0);
    std::ranges::copy(gids, grid.editCells().begin());
    return grid;
}

Bytes csvOf(const TileGrid& cells, const QList<int>& firstNumbers)
{
    QByteArray text;
    for (int y = 0; y < cells.height(); ++y) {
        for (const PlacedTile placed : cells.row(y))
            text.append(QByteArray::number(qint32(gidOf(placed, firstNumbers) - 1))).append(',');
        text.back() = '\n';
    }
    return toBytes(text);
}

Grid<quint32> gidsOfRawMap(ByteSpan bytes, int width)
{
    if (width <= 0)
        throw Error(Tr::tr("a raw map does not say how wide it is; give the number of cells across (--map-width)"));
    if (bytes.size() % width != 0)
        throw Error(Tr::tr("the map ends before %1; check the number of cells across (--map-width)")
                        .arg(cellName(std::ssize(bytes), width)));
    const QSize size(width, int(bytes.size() / width));
    checkMapLimits(size, 1);
    Grid<quint32> gids(size, 0);
    std::ranges::transform(bytes, gids.editCells().begin(), [](Byte tile) { return tile + 1U; });
    return gids;
}

Grid<quint32> countedFrom(int first, const Grid<quint32>& gids)
{
    return gids.mapped([&](quint32 gid) { return gid > quint32(first) ? gid - first : 0; });
}

MapFile tileSetsAt(const QString& path, TileSetFile shape, Progress& progress)
{
    if (path.isEmpty()) {
        shape.problem = Tr::tr("the map holds only numbers; name the picture of its tiles (--tile-set)");
        return {{.tileSets = {{"tiles"}}}, {shape}};
    }
    const QFileInfo info(path);
    const QString place = QDir::toNativeSeparators(path);
    if (const Bytes bytes = readFile(path); isTiledFile(bytes, info.suffix().toLower())) {
        const MapFile file = within(place, [&] { return decodeTiled(bytes, path, progress); });
        return {{.tileSets = file.map.tileSets}, file.tileSets, file.machine};
    }
    const QImage sheet = LinkedFiles(progress).picture(path);
    shape.source = info.fileName();
    within(place, [&] { shape.cutFrom(sheet); });
    return {{.tileSets = {{info.completeBaseName()}}}, {shape}};
}

MapFile tileSetsOf(const TiledScenery& own)
{
    MapFile file{{.tileSets = own.map.tileSets}};
    const QList<int> firstNumbers = own.firstNumbers();
    for (int index = 0; index < own.tileSets.size(); ++index) {
        const Sprite& set = own.tileSets[index];
        file.map.tileSets[index].firstNumber = firstNumbers[index];
        file.tileSets.append({.tile = set.size, .count = int(set.phases.size()), .sprite = set});
    }
    return file;
}

MapFile plainMap(const Grid<quint32>& gids, MapFile file)
{
    file.map.size = gids.size();
    file.map.cell = file.tileSets.first().tile;
    file.map.layers = {{.name = "tiles", .cells = file.tilesOf(gids)}};
    return file;
}

} // namespace filma
