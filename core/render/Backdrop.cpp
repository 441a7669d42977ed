#include "core/render/Backdrop.h"

#include "core/base/Tr.h"
#include "core/render/Packing.h"
#include "core/render/RoomPainter.h"

namespace filma {
namespace {

constexpr std::array<QPoint, 6> kSkyStars{{{9, 4}, {38, 21}, {61, 11}, {90, 29}, {113, 16}, {141, 25}}};

bool isMortar(int x, int y)
{
    return y % 4 == 3 || (x + y / 4 * 8) % 16 >= 14;
}

/// Pens 0 to 3.
int patternPen(Pattern pattern, int x, int y)
{
    switch (pattern) {
    case Pattern::Bricks:
        return isMortar(x, y) || (y % 4 > 0 && (x + y) % 2) ? 0 : 3;
    case Pattern::Checks:
        return (x / 4 + y / 4) % 2 * 2;
    case Pattern::Diagonals:
        return std::array{3, 3, 0, 0, 2, 0, 0, 0}[(x + y) % 8];
    case Pattern::Weave:
        return (x / 4 + y / 4) % 2 ? x % 2 * 3 : y % 2 * 2;
    case Pattern::Stars:
        return (x == 3 && y == 1) + 2 * (x == 12 && y == 6);
    case Pattern::Sky:
        return 2 * int(std::ranges::count(kSkyStars, QPoint(x, y)));
    case Pattern::Plain:
        break;
    }
    return 0;
}

} // namespace

QList<Pattern> patterns()
{
    using enum Pattern;
    return {Bricks, Checks, Diagonals, Weave, Stars, Plain, Sky};
}

QString patternTitle(Pattern pattern)
{
    return std::array{Tr::tr("Bricks"), Tr::tr("Checks"), Tr::tr("Diagonals"), Tr::tr("Weave"),
                      Tr::tr("Stars"),  Tr::tr("Plain"),  Tr::tr("Sky")}[int(pattern)];
}

Picture patternTile(const Machine& machine, Pattern pattern)
{
    Picture tile(pattern == Pattern::Sky ? QSize(160, 32) : QSize(16, 8), 0);
    for (int y = 0; y < tile.height(); ++y) {
        for (int x = 0; x < tile.width(); ++x) {
            const int pen = patternPen(pattern, x, y);
            // With one ink, filled bricks would hide the sprite, so only the mortar is drawn, dotted.
            tile.set(x, y,
                     Pen(machine.pens > 2 ? pen : (pattern == Pattern::Bricks ? isMortar(x, y) && x % 2 : pen != 0)));
        }
    }
    return tile;
}

Backdrop Backdrop::of(const Project& project, const Scene& scene)
{
    const Scenery& scenery = scene.scenery;
    const int shown = scenery.kind == Scenery::Kind::Tile      ? project.indexOf(scenery.tile)
                      : scenery.kind == Scenery::Kind::Picture ? project.indexOf(scenery.picture)
                                                               : -1;
    return {project.machineId, project.inksOf(scene), scenery, project.sprites.value(shown),
            TiledScenery::of(project, scene.scenery.kind == Scenery::Kind::Map ? scene.scenery.map : TileMap())};
}

QRect Backdrop::area() const
{
    const QSize display = machineOf(machineId).screen;
    return tiled.map.isNull() ? QRect({}, display) : tiled.map.screenArea(display, place);
}

MapPainter Backdrop::mapPainter() const
{
    return {tiled, machineOf(machineId).hasAttributes() ? std::optional(Attribute::of(inks)) : std::nullopt};
}

Cutout Backdrop::front() const
{
    const auto isInFront = [](const MapLayer& layer) { return layer.visible && layer.front; };
    return std::ranges::any_of(tiled.map.layers, isInFront) ? mapPainter().paint(area(), MapPainter::Layers::Front)
                                                            : Cutout();
}

Screen Backdrop::screen() const
{
    const Machine& machine = machineOf(machineId);
    Picture pens;
    Grid<Byte> attributes;
    if (scenery.kind == Scenery::Kind::Picture) {
        const Cutout cutout = sprite.phases.isEmpty() ? Cutout() : cutOut(sprite, sprite.phases.first().right);
        pens = cutout.graphic.cropped({QPoint(), machine.screen}, 0);
        attributes = cutout.attributes;
    } else if (tiled.map.isRoom) {
        MapPainter tiles = mapPainter();
        pens = RoomPainter(machine.screen, room(), tiles).pens();
    } else if (!tiled.map.isNull()) {
        const Cutout cutout = mapPainter().paint(area());
        pens = cutout.graphic.cropped({QPoint(), machine.screen}, 0);
        attributes = cutout.attributes;
    } else if (!sprite.phases.isEmpty()) {
        const Cutout cutout = cutOut(sprite, sprite.phases.first().right);
        pens = cutout.graphic.repeated(machine.screen);
        if (!cutout.attributes.isNull())
            attributes = cutout.attributes.repeated(cellsFor(machine.screen));
    } else {
        pens = patternTile(machine, scenery.pattern).repeated(machine.screen);
    }

    Screen screen = Screen::blank(machine.id, inks);
    const Bytes rows = pack(machine, {pens, Mask(pens.size(), false)}, machine.columns).graphic;
    for (int y = 0; y < machine.screen.height(); ++y)
        std::copy_n(&rows[y * machine.columns], machine.columns, &screen.at(0, y));
    if (machine.hasAttributes()) {
        Grid<Byte> all = screen.attributes();
        all.place(attributes, {});
        std::ranges::copy(all.cells(), &screen.attributeAt(0, 0));
    }
    return screen;
}

} // namespace filma
