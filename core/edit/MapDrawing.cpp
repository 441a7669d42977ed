// Drawing on a map. The tiles near the pointer are laid out as one picture, an ordinary gesture draws on that, and
// the pixels that it changes go back into the tiles.

#include "core/base/Error.h"
#include "core/base/Named.h"
#include "core/base/Sizes.h"
#include "core/edit/Gesture.h"
#include "core/edit/MapGesture.h"
#include "core/edit/Maps.h"
#include "core/edit/Shapes.h"
#include "core/edit/TileStamps.h"
#include "core/edit/Tiles.h"
#include "core/model/Overlay.h"
#include "core/model/TileFlips.h"

namespace filma {
namespace {

/// Where the tiles come from that are drawn in empty cells.
struct NewTiles {
    QString tileSet;  ///< Empty if there is none of the cells' size.
    QList<int> spare; ///< Those that are blank and in no map, which are taken before the set grows.
};

/// They go in the stamp's set, or else in one of the map's.
NewTiles newTilesFor(const Work& work, const TileStamp& stamp)
{
    QStringList names = usableStamp(work, stamp).tileSets + namesOf(currentMap(work).tileSets);
    names.removeIf([&](const QString& name) {
        const Sprite& set = work.project.spriteNamed(name);
        return set.size != currentMap(work).cell || set.isFont();
    });
    if (names.isEmpty())
        return {};
    // Tile 0 stays blank, because an exported map has its number in the empty cells.
    const Sprite& set = work.project.spriteNamed(names.first());
    QList<int> spare = set.sequence().sliced(1);
    spare.removeIf([&, blank = blankPhaseOf(set)](int tile) { return set.phases[tile] != blank; });
    if (!spare.isEmpty())
        spare.removeIf([uses = tileUses(work.project, set)](int tile) { return uses[tile] > 0; });
    return {set.name, spare};
}

void placeNewTile(Work& work, QPoint cell, const NewTiles& tiles)
{
    const int index = work.project.indexOf(tiles.tileSet);
    if (index < 0)
        throw Error(Tr::tr("This cell is empty, and no tile set of its size can take a new tile. Add one first."));
    Sprite& set = work.project.sprites[index];
    const Phase blank = blankPhaseOf(set);
    const auto spare = std::ranges::find(tiles.spare, blank, [&](int tile) { return set.phases.at(tile); });
    const int tile = spare == tiles.spare.end() ? int(set.phases.size()) : *spare;
    if (tile == set.phases.size()) {
        checkSpriteLimits(set.size, tile + 1, set.layers.size());
        set.phases.append(blank);
    }
    const PlacedTile placed = adoptStamp(work, stampFromSheet(set, {tile})).at(0, 0);
    editMapCells(work).set(cell, placed);
}

/// Part of the current layer as the only sprite of a project of its own.
class Mosaic {
public:
    /// `area` is in the layer's pixels. If `flat`, it shows each tile's visible layers, and not the one to draw on.
    Mosaic(Work work, QRect area, bool flat)
        : work_(std::move(work))
        , area_(area)
        , pose_{.cels = {Picture(area.size(), kEmpty)}, .touchUps = {area.size(), Touch::None}}
    {
        forEachCell([&](QPoint cell) { takeTile(cell, flat); });
    }

    [[nodiscard]] QRect area() const { return area_; }

    [[nodiscard]] Work picture() const
    {
        Sprite sprite = Sprite::of({}, pose_.cels);
        sprite.phases.first().right = pose_;
        Project project = Project::of(work_.project.machineId, {sprite});
        project.inks() = work_.inks();
        return {project, Cursor().onSprite(project, 0)};
    }

    /// The work in which the tiles have what `drawn` has changed.
    [[nodiscard]] Work withChanges(const Pose& drawn, const NewTiles& newTiles) const
    {
        Work work = work_;
        forEachCell([&](QPoint cell) { changeTile(work, cell, drawn, newTiles); });
        return work;
    }

private:
    [[nodiscard]] QRect pixelsOf(QPoint cell) const { return pixelsOfCells({cell, cell}, currentMap(work_).cell); }

    void forEachCell(const auto& visit) const
    {
        const TileMap& map = currentMap(work_);
        const QRect cells = cellsTouchedBy(area_ & QRect({}, map.pixels()), map.cell);
        for (int y = cells.top(); y <= cells.bottom(); ++y)
            for (int x = cells.left(); x <= cells.right(); ++x)
                visit(QPoint(x, y));
    }

