#include "core/render/MapPainter.h"

#include "core/model/TileFlips.h"

namespace filma {
namespace {

template <class T>
Grid<T> withFlips(const Grid<T>& grid, Byte flips)
{
    return grid.sampled(flippedSize(grid.size(), flips), [&](int x, int y) {
        return unflipped({x, y}, grid.size(), flips);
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

Cutout flipped(const Cutout& tile, Byte flips)
{
    return {withFlips(tile.graphic, flips), withFlips(tile.mask, flips), withFlips(tile.attributes, flips)};
}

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
    for (const MapLayer& layer : map.layers) {
        const QPoint inLayer = pixel - layer.offset;
        if (!QRect({}, map.pixels()).contains(inLayer))
            continue;
        const PlacedTile placed = layer.cells.at(inLayer.x() / map.cell.width(), inLayer.y() / map.cell.height());
        if (!placed.isEmpty())
            flags |= tileSets[placed.set].phases[placed.tile].flags;
    }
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
        entry->second = flipped(cutOut(set, set.phases[placed.tile].right), placed.flips);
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
                forEachTile(layer, area, [&](const Cutout& tile, QPoint corner) { stampTile(canvas, tile, corner); });
    return canvas;
}

void MapPainter::forEachTile(const MapLayer& layer, QRect area, const std::function<void(const Cutout&, QPoint)>& draw)
{
    const TileMap& map = scenery_.map;
    const QSize cell = map.cell;
    area.translate(-layer.offset);
    QRect reach = area; // Holds the bottom left corner of every cell whose tile may show.
    for (int set = 0; set < map.tileSets.size(); ++set) {
        const QSize size = scenery_.tileSets.at(set).size;
        const int side = std::max(size.width(), size.height());
        reach |= area.adjusted(-side, 0, 0, side).translated(-map.tileSets[set].offset);
    }
    const QRect cells = layer.cells.rect()
                        & QRect(QPoint(reach.left() / cell.width(), reach.top() / cell.height()),
                                QPoint(reach.right() / cell.width(), reach.bottom() / cell.height()));
    const bool upwards = map.order == DrawOrder::RightUp || map.order == DrawOrder::LeftUp;
    const bool leftwards = map.order == DrawOrder::LeftDown || map.order == DrawOrder::LeftUp;
    for (int row = 0; row < cells.height(); ++row) {
        const int y = upwards ? cells.bottom() - row : cells.top() + row;
        for (int column = 0; column < cells.width(); ++column) {
            const int x = leftwards ? cells.right() - column : cells.left() + column;
            if (const PlacedTile placed = layer.cells.at(x, y); !placed.isEmpty()) {
                const Cutout& picture = tile(placed);
                const QPoint corner(x * cell.width(), (y + 1) * cell.height() - picture.graphic.height());
                draw(picture, corner + map.tileSets[placed.set].offset - area.topLeft());
            }
        }
    }
}

} // namespace filma
