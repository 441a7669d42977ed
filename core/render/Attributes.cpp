#include "core/render/Attributes.h"

namespace filma {

Grid<Byte> attributesUpTo(const PackedPhase& copy, int pixels)
{
    if (copy.attributes.isNull())
        return {};
    return copy.attributes.cropped({0, 0, divideUp(pixels, Attribute::kCell), copy.attributes.height()}, 0);
}

void colourCells(Screen& screen, const Grid<Byte>& attributes, int column, int line, int height)
{
    constexpr int kCell = Attribute::kCell;
    const Machine& machine = machineOf(screen.machine);
    const int columns = std::min(attributes.width(), machine.columns - column);
    const int bottom = std::min(line + height, machine.screen.height());
    for (int row = std::max(0, line) / kCell; row * kCell < bottom; ++row) {
        const int nearest = std::min(std::max(0, row * kCell + kCell / 2 - line) / kCell, attributes.height() - 1);
        for (int x = std::max(0, -column); x < columns; ++x)
            screen.attributeAt(column + x, row) = attributes.at(x, nearest);
    }
}

} // namespace filma
