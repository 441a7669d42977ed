#include "core/machine/Screen.h"

#include <cstring>

namespace filma {
namespace {

using PenTable = std::array<std::array<Pen, 8>, 256>;

/// The pens in each byte, from left to right.
const PenTable& penTable(MachineId id)
{
    static const auto tables = [] {
        std::vector<PenTable> all(machines().size());
        for (const Machine& machine : machines())
            for (int byte = 0; byte < 256; ++byte)
                for (int position = 0; position < machine.pixelsPerByte; ++position)
                    all[int(machine.id)][byte][position] = machine.penAt(Byte(byte), position);
        return all;
    }();
    return tables[int(id)];
}

void unpackLine(const Screen& screen, int y, Pen* pens)
{
    const Machine& machine = machineOf(screen.machine);
    const PenTable& table = penTable(screen.machine);
    const Byte* line = &screen.bytes[machine.lineOffset(y)];
    std::array<Pen, 648> wide; // Room for each byte to write eight pens, which is one machine word.
    for (int column = 0; column < machine.columns; ++column)
        std::memcpy(&wide[column * machine.pixelsPerByte], table[line[column]].data(), 8);
    std::memcpy(pens, wide.data(), machine.screen.width());
}

} // namespace

Screen Screen::blank(MachineId machine, const Inks& inks)
{
    Screen screen{machine, Bytes(machineOf(machine).screenBytes)};
    if (machineOf(machine).hasAttributes())
        std::fill(screen.bytes.begin() + machineOf(machine).screenMap.attributesOffset, screen.bytes.end(),
                  Attribute::of(inks));
    return screen;
}

Grid<Pen> Screen::pens() const
{
    Grid<Pen> grid(machineOf(machine).screen, 0);
    for (int y = 0; y < grid.height(); ++y)
        unpackLine(*this, y, grid.editRow(y).data());
    return grid;
}

Grid<Byte> Screen::attributes() const
{
    if (!machineOf(machine).hasAttributes())
        return {};
    Grid<Byte> grid(machineOf(machine).screen / Attribute::kCell, 0);
    std::ranges::copy(ByteSpan(bytes).subspan(machineOf(machine).screenMap.attributesOffset), grid.editCells().begin());
    return grid;
}

QImage imageOf(const Screen& screen, const Inks& inks, bool flashed)
{
    const Machine& machine = machineOf(screen.machine);
    QImage image(machine.screen, QImage::Format_Indexed8);
    QList<QRgb> colours(machine.hasAttributes() ? colourCount(machine) : machine.pens);
    for (int index = 0; index < colours.size(); ++index)
        colours[index] = rgbOf(machine, machine.hasAttributes() ? index : inks[index]);
    image.setColorTable(colours);

    const Grid<Byte> attributes = screen.attributes();
    for (int y = 0; y < image.height(); ++y) {
        Byte* pixel = image.scanLine(y);
        unpackLine(screen, y, pixel);
        for (int column = 0; column < attributes.width(); ++column) {
            const Byte attribute = attributes.at(column, y / Attribute::kCell);
            const Byte paper = Attribute::colour(attribute, 0, flashed);
            const Byte ink = Attribute::colour(attribute, 1, flashed);
            for (int x = 0; x < Attribute::kCell; ++x, ++pixel)
                *pixel = *pixel ? ink : paper;
        }
    }
    return image;
}

} // namespace filma
