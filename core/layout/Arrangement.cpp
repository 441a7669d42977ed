#include "core/layout/Arrangement.h"

#include "core/base/Error.h"

namespace filma {
namespace {

constexpr int kRowLines = 8;

void checkArrangement(const Machine& machine, const Layout& layout, QSize size)
{
    if (layout.header && (size.width() > 255 || size.height() > 255))
        throw Error(Tr::tr("a size header cannot hold %1 bytes by %2 lines; keep both under 256, or choose a layout "
                           "with no header")
                        .arg(size.width())
                        .arg(size.height()));
    if (layout.hasAttributes() && !machine.hasAttributes())
        throw Error(Tr::tr("%1 has no attributes; take them out of the layout").arg(machine.title()));
    if (layout.rotations > 1 && (machine.pixelsPerByte != 8 || size != QSize(2, 16)))
        throw Error(Tr::tr("rotated copies, as in the agd layout, need a 16×16 sprite with one bit a pixel and no "
                           "shifts; resize it or choose another layout"));
    if (8 % layout.rotations != 0)
        throw Error(Tr::tr("%1 rotations do not divide a byte; use 1, 2, 4 or 8").arg(layout.rotations));
    if (layout.mask == MaskPlace::None && layout.emptyPen >= machine.pens)
        throw Error(Tr::tr("%1 has no pen %2; choose a pen up to %3")
                        .arg(machine.title())
                        .arg(layout.emptyPen)
                        .arg(machine.pens - 1));
}

/// The layout's nested loops over one phase.
struct AxisLoops {
    const Layout& layout;
    QSize size;
    std::vector<Slot>& found;
    std::vector<int>& runEnds;
    int rotation = 0;
    std::array<int, 5> at{};

    [[nodiscard]] int lines() const { return size.height() + layout.blankLines; }
    [[nodiscard]] int columns() const { return size.width() + layout.blankColumns; }
    [[nodiscard]] int pieceBytes() const { return layout.characterBytes > 0 ? layout.characterBytes : columns(); }
    [[nodiscard]] int piecesAcross() const { return divideUp(columns(), pieceBytes()); }

    void run(std::size_t depth)
    {
        if (depth == layout.order.size())
            return addSlot();
        const Axis axis = layout.order[depth];
        const std::array counts{1, layout.mask == MaskPlace::None ? 1 : 2,
                                divideUp(lines(), kRowLines) * piecesAcross(), kRowLines, pieceBytes()};
        for (int& index = at[int(axis)] = 0; index < counts[int(axis)]; ++index)
            run(depth + 1);
        if (axis == Axis::Phase && depth > 0)
            runEnds.push_back(int(found.size()));
    }

    void addSlot()
    {
        const int row = at[int(Axis::Row)] / piecesAcross();
        const int left = at[int(Axis::Row)] % piecesAcross() * pieceBytes();
        const int line = row * kRowLines + layout.lines[at[int(Axis::Line)]];
        if (line >= lines())
            return;
        const bool backwards = layout.zigzag && at[int(Axis::Line)] % 2 == 1;
        const int column = left + (backwards ? pieceBytes() - 1 - at[int(Axis::Byte)] : at[int(Axis::Byte)]);
        const bool mask = at[int(Axis::Mask)] == (layout.mask == MaskPlace::First ? 0 : 1);
        if (line >= size.height() || column >= size.width())
            found.push_back({mask ? Slot::Kind::BlankMask : Slot::Kind::BlankGraphic});
        else
            found.push_back({mask ? Slot::Kind::Mask : Slot::Kind::Graphic, Byte(rotation), std::uint16_t(column),
                             std::uint16_t(layout.bottomUp ? size.height() - 1 - line : line)});
    }
};

void addAttributeSlots(const Layout& layout, QSize size, std::vector<Slot>& found)
{
    const int rows = divideUp(size.height(), kRowLines);
    for (int row = 0; row < rows; ++row)
        for (int column = 0; column < size.width(); ++column)
            found.push_back({Slot::Kind::Attribute, 0, std::uint16_t(column),
                             std::uint16_t(layout.bottomUp ? rows - 1 - row : row)});
}

} // namespace

Arrangement::Arrangement(const Machine& machine, const Layout& layout, QSize size)
    : apart_(layout.order.front() == Axis::Phase)
{
    checkArrangement(machine, layout, size);
    const auto endRun = [&] { runEnds_.push_back(int(slots_.size())); };
    for (int blank = 0; blank < layout.leadingBlanks; ++blank) {
        if (layout.mask == MaskPlace::First)
            slots_.push_back({Slot::Kind::BlankMask});
        slots_.push_back({Slot::Kind::BlankGraphic});
        if (layout.mask == MaskPlace::Second)
            slots_.push_back({Slot::Kind::BlankMask});
    }
    if (apart_)
        endRun();
    if (layout.header)
        slots_.insert(slots_.end(), {{Slot::Kind::Width}, {Slot::Kind::Height}});
    if (!apart_)
        endRun();
    if (layout.attributes == AttributePlace::Before)
        addAttributeSlots(layout, size, slots_);
    if (!apart_)
        endRun();
    for (int copy = 0; copy < layout.rotations; ++copy)
        AxisLoops{layout, size, slots_, runEnds_, copy * 8 / layout.rotations}.run(0);
    if (layout.attributes == AttributePlace::After)
        addAttributeSlots(layout, size, slots_);
    endRun();
    if (layout.attributes == AttributePlace::Last) {
        addAttributeSlots(layout, size, slots_);
        endRun();
    }
    once_ = runEnds_.front();
    each_ = std::ssize(slots_) - once_;
}

} // namespace filma
