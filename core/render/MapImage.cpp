#include "core/render/MapImage.h"

#include "core/base/Sizes.h"
#include "core/model/TileFlips.h"

#include <bit>
#include <cstring>
#include <numeric>

namespace filma {
namespace {

/// Whether they differ only in the cells of their layers and the drawings of their tiles.
bool areLaidOutAlike(const TiledScenery& a, const TiledScenery& b)
{
    const auto ofLayer = [](const MapLayer& layer) { return std::tie(layer.visible, layer.front, layer.offset); };
    const auto ofSet = [](const Sprite& set) { return std::tie(set.size, set.layers, set.maskRule); };
    return a.map.size == b.map.size && a.map.cell == b.map.cell && a.map.order == b.map.order
           && a.map.tileSets == b.map.tileSets && std::ranges::equal(a.map.layers, b.map.layers, {}, ofLayer, ofLayer)
           && std::ranges::equal(a.tileSets, b.tileSets, {}, ofSet, ofSet);
}

} // namespace

QRect MapImage::show(const TiledScenery& scenery, const Style& style, QRect area)
{
    constexpr std::size_t kSpareLooks = 4096;
    const TiledScenery before = painter_ ? painter_->scenery() : TiledScenery();
    painter_.emplace(scenery, style.plain);
    ++turn_;
    changed_ = {};
    if (style_ != style || !areLaidOutAlike(before, scenery) || looks_.size() > 2 * shown_.cells().size() + kSpareLooks)
        startAfresh(scenery, style);
    const bool redrawn = markStaleLooks(before);

    if (const QRect blocks = cellsTouchedBy(area & QRect({}, scenery.map.pixels()), blockPixels_); blocks != blocks_) {
        blocks_ = blocks;
        shown_ = {blocks.size(), -1};
        image_ = QImage(blocks.width() * lookSize_.width(), blocks.height() * lookSize_.height(),
                        style.clear ? QImage::Format_ARGB32_Premultiplied : QImage::Format_RGB32);
        lookUp(blocks);
    } else if (!blocks.isEmpty()) {
        followCells(before);
        if (redrawn)
            followLooks();
    }
    return pixelsOf(changed_);
}

void MapImage::startAfresh(const TiledScenery& scenery, const Style& style)
{
    // Where there are attributes, a block holds whole cells of them too.
    const QSize cell = scenery.map.cell;
    const int whole = style.plain ? Attribute::kCell : 1;
    style_ = style;
    blockPixels_ = {std::lcm(cell.width(), whole), std::lcm(cell.height(), whole)};
    blockCells_ = overEach(blockPixels_, cell);
    lookSize_ = QSizeF(blockPixels_.width() * style.scale.width(), blockPixels_.height() * style.scale.height())
                    .toSize()
                    .expandedTo({1, 1})
                    .boundedTo(blockPixels_);
    findSources(scenery);
    lookOf_.clear();
    looks_.clear();
    lookPixels_.clear();
    blocks_ = {};
}

void MapImage::findSources(const TiledScenery& scenery)
{
    const TileMap& map = scenery.map;
    std::map<std::tuple<int, int, int>, Source> found;
    for (int layer = 0; layer < map.layers.size(); ++layer) {
        for (int kind = 0; kind < 2 * map.tileSets.size() && map.layers[layer].visible; ++kind) {
            const QSize size = flippedSize(scenery.tileSets[kind / 2].size, kind % 2 ? PlacedTile::kDiagonal : 0);
            const QRect tile(map.layers[layer].offset + map.tileSets[kind / 2].offset
                                 + QPoint(0, map.cell.height() - size.height()),
                             size);
            // These are the places of a cell's corner from which its tile overlaps the block.
            const QRect corners(-tile.bottomRight(), QRect({}, blockPixels_).bottomRight() - tile.topLeft());
            const QRect cells =
                cellsTouchedBy(corners.adjusted(map.cell.width() - 1, map.cell.height() - 1, 0, 0), map.cell);
            for (int y = cells.top(); y <= cells.bottom(); ++y)
                for (int x = cells.left(); x <= cells.right(); ++x)
                    found.try_emplace({layer, y, x}, Source{layer, {x, y}}).first->second.reaches.set(kind);
        }
    }
    sources_.clear();
    for (const auto& [place, source] : found)
        sources_.push_back(source);
}

bool MapImage::markStaleLooks(const TiledScenery& before)
{
    const QList<Sprite>& sets = painter_->scenery().tileSets;
    if (looks_.empty() || sets == before.tileSets)
        return false;
    std::vector<std::vector<bool>> kept(sets.size());
    for (int set = 0; set < sets.size(); ++set)
        std::transform(sets[set].phases.begin(),
                       sets[set].phases.begin() + std::min(sets[set].phases.size(), before.tileSets[set].phases.size()),
                       before.tileSets[set].phases.begin(), std::back_inserter(kept[set]), std::equal_to());
    const auto isRedrawn = [&](char32_t code) {
        const auto placed = std::bit_cast<PlacedTile>(code);
        return !placed.isEmpty() && (placed.tile >= kept[placed.set].size() || !kept[placed.set][placed.tile]);
    };
    for (const auto& [tiles, look] : lookOf_)
        looks_[look].stale |= std::ranges::any_of(tiles, isRedrawn);
    return true;
}

void MapImage::followCells(const TiledScenery& before)
{
    const QList<MapLayer>& layers = painter_->scenery().map.layers;
    const QRect firstCells(QPoint(blocks_.left() * blockCells_.width(), blocks_.top() * blockCells_.height()),
                           QPoint(blocks_.right() * blockCells_.width(), blocks_.bottom() * blockCells_.height()));
    for (int layer = 0; layer < layers.size(); ++layer) {
        const TileGrid& was = before.map.layers[layer].cells;
        const TileGrid& is = layers[layer].cells;
        if (was.cells().data() == is.cells().data())
            continue;
        QRect reach;
        for (const Source& source : sources_)
            if (source.layer == layer)
                reach |= QRect(source.cell, source.cell);
        const QRect seen =
            QRect(firstCells.topLeft() + reach.topLeft(), firstCells.bottomRight() + reach.bottomRight()) & is.rect();
        for (int y = seen.top(); y <= seen.bottom() && !reach.isNull(); ++y) {
            const auto a = was.row(y).subspan(seen.left(), seen.width());
            const auto b = is.row(y).subspan(seen.left(), seen.width());
            if (std::memcmp(a.data(), b.data(), a.size_bytes()) == 0)
                continue;
            for (auto run = a.begin(); run != a.end();) {
                const auto [first, other] = std::mismatch(run, a.end(), b.begin() + (run - a.begin()));
                run = std::mismatch(first, a.end(), other, std::not_equal_to()).first;
                const QRect cells(seen.left() + int(first - a.begin()), y, int(run - first), 1);
                if (!cells.isEmpty())
                    lookUp(
                        blocks_
                        & cellsTouchedBy({cells.topLeft() - reach.bottomRight(), cells.bottomRight() - reach.topLeft()},
                                         blockCells_));
            }
        }
    }
}

void MapImage::followLooks()
{
    for (int y = 0; y < shown_.height(); ++y) {
        const auto row = shown_.row(y);
        for (int x = 0; x < shown_.width(); ++x)
            if (const Look look = looks_[row[x]]; look.stale || look.painted == turn_)
                put(row[x], blocks_.topLeft() + QPoint(x, y));
    }
}

void MapImage::lookUp(QRect blocks)
{
    const QList<MapLayer>& layers = painter_->scenery().map.layers;
    std::u32string tiles(sources_.size(), 0);
    int look = -1;
    for (int y = blocks.top(); y <= blocks.bottom(); ++y) {
        for (int x = blocks.left(); x <= blocks.right(); ++x) {
            const QPoint first(x * blockCells_.width(), y * blockCells_.height());
            for (std::size_t index = 0; index < tiles.size(); ++index) {
                const Source& source = sources_[index];
                const PlacedTile placed = layers[source.layer].cells.valueOr(first + source.cell, {});
                const bool shows = source.reaches[2 * placed.set + bool(placed.flips & PlacedTile::kDiagonal)];
                const auto code = std::bit_cast<char32_t>(shows ? placed : PlacedTile());
                if (std::exchange(tiles[index], code) != code)
                    look = -1; // Otherwise it is the last block's again.
            }
            if (look < 0)
                look = lookOf_.try_emplace(tiles, int(looks_.size())).first->second;
            if (look == int(looks_.size()))
                looks_.emplace_back();
            if (shown_.at(x - blocks_.left(), y - blocks_.top()) != look)
                put(look, {x, y});
        }
    }
}

void MapImage::paintLook(int look, QPoint block)
{
    Cutout cutout = painter_->paint(pixelsOf({block, block}));
    if (style_->clear) {
        const auto pens = cutout.graphic.editCells();
        std::ranges::transform(pens, cutout.mask.cells(), pens.begin(),
                               [](Pen pen, bool seeThrough) { return seeThrough && pen == 0 ? kEmpty : pen; });
    }
    const QImage image = style_->colouring.image(cutout.graphic, cutout.attributes)
                             .scaled(lookSize_, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    const std::size_t count = std::size_t(lookSize_.width()) * lookSize_.height();
    lookPixels_.resize(looks_.size() * count);
    std::memcpy(&lookPixels_[look * count], image.constBits(), count * sizeof(QRgb));
    looks_[look] = {false, turn_};
}

void MapImage::put(int look, QPoint block)
{
    if (looks_[look].stale)
        paintLook(look, block);
    const QPoint at = block - blocks_.topLeft();
    const auto [width, height] = std::pair<qsizetype, qsizetype>(lookSize_.width(), lookSize_.height());
    QRgb* corner = reinterpret_cast<QRgb*>(image_.scanLine(int(at.y() * height))) + at.x() * width;
    const qsizetype stride = shown_.width() * width;
    for (int y = 0; y < height; ++y)
        std::copy_n(&lookPixels_[(look * height + y) * width], width, corner + y * stride);
    shown_.set(at, look);
    if (!changed_.contains(block))
        changed_ |= QRect(block, block);
}

QRect MapImage::pixelsOf(QRect blocks) const
{
    return pixelsOfCells(blocks, blockPixels_);
}

} // namespace filma