    /// Calls `visit` with each pixel of the mosaic that a cell's tile covers, and the tile's own pixel there.
    void forEachPixel(const Work& work, QPoint cell, QSize tile, const auto& visit) const
    {
        const PlacedTile placed = currentMapLayer(work).cells.at(cell);
        const QSize size = flippedSize(tile, placed.flips);
        const QPoint corner =
            pixelsOf(cell).bottomLeft() + QPoint(0, 1 - size.height()) + currentMap(work).tileSets[placed.set].offset;
        const QRect shown = QRect(corner, size) & pixelsOf(cell) & area_;
        for (int y = shown.top(); y <= shown.bottom(); ++y)
            for (int x = shown.left(); x <= shown.right(); ++x)
                visit(QPoint(x, y) - area_.topLeft(), unflipped(QPoint(x, y) - corner, tile, placed.flips));
    }

    /// On the tile that a cell shows, and on the layer of its set that is drawn on.
    [[nodiscard]] static Cursor cursorOn(const Work& work, QPoint cell)
    {
        const PlacedTile placed = currentMapLayer(work).cells.at(cell);
        const int set = work.project.indexOf(currentMap(work).tileSets[placed.set].name);
        const int layer = set == work.cursor.sprite ? work.cursor.layer : Cursor().onSprite(work.project, set).layer;
        return {.sprite = set, .phase = placed.tile, .layer = layer};
    }

    [[nodiscard]] static QPoint colourCell(QPoint pixel)
    {
        return {pixel.x() / Attribute::kCell, pixel.y() / Attribute::kCell};
    }

    void takeTile(QPoint cell, bool flat)
    {
        if (currentMapLayer(work_).cells.at(cell).isEmpty())
            return;
        const Cursor at = cursorOn(work_, cell);
        const Sprite& set = std::as_const(work_).project.sprites[at.sprite];
        const Pose& tile = set.phases[at.phase].right;
        Picture pens = tile.cels[at.layer];
        for (int layer = 0; flat && layer < tile.cels.size(); ++layer)
            if (set.layers[layer].visible)
                pens = overlaid(pens, tile.cels[layer]);
        if (!tile.attributes.isNull() && pose_.attributes.isNull())
            pose_.attributes = {cellsFor(area_.size()), work_.plainColours()};
        Picture& cel = pose_.cels.first();
        forEachPixel(work_, cell, set.size, [&](QPoint here, QPoint own) {
            cel.set(here, pens.at(own));
            if (!tile.touchUps.isNull())
                pose_.touchUps.set(here, tile.touchUps.at(own));
            if (!tile.attributes.isNull())
                pose_.attributes.set(colourCell(here), tile.attributes.at(colourCell(own)));
        });
    }

    [[nodiscard]] bool differs(const Pose& drawn, QRect pixels) const
    {
        const auto inRows = [](const auto& a, const auto& b, QRect part) {
            for (int y = part.top(); y <= part.bottom(); ++y)
                if (!std::ranges::equal(a.row(y).subspan(part.left(), part.width()),
                                        b.row(y).subspan(part.left(), part.width())))
                    return true;
            return false;
        };
        const QRect cells(colourCell(pixels.topLeft()), colourCell(pixels.bottomRight()));
        const Byte plain = work_.plainColours();
        return inRows(pose_.cels.first(), drawn.cels.first(), pixels)
               || (drawn.touchUps.isNull() ? !pose_.touchUps.cropped(pixels, {}).isAll(Touch::None)
                                           : inRows(pose_.touchUps, drawn.touchUps, pixels))
               || (!drawn.attributes.isNull()
                   && pose_.attributes.cropped(cells, plain) != drawn.attributes.cropped(cells, plain));
    }

    void changeTile(Work& work, QPoint cell, const Pose& drawn, const NewTiles& newTiles) const
    {
        if (!differs(drawn, (pixelsOf(cell) & area_).translated(-area_.topLeft())))
            return;
        if (currentMapLayer(work).cells.at(cell).isEmpty())
            placeNewTile(work, cell, newTiles);
        const Cursor at = cursorOn(work, cell);
        Work{work.project, at}.checkLayerIsEditable();
        Sprite& set = work.project.sprites[at.sprite];
        Pose& tile = set.phases[at.phase].right;
        const Byte plain = work.plainColours();
        forEachPixel(work, cell, set.size, [&](QPoint here, QPoint own) {
            if (const Pen pen = drawn.cels.first().at(here); pen != pose_.cels.first().at(here))
                tile.cels[at.layer].set(own, pen);
            if (const Touch touch = drawn.touchUps.valueOr(here, Touch::None); touch != pose_.touchUps.at(here)) {
                tile.touchUps = tile.touchUps.cropped({{}, set.size}, Touch::None);
                tile.touchUps.set(own, touch);
            }
            if (const Byte colours = drawn.attributes.valueOr(colourCell(here), plain);
                colours != pose_.attributes.valueOr(colourCell(here), plain)) {
                if (tile.attributes.isNull())
                    tile.attributes = {cellsFor(set.size), plain};
                tile.attributes.set(colourCell(own), colours);
            }
        });
        if (tile.touchUps.isAll(Touch::None))
            tile.touchUps = {};
    }

