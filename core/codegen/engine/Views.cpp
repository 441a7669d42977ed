#include "core/codegen/engine/Views.h"

#include "core/render/Packing.h"

namespace filma::engine {
namespace {

constexpr int kRowLines = 8;

/// `lines` gives the address of each line's first byte.
QList<Strip> stripsOf(int row, int columns, const auto& lines)
{
    QList<Strip> strips(columns, 0);
    Strip* strip = strips.data();
    for (int line = 0; line < kRowLines; ++line) {
        const Byte* bytes = lines(row * kRowLines + line);
        for (int column = 0; column < columns; ++column)
            strip[column] |= Strip(bytes[column]) << 8 * line;
    }
    return strips;
}

Backdrop withoutFront(Backdrop backdrop)
{
    backdrop.tiled.map.layers.removeIf([](const MapLayer& layer) { return layer.front; });
    if (backdrop.tiled.map.isNull())
        backdrop.scenery = {.pattern = Pattern::Plain};
    return backdrop;
}

Grid<Byte> flagsOf(const Backdrop& backdrop)
{
    const QRect area = backdrop.area();
    const QSize tile = backdrop.tiled.map.cell;
    Grid<Byte> flags({divideUp(area.width(), tile.width()), divideUp(area.height(), tile.height())}, 0);
    for (int y = 0; y < flags.height(); ++y)
        for (int x = 0; x < flags.width(); ++x)
            flags.set(x, y, backdrop.tiled.flagsAt(area.topLeft() + QPoint(x * tile.width(), y * tile.height())));
    return flags.isAll(0) ? Grid<Byte>() : flags;
}

} // namespace

Backdrop narrowed(Backdrop backdrop, int columns)
{
    const Machine& machine = machineOf(backdrop.machineId);
    if (TileMap& map = backdrop.tiled.map; !map.isNull())
        map.screen = map.screenCells({columns * machine.pixelsPerByte, machine.screen.height()});
    return backdrop;
}

View viewOf(const Backdrop& backdrop, int columns)
{
    const Machine& machine = machineOf(backdrop.machineId);
    const Cutout front = backdrop.front();
    const bool hasFront = !front.graphic.isNull();
    // The front layer is drawn over whatever is painted, so the strips behind it need not differ by it.
    const Screen back = hasFront ? withoutFront(backdrop).screen() : backdrop.screen();
    const QRect whole({}, machine.screen);
    const PackedPhase over =
        hasFront ? pack(machine, {front.graphic.cropped(whole, 0), front.mask.cropped(whole, true)}, machine.columns)
                 : PackedPhase();

    View view;
    for (int row = 0; row < machine.screen.height() / kRowLines; ++row) {
        StripRow strips{stripsOf(row, columns, [&](int line) { return &back.bytes[machine.lineOffset(line)]; })};
        if (hasFront) {
            const auto masks = stripsOf(row, columns, [&](int line) { return &over.mask[line * over.width]; });
            const auto graphics = stripsOf(row, columns, [&](int line) { return &over.graphic[line * over.width]; });
            for (int column = 0; column < columns; ++column) {
                strips.fronts.append({masks[column], graphics[column]});
                if (masks[column] == 0)
                    strips.backs[column] = graphics[column];
            }
        }
        view.rows.append(strips);
    }
    if (machine.hasAttributes())
        view.attributes = (hasFront ? backdrop.screen() : back).attributes();
    if (!backdrop.tiled.map.isNull()) {
        view.tile = backdrop.tiled.map.cell;
        view.area = backdrop.area().size().boundedTo({columns * machine.pixelsPerByte, machine.screen.height()});
        view.flags = flagsOf(backdrop);
    }
    return view;
}

} // namespace filma::engine
