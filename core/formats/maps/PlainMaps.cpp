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

/// A line's items, without their quotes. It stops once there are too many for a row.
QList<QStringView> csvItemsOf(QStringView line)
{
    const auto isMark = [](QChar c) { return c == ',' || c == ';' || c == '\t'; };
    const bool bySpaces = std::ranges::none_of(line, isMark);
    const bool byTabs = !line.contains(',') && !line.contains(';');
    const auto parts = [&](QChar c) { return bySpaces ? c == ' ' : isMark(c) && (c != '\t' || byTabs); };
    QList<QStringView> items;
    for (qsizetype start = 0; start <= line.size() && items.size() <= limits::kMapSide + 1;) {
        const qsizetype end = std::find_if(line.begin() + start, line.end(), parts) - line.begin();
        const QStringView item = line.sliced(start, end - start).trimmed();
        if (!bySpaces || !item.isEmpty())
            items.append(item.size() > 1 && item.startsWith('"') ? item.sliced(1).chopped(1) : item);
        start = end + 1;
    }
    return items;
}

std::optional<quint32> gidOfCsvItem(QStringView item)
{
    if (item.isEmpty())
        return 0;
    bool isDecimal = false;
    const qint64 number = item.toLongLong(&isDecimal);
    constexpr qint64 kLeastFlipped = -(1 << 24); // A flipped tile's number is negative too, but far below this.
    if (isDecimal && number < -1 && number > kLeastFlipped)
        return std::nullopt;
    if (isDecimal && number >= INT_MIN && number <= UINT32_MAX)
        return quint32(number + 1);
    const auto marked = parseNumber(item);
    return marked ? std::optional(quint32(*marked) + 1) : std::nullopt;
}

/// A row with one slip in it is not taken for a title, even if the slip comes first.
bool isCsvTitle(const QList<QStringView>& items)
{
    const auto isWord = [](QStringView item) { return !gidOfCsvItem(item); };
    const auto words = std::ranges::count_if(items, isWord);
    const auto numbers = items.size() - words - items.count(QStringView());
    return words > 0 && (isWord(items.first()) ? 2 * words >= numbers : words > numbers);
}

struct CsvRow {
    int line = 0;
    std::vector<quint32> gids;
    bool endsInMark = false; ///< What follows that is an empty cell only if other rows are so long.

    [[nodiscard]] int sureWidth() const { return int(gids.size()) - endsInMark; }
};

} // namespace

Grid<quint32> gidsOfCsv(ByteSpan bytes)
{
    constexpr QChar kEndOfFile(0x1A);
    const QString text = textOf(bytes).section(kEndOfFile, 0, 0);
    QList<CsvRow> rows;
    int width = 0;
    forEachWholeLine(text, [&](QStringView line, int number) {
        if (line.trimmed().isEmpty())
            return;
        const QList<QStringView> items = csvItemsOf(line);
        if (rows.isEmpty() && isCsvTitle(items))
            return;
        CsvRow row{.line = number, .endsInMark = items.last().isEmpty()};
        for (const QStringView item : items) {
            const auto gid = gidOfCsvItem(item);
            if (!gid)
                throw Error(Tr::tr("line %1: %2 is not a tile's number; correct it")
                                .arg(number)
                                .arg(cellName(rows.size() * items.size() + std::ssize(row.gids), int(items.size()))));
            row.gids.push_back(*gid);
        }
        width = std::max(width, row.sureWidth());
        checkMapLimits({width, int(rows.size()) + 1}, 1);
        rows.append(std::move(row));
    });
    if (rows.isEmpty())
        throw Error(Tr::tr("the text has no rows of numbers; choose a map that was saved as CSV"));
    Grid<quint32> grid({width, int(rows.size())}, 0);
    const CsvRow& longest = *std::ranges::find(std::as_const(rows), width, &CsvRow::sureWidth);
    for (int y = 0; const CsvRow& row : std::as_const(rows)) {
        if (std::ssize(row.gids) < width)
            throw Error(Tr::tr("line %1 has %2 cells, but line %3 has %4; make every row as long")
                            .arg(row.line)
                            .arg(row.sureWidth())
                            .arg(longest.line)
                            .arg(width));
        std::copy_n(row.gids.begin(), width, grid.editCells().begin() + qsizetype(y++) * width);
    }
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