    Work work_;
    QRect area_;
    Pose pose_;
};

class MapDrawing : public MapGesture {
public:
    MapDrawing(Work work, ToolSettings tools, QPoint start, bool secondary)
        : work_(std::move(work))
        , tools_(std::move(tools))
        , tool_(infoOf(tools_.mapTool))
        , secondary_(secondary)
        , newTiles_(newTilesFor(work_, tools_.tileStamp))
        , offset_(currentMapLayer(work_).offset)
        , start_(start - offset_)
        , end_(start_)
        , mosaic_(work_, areaFor({start_, start_}), tool_.tool == Tool::Picker)
        , gesture_(startedGesture())
    {
        if (tool_.tool != Tool::Picker)
            std::ignore = editMapCells(work_);
    }

    void moveTo(MapPoint point, Qt::KeyboardModifiers modifiers) override
    {
        const QPoint to = point.pixel - offset_;
        if (tool_.marks == ToolInfo::Marks::Stroke)
            strokeTo(to);
        else if (tool_.marks != ToolInfo::Marks::Flood)
            reach(to, modifiers);
        gesture_.moveTo(end_ - mosaic_.area().topLeft(), modifiers);
    }

    [[nodiscard]] Work result() const override
    {
        return tool_.tool == Tool::Picker ? work_ : mosaic_.withChanges(gesture_.result().pose(), newTiles_);
    }

    [[nodiscard]] ToolSettings picked(ToolSettings tools) const override { return gesture_.picked(std::move(tools)); }
    [[nodiscard]] QString label() const override { return tool_.title; }

private:
    static constexpr int kRoom = 40;     ///< How far the pointer goes before it needs another mosaic.
    static constexpr int kLongest = 640; ///< Of a shape's side.

    /// What the brush covers while it is within `points`.
    [[nodiscard]] QRect covered(QRect points) const
    {
        const QSize brush = tools_.brush(work_.project.machine().pixelShape).size();
        return points.adjusted(-brush.width(), -brush.height(), brush.width(), brush.height());
    }

    /// A fill stays in its cell. Other areas are whole squares of 8 pixels, for the colours and the dither patterns.
    [[nodiscard]] QRect areaFor(QRect points) const
    {
        const auto wholeCells = [](QRect pixels, QSize cell) {
            return pixelsOfCells(cellsTouchedBy(pixels, cell), cell);
        };
        if (tool_.marks == ToolInfo::Marks::Flood)
            return wholeCells({points.topLeft(), points.topLeft()}, currentMap(work_).cell);
        return wholeCells(covered(points).adjusted(-kRoom, -kRoom, kRoom, kRoom), {Attribute::kCell, Attribute::kCell});
    }

    [[nodiscard]] Gesture startedGesture() const
    {
        ToolSettings plain = tools_;
        plain.tool = tool_.tool;
        plain.mirrorX = plain.mirrorY = plain.tiled = false;
        plain.ramp = rampOrDefault(plain.ramp, work_);
        return {mosaic_.picture(), plain, start_ - mosaic_.area().topLeft(), secondary_};
    }

    void restart(QRect points)
    {
        mosaic_ = {work_, areaFor(points), tool_.tool == Tool::Picker};
        gesture_ = startedGesture();
    }

    /// A stroke that leaves the mosaic is kept so far, and goes on in a new one.
    void strokeTo(QPoint to)
    {
        for (const QPoint point : linePoints(end_, to)) {
            if (!mosaic_.area().contains(covered({point, point}))) {
                gesture_.moveTo(end_ - mosaic_.area().topLeft());
                work_ = result();
                start_ = end_;
                restart({start_, start_});
            }
            end_ = point;
        }
    }

    /// A shape that leaves the mosaic starts again in a larger one.
    void reach(QPoint to, Qt::KeyboardModifiers modifiers)
    {
        const QPoint span = to - start_;
        end_ = start_ + QPoint(std::clamp(span.x(), -kLongest, kLongest), std::clamp(span.y(), -kLongest, kLongest));
        QRect points = QRect::span(start_, end_);
        if (const QSize shape = work_.project.machine().pixelShape; modifiers & Qt::ShiftModifier)
            points |= QRect::span(
                start_, (tool_.marks == ToolInfo::Marks::Line ? snappedLineEnd : squaredCorner)(start_, end_, shape));
        if (!mosaic_.area().contains(covered(points)))
            restart(points);
    }

    Work work_;
    ToolSettings tools_;
    ToolInfo tool_;
    bool secondary_;
    NewTiles newTiles_;
    QPoint offset_; ///< The layer's. The other points are in its own pixels.
    QPoint start_;
    QPoint end_;
    Mosaic mosaic_;
    Gesture gesture_;
};

} // namespace

std::unique_ptr<MapGesture> drawOnMap(const Work& work, const ToolSettings& tools, MapPoint start, bool secondary)
{
    return std::make_unique<MapDrawing>(work, tools, start.pixel, secondary);
}

} // namespace filma
