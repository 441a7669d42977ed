#include "core/pipeline/import/SwatchBook.h"

namespace filma {

Swatch& Swatch::operator+=(const Swatch& other)
{
    pixels += other.pixels;
    onBorder += other.onBorder;
    onCorners += other.onCorners;
    masked += other.masked;
    return *this;
}

SwatchBook::SwatchBook(const Machine& machine, const QList<QRgb>& exact)
    : machine_(machine)
    , exact_(exact)
{
}

Byte SwatchBook::find(Key key, bool mayRound)
{
    int at = slotOf(key);
    for (; slots_[at].key != Slot().key; at = (at + 1) % int(slots_.size()))
        if (slots_[at].key == key)
            return slots_[at].number;
    const Swatch swatch{QRgb(key), int(key >> 32) - 1};
    if (mayRound && swatches_.size() >= kExact) {
        rounded_ = true;
        const QRgb near =
            exact_.contains(swatch.rgb) ? swatch.rgb : rgbOf(machine_, nearestColour(machine_, swatch.rgb));
        return find(swatch.isClear() ? 0 : near, false);
    }
    slots_[at] = {key, Byte(swatches_.size())};
    swatches_.push_back(swatch);
    return slots_[at].number;
}

Grid<Byte> SwatchBook::read(const QImage& image, QRect area)
{
    Grid<Byte> numbers(area.size(), 0);
    Byte* next = numbers.editCells().data();
    const auto readRows = [&](auto keyAt) {
        for (int y = area.top(); y <= area.bottom(); ++y) {
            const Byte* line = image.scanLine(y);
            for (int x = area.left(); x <= area.right(); ++x) {
                const Key key = keyAt(line, x);
                const Slot& slot = slots_[slotOf(key)];
                *next++ = slot.key == key ? slot.number : find(key);
            }
        }
    };
    if (image.depth() == 8) {
        const QList<QRgb> table = image.colorTable();
        readRows([&](const Byte* line, int x) { return Key(line[x] + 1) << 32 | table.value(line[x], qRgb(0, 0, 0)); });
    } else {
        readRows([](const Byte* line, int x) {
            const QRgb rgb = reinterpret_cast<const QRgb*>(line)[x];
            return Key(rgb * (qAlpha(rgb) != 0));
        });
    }
    return numbers;
}

void SwatchBook::count(const Grid<Byte>& numbers, const Grid<bool>& mask)
{
    Swatch* swatch = swatches_.data();
    const auto cells = numbers.cells();
    for (const Byte number : cells)
        ++swatch[number].pixels;
    for (int y = 0; y < numbers.height(); ++y) {
        const int stride = y == 0 || y == numbers.height() - 1 ? 1 : qMax(1, numbers.width() - 1);
        for (int x = 0; x < numbers.width(); x += stride)
            ++swatch[numbers.at(x, y)].onBorder;
    }
    for (const int y : {0, numbers.height() - 1})
        for (const int x : {0, numbers.width() - 1})
            ++swatch[numbers.at(x, y)].onCorners;
    for (std::size_t i = 0; i < mask.cells().size(); ++i)
        swatch[cells[i]].masked += mask.cells()[i];
}

} // namespace filma
