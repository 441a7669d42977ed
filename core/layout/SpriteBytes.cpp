#include "core/layout/SpriteBytes.h"

#include "core/base/Error.h"
#include "core/layout/Arrangement.h"
#include "core/model/Project.h"

namespace filma {
namespace {

Arrangement arrangementFor(const Machine& machine, const Layout& layout, QSize pixels)
{
    checkSpriteLimits(pixels, 1);
    return {machine, layout, {machine.bytesFor(pixels.width()), pixels.height()}};
}

/// A byte of the pen that stands for see-through.
Byte emptyByte(const Machine& machine, const Layout& layout)
{
    Byte bits = 0;
    for (int position = 0; position < machine.pixelsPerByte && layout.mask == MaskPlace::None; ++position)
        bits |= machine.bitsOf(layout.emptyPen, position);
    return bits;
}

Byte rotatedByte(const Bytes& plane, int width, Slot slot)
{
    const Byte* row = plane.data() + slot.line * width;
    if (slot.rotation == 0)
        return row[slot.column];
    return Byte((row[wrap(slot.column - 1, width)] << 8 | row[slot.column]) >> slot.rotation);
}

// Knight Lore turns a sprite over where it lies, and keeps track of that in the top bits of its width.
constexpr Byte kUpsideDown = 0x80, kMirrored = 0x40, kFlaggedWidth = 0x0F;

Byte flipsIn(const Layout& layout, Byte width)
{
    const bool knightLore = layout.header && layout.bottomUp && layout.inverted;
    const Byte flips = width & (kUpsideDown | kMirrored);
    return knightLore && (width & kFlaggedWidth) != 0 && (width & ~kFlaggedWidth) == flips ? flips : 0;
}

/// Turns a plane back the right way.
void undoFlips(const Machine& machine, Bytes& plane, int width, Byte flips)
{
    if (flips & kUpsideDown)
        std::ranges::reverse(plane); // This also mirrors the order of each row's bytes.
    for (auto row = plane.begin(); (flips == kUpsideDown || flips == kMirrored) && row != plane.end(); row += width)
        std::reverse(row, row + width);
    for (std::size_t i = 0; (flips & kMirrored) && i < plane.size(); ++i) {
        const Byte byte = std::exchange(plane[i], 0);
        for (int position = 0; position < machine.pixelsPerByte; ++position)
            plane[i] |= machine.bitsOf(machine.penAt(byte, position), machine.pixelsPerByte - 1 - position);
    }
}

Cutout unpackPhase(const Machine& machine, const PackedPhase& packed, QSize size)
{
    Cutout cutout{{size, 0}, {size, false}, packed.attributes};
    for (int y = 0; y < size.height(); ++y) {
        const auto graphic = cutout.graphic.editRow(y);
        const auto mask = cutout.mask.editRow(y);
        for (int x = 0, index = y * packed.width; x < size.width(); ++index) {
            for (int position = 0; position < machine.pixelsPerByte && x < size.width(); ++position, ++x) {
                graphic[x] = machine.penAt(packed.graphic[index], position);
                mask[x] = machine.penAt(packed.mask[index], position) != 0;
            }
        }
    }
    return cutout;
}

} // namespace

Bytes layOut(const Machine& machine, const Inks& inks, const Layout& layout, const QList<PackedPhase>& phases)
{
    const QSize size(phases.first().width, phases.first().height);
    const Arrangement arrangement(machine, layout, size);
    const Byte empty = emptyByte(machine, layout);
    const Byte inversion = layout.inverted ? 0xFF : 0;
    const auto byteAt = [&](const PackedPhase& phase, Slot slot) -> Byte {
        switch (slot.kind) {
        case Slot::Kind::Graphic: {
            const Byte graphic = rotatedByte(phase.graphic, phase.width, slot);
            return empty ? graphic | (rotatedByte(phase.mask, phase.width, slot) & empty) : graphic;
        }
        case Slot::Kind::Mask:
            return rotatedByte(phase.mask, phase.width, slot) ^ inversion;
        case Slot::Kind::BlankGraphic:
            return empty;
        case Slot::Kind::BlankMask:
            return 0xFF ^ inversion;
        case Slot::Kind::Width:
            return Byte(phase.width);
        case Slot::Kind::Height:
            return Byte(phase.height);
        case Slot::Kind::Attribute:
            break;
        }
        return phase.attributes.valueOr({slot.column, slot.line}, Attribute::of(inks));
    };
    Bytes bytes(arrangement.bytesFor(phases.size()));
    Byte* next = bytes.data();
    arrangement.walk(int(phases.size()), [&](int index, std::span<const Slot> run) {
        const PackedPhase& phase = phases[index];
        for (const Slot slot : run)
            *next++ = byteAt(phase, slot);
    });
    return bytes;
}

qint64 laidOutSize(const Machine& machine, const Layout& layout, QSize size, qint64 phases)
{
    return arrangementFor(machine, layout, size).bytesFor(phases);
}

qint64 phasesThatFit(const Machine& machine, const Layout& layout, QSize size, qint64 bytes)
{
    return arrangementFor(machine, layout, size).phasesIn(bytes);
}

std::optional<QSize> sizeInHeader(const Machine& machine, const Layout& layout, ByteSpan bytes)
{
    const int at = layout.leadingBlanks * (layout.mask == MaskPlace::None ? 1 : 2);
    if (!layout.header || std::ssize(bytes) < at + 2)
        return std::nullopt;
    return QSize((bytes[at] - flipsIn(layout, bytes[at])) * machine.pixelsPerByte, bytes[at + 1]);
}

bool endsWithAttributes(const Machine& machine, const Layout& layout, ByteSpan bytes, QSize size, int phases)
{
    if (layout != Layout() || !machine.hasAttributes())
        return false;
    const Arrangement coloured = arrangementFor(machine, {.attributes = AttributePlace::Last}, size);
    const qint64 length = std::ssize(bytes);
    if (coloured.bytesFor(phases != 0 ? phases : coloured.phasesIn(length)) != length)
        return false;
    const qint64 stride = laidOutSize(machine, layout, size, 1);
    if (length % stride != 0)
        return true;
    // Attributes may be just as long as more phases. Read as one, they would have ink where the mask is see-through.
    const auto hasInkUnderMask = [&](ByteSpan phase) {
        return !std::ranges::equal(phase.first(stride / 2), phase.last(stride / 2),
                                   [](Byte graphic, Byte mask) { return (graphic & mask) == 0; });
    };
    return hasInkUnderMask(bytes.last(stride)) && !hasInkUnderMask(bytes.first(stride));
}

Sprite readSprite(const Machine& machine, const Layout& layout, ByteSpan bytes, QSize size, int phases,
                  const QString& name)
{
    checkSpriteLimits(size, phases);
    const Arrangement arrangement = arrangementFor(machine, layout, size);
    if (arrangement.bytesFor(phases) > std::ssize(bytes))
        throw Error(Tr::tr("this size and number of phases need %1 bytes, but there are only %2; check the layout, "
                           "the size and the offset")
                        .arg(arrangement.bytesFor(phases))
                        .arg(bytes.size()));
    const int width = machine.bytesFor(size.width());
    const Bytes plane(std::size_t(width) * size.height());
    const auto cells = layout.hasAttributes() ? Grid<Byte>(cellsFor(size), 0) : Grid<Byte>();
    std::vector<PackedPhase> packed(phases, {width, size.height(), plane, plane, cells});
    Bytes flips(phases);
    const Byte* next = bytes.data();
    arrangement.walk(phases, [&](int index, std::span<const Slot> run) {
        PackedPhase& phase = packed[index];
        for (const Slot slot : run) {
            const Byte byte = *next++;
            if (slot.kind == Slot::Kind::Width && (byte & kFlaggedWidth) == width)
                flips[index] = flipsIn(layout, byte);
            else if (slot.kind == Slot::Kind::Attribute)
                phase.attributes.set(slot.column, slot.line, byte);
            else if (slot.kind == Slot::Kind::Graphic && slot.rotation == 0)
                phase.graphic[slot.line * width + slot.column] = byte;
            else if (slot.kind == Slot::Kind::Mask && slot.rotation == 0)
                phase.mask[slot.line * width + slot.column] = layout.inverted ? Byte(~byte) : byte;
        }
    });

    const Bytes masks = layout.mask == MaskPlace::None ? maskTable(machine, layout.emptyPen) : Bytes();
    Sprite sprite = Sprite::of(name, {Picture(size, kEmpty)});
    sprite.phases.clear();
    for (PackedPhase& phase : packed) {
        for (Bytes* part : {&phase.graphic, &phase.mask})
            undoFlips(machine, *part, width, flips[sprite.phases.size()]);
        for (std::size_t i = 0; i < plane.size() && !masks.empty(); ++i) {
            phase.mask[i] = masks[phase.graphic[i]];
            phase.graphic[i] &= ~phase.mask[i];
        }
        sprite.phases.append({.right = poseOf(unpackPhase(machine, phase, size))});
        phase = {};
    }
    return sprite;
}

Bytes maskTable(const Machine& machine, Pen pen)
{
    Bytes table(256);
    for (int byte = 0; byte < 256; ++byte)
        for (int position = 0; position < machine.pixelsPerByte; ++position)
            if (machine.penAt(Byte(byte), position) == pen)
                table[byte] |= machine.bitsOf(Pen(machine.pens - 1), position);
    return table;
}

} // namespace filma
