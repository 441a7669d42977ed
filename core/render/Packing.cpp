#include "core/render/Packing.h"

#include "core/base/Error.h"
#include "core/machine/Palette.h"

namespace filma {
namespace {

/// Packs whole bytes of pixels, given the bits of each value as a byte's leftmost pixel.
template <int pixelsPerByte, class T>
void packPixels(std::span<const T> pixels, const std::array<Byte, 16>& leftmost, Bytes& bytes)
{
    bytes.resize(pixels.size() / pixelsPerByte);
    const T* pixel = pixels.data();
    for (Byte& byte : bytes) {
        int bits = 0;
        for (int position = 0; position < pixelsPerByte; ++position)
            bits |= leftmost[*pixel++ & 15] >> position;
        byte = Byte(bits);
    }
}

template <class T>
Bytes packGrid(const Machine& machine, const Grid<T>& grid, QRect area, T padding, const std::array<Byte, 16>& leftmost)
{
    const Grid<T> padded = area == grid.rect() ? grid : grid.cropped(area, padding);
    const auto packer = machine.pixelsPerByte == 2   ? packPixels<2, T>
                        : machine.pixelsPerByte == 4 ? packPixels<4, T>
                                                     : packPixels<8, T>;
    Bytes bytes;
    packer(padded.cells(), leftmost, bytes);
    return bytes;
}

/// The bits of an attribute that decide how `pen` looks. Black is the same whether it is bright or not.
Byte bitsThatShow(Byte attribute, Pen pen)
{
    if (attribute & Attribute::kFlash)
        return 0xFF;
    const Byte hue = pen != 0 ? Attribute::kInk : Attribute::kPaper;
    return hue | Attribute::kFlash | (attribute & hue ? Attribute::kBright : 0);
}

/// `attribute`, changed so that the pixels in `area` keep their colours; absent if no attribute can do that.
std::optional<Byte> attributeKeeping(const Cutout& cutout, QRect area, Byte attribute)
{
    Byte settled = 0;
    for (int y = area.top(); y <= area.bottom(); ++y) {
        for (int x = area.left(); x <= area.right(); ++x) {
            const Pen pen = cutout.graphic.at(x, y);
            if (pen == 0 && cutout.mask.at(x, y))
                continue;
            const Byte own = cutout.attributes.at(x / Attribute::kCell, y / Attribute::kCell);
            const Byte needed = bitsThatShow(own, pen);
            if ((attribute ^ own) & needed & settled)
                return std::nullopt;
            attribute ^= (attribute ^ own) & needed;
            settled |= needed;
        }
    }
    return attribute;
}

void packAttributes(const Cutout& cutout, int shift, PackedPhase& packed)
{
    constexpr int cell = Attribute::kCell;
    const Grid<Byte>& own = cutout.attributes;
    packed.attributes = own.sampled({packed.width, own.height()}, [&](int column, int row) {
        return QPoint(qBound(0, column - (shift > cell / 2), own.width() - 1), row);
    });
    for (int row = 0; row < own.height() && shift != 0; ++row) {
        for (int column = 0; column < packed.width; ++column) {
            const QRect area = QRect(column * cell - shift, row * cell, cell, cell) & cutout.graphic.rect();
            if (const auto kept = attributeKeeping(cutout, area, packed.attributes.at(column, row)))
                packed.attributes.set(column, row, *kept);
            else
                packed.clashes = true;
        }
    }
}

} // namespace

PackedPhase pack(const Machine& machine, const Cutout& cutout, int width, int shift)
{
    std::array<Byte, 16> penBits{};
    for (int pen = 0; pen < machine.pens; ++pen)
        penBits[pen] = machine.bitsOf(Pen(pen), 0);
    const QRect area(-shift, 0, width * machine.pixelsPerByte, cutout.graphic.height());
    PackedPhase packed{width, area.height(), packGrid(machine, cutout.graphic, area, Pen(0), penBits),
                       packGrid(machine, cutout.mask, area, true, {0, penBits[machine.pens - 1]})};
    if (machine.hasAttributes() && !cutout.attributes.isNull())
        packAttributes(cutout, shift, packed);
    return packed;
}

void checkShifts(const Machine& machine, int shifts)
{
    if (shifts < 1 || machine.pixelsPerByte % shifts != 0)
        throw Error(Tr::tr("%1 shifts do not divide the %2 pixels of a byte in %3; use a power of two up to %2")
                        .arg(shifts)
                        .arg(machine.pixelsPerByte)
                        .arg(machine.title()));
}

QList<PackedPhase> packSprite(const Machine& machine, const Sprite& sprite, Copies copies)
{
    checkShifts(machine, copies.shifts);
    const int width = copies.width(machine, sprite.size.width());
    QList<PackedPhase> packed;
    for (const Facing facing : {Facing::Right, Facing::Left}) {
        if (facing == Facing::Left && !copies.mirror)
            break;
        for (const Phase& phase : sprite.phases) {
            const Cutout cutout = cutOut(sprite, phase.pose(facing));
            for (int shift = 0; shift < copies.shifts; ++shift)
                packed.append(pack(machine, cutout, width, shift * machine.pixelsPerByte / copies.shifts));
        }
    }
    return packed;
}

} // namespace filma
