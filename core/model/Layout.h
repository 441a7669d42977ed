#pragma once

#include "core/machine/Machine.h"

namespace filma {

/// One of the loops that run over a sprite's bytes.
enum class Axis {
    Phase,
    Mask, ///< Graphic and mask.
    Row,  ///< Character rows, of eight lines each.
    Line, ///< The lines of a character row.
    Byte,
};

enum class MaskPlace { None, First, Second };

/// Where a Spectrum sprite's attributes go. They are always by rows.
enum class AttributePlace {
    None,
    Before, ///< Each phase's, before its bitmap.
    After,
    Last, ///< Every phase's, after all the bitmaps.
    Auto, ///< Last for a sprite with colours of its own, in the default layout and in source text. Otherwise none.
};

/// The order in which an engine wants a sprite's bytes. The default is Filmation's: the graphic by rows, then the mask.
/// A blank is a see-through byte: 00 in the graphic and FF in the mask.
struct Layout {
    /// Outermost first. Unless Phase is, the header and the attributes are written once, around all the phases.
    std::array<Axis, 5> order{Axis::Phase, Axis::Mask, Axis::Row, Axis::Line, Axis::Byte};
    MaskPlace mask = MaskPlace::Second;
    bool inverted = false; ///< Set mask bits are solid.
    bool bottomUp = false;
    bool zigzag = false;                              ///< Every second line runs from right to left.
    std::array<int, 8> lines{0, 1, 2, 3, 4, 5, 6, 7}; ///< The order of a character row's lines.
    int leadingBlanks = 0;                            ///< Once, before the first phase.
    int blankLines = 0;                               ///< After each phase's last line.
    int blankColumns = 0;                             ///< After each phase's last column.
    bool header = false;                              ///< Width in bytes, then height.
    AttributePlace attributes = AttributePlace::Auto;
    int rotations = 1; ///< Copies of each phase, rotated right within its width by equal parts of a byte.
    Pen emptyPen = 0;  ///< With no mask, the pen that stands for see-through.

    /// Cuts each character row into characters this many bytes wide, which the Row loop then runs over. 0 for no cuts.
    int characterBytes = 0;

    /// Whether every sprite's bytes hold attributes. An export settles Auto for each sprite before it lays it out.
    [[nodiscard]] bool hasAttributes() const
    {
        return attributes != AttributePlace::None && attributes != AttributePlace::Auto;
    }

    bool operator==(const Layout&) const = default;
};

} // namespace filma
