#include "core/render/MapPainter.h"

namespace filma {
namespace {

template <class T>
Grid<T> withFlips(const Grid<T>& grid, Byte flips)
{
    const bool diagonal = flips & PlacedTile::kDiagonal;
    const QSize size = diagonal ? grid.size().transposed() : grid.size();
    return grid.sampled(size, [&](int x, int y) {
        const QPoint place(flips & PlacedTile::kAcross ? size.width() - 1 - x : x,
                           flips & PlacedTile::kDown ? size.height() - 1 - y : y);
        return diagonal ? place.transposed() : place;
    });
}

void stampTile(Cutout& canvas, const Cutout& tile, QPoint corner)
{
    constexpr int kCell = Attribute::kCell;
    const QRect area = tile.graphic.rect().translated(corner) & canvas.graphic.rect();
    const bool colours = !tile.attributes.isNull() && !canvas.attributes.isNull();
    for (int y = area.top(); y <= area.bottom(); ++y) {
        const auto pens = canvas.graphic.editRow(y);
        const auto mask = canvas.mask.editRow(y);
        const auto tilePens = tile.graphic.row(y - corner.y());
        const auto tileMask = tile.mask.row(y - corner.y());
        for (int x = area.left(), from = x - corner.x(); x <= area.right(); ++x, ++from) {
            if (tileMask[from]) {
                pens[x] |= tilePens[from];
                continue;
            }
            pens[x] = tilePens[from];
            mask[x] = false;
            if (colours)
                canvas.attributes.set(x / kCell, y / kCell, tile.attributes.at(from / kCell, (y - corner.y()) / kCell));
        }
    }
}

} // namespace

TiledScenery TiledScenery::of(const Project& project, const TileMap& map)
{
    TiledScenery scenery{map};
    for (const MapTileSet& set : map.tileSets)
        scenery.tileSets.append(project.spriteNamed(set.name));
    return scenery;
}

Byte TiledScenery::flagsAt(QPoint pixel) const
{
    if (!QRect({}, map.pixels()).contains(pixel))
        return 0;
    int flags = 0;
    for (const MapLayer& layer : map.layers)
        if (const PlacedTile placed = layer.cells.at(pixel.x() / map.cell.width(), pixel.y() / map.cell.height());
            !placed.isEmpty())
            flags |= tileSets[placed.set].phases[placed.tile].flags;
    return Byte(flags);
}

QList<int> TiledScenery::firstNumbers() const
{
    QList<int> numbers;
    for (int set = 0, next = 0; set < tileSets.size(); ++set) {
        numbers.append(std::max(next, map.tileSets[set].firstNumber));
        next = numbers.last() + int(tileSets[set].phases.size());
    }
    return numbers;
}

MapPainter::MapPainter(TiledScenery scenery, std::optional<Byte> plain)
    : scenery_(std::move(scenery))
    , plain_(plain)
{
}

const Cutout& MapPainter::tile(PlacedTile placed)
{
    const auto [entry, isNew] = tiles_.try_emplace(placed);
    if (isNew) {
        const Sprite& set = scenery_.tileSets.at(placed.set);
        const Cutout upright = cutOut(set, set.phases[placed.tile].right);
        entry->second = {withFlips(upright.graphic, placed.flips), withFlips(upright.mask, placed.flips),
                         withFlips(upright.attributes, placed.flips)};
    }
    return entry->second;
}

Cutout MapPainter::paint(QRect area, Layers layers)
{
    Cutout canvas{{area.size(), 0}, {area.size(), true}};
    if (plain_)
        canvas.attributes = {cellsFor(area.size()), *plain_};
    for (const bool front : {false, true})
        for (const MapLayer& layer : std::as_const(scenery_.map.layers))
            if (layer.visible && layer.front == front && (front || layers == Layers::All))
                paintLayer(canvas, area, layer);
    return canvas;
}

void MapPainter::paintLayer(Cutout& canvas, QRect area, const MapLayer& layer)
{
    const QSize cell = scenery_.map.cell;
    int reach = 0; // A tile that is larger than its cell spreads up and to the right.
    for (const Sprite& set : std::as_const(scenery_.tileSets))
        reach = std::max({reach, set.size.width(), set.size.height()});
    const QRect cells = layer.cells.rect()
                        & QRect(QPoint((area.left() - reach) / cell.width(), area.top() / cell.height()),
                                QPoint(area.right() / cell.width(), (area.bottom() + reach) / cell.height()));
    for (int y = cells.top(); y <= cells.bottom(); ++y) {
        for (int x = cells.left(); x <= cells.right(); ++x) {
            if (const PlacedTile placed = layer.cells.at(x, y); !placed.isEmpty()) {
                const Cutout& picture = tile(placed);
                stampTile(canvas, picture,
                          QPoint(x * cell.width(), (y + 1) * cell.height() - picture.graphic.height())
                              - area.topLeft());
            }
        }
    }
}

} // namespace filma
