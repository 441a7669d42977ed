#pragma once

#include "core/machine/Machine.h"

#include <QRgb>

namespace filma {

/// The colour number of each pen. On the CPC they are firmware numbers, 0 to 26. On the Spectrum they are
/// the paper and then the ink of cells with no attribute of their own, 0 to 7, plus 8 for bright.
using Inks = QList<int>;

[[nodiscard]] Inks defaultInks(const Machine& machine);

/// With another colour in one pen. Where there are attributes, ink and paper are bright or not together.
[[nodiscard]] Inks withInk(const Machine& machine, Inks inks, Pen pen, int colour);

[[nodiscard]] int colourCount(const Machine& machine);
[[nodiscard]] QRgb rgbOf(const Machine& machine, int colour);
[[nodiscard]] QString colourName(const Machine& machine, int colour);
[[nodiscard]] bool haveSameColours(const Machine& a, const Machine& b);

/// The colour that another tool meant by `rgb`, whatever levels it writes.
[[nodiscard]] int nearestColour(const Machine& machine, QRgb rgb);

/// 9 × green + 3 × red + blue, each rounded to 0, 1 or 2. It tells kinds of colour apart on any machine.
[[nodiscard]] int roughColour(QRgb rgb);

/// How different two colours look.
[[nodiscard]] int colourDistance(QRgb a, QRgb b);

/// The Gate Array's number, 0 to 31, for a CPC firmware colour.
[[nodiscard]] int hardwareColour(int firmware);

/// The firmware colour of any of the Gate Array's 32 numbers.
[[nodiscard]] int firmwareColour(int hardware);

/// How a green monitor shows a colour.
[[nodiscard]] QRgb onGreenMonitor(QRgb rgb);

/// A Spectrum cell's colours.
struct Attribute {
    static constexpr Byte kInk = 0x07, kPaper = 0x38, kBright = 0x40, kFlash = 0x80;
    static constexpr int kCell = 8;         ///< Pixels along a side.
    static constexpr int kFlashFrames = 16; ///< Frames between swaps.

    /// A machine whose colours are those that attributes number.
    [[nodiscard]] static const Machine& machine();

    /// The attribute that a project's inks stand for.
    [[nodiscard]] static Byte of(const Inks& inks)
    {
        return Byte((inks[1] & 7) | (inks[0] & 7) << 3 | ((inks[0] | inks[1]) & 8 ? kBright : 0));
    }

    /// The colour number that `pen` shows as. A flashing cell trades ink and paper while `flashed`.
    [[nodiscard]] static int colour(Byte attribute, Pen pen, bool flashed = false)
    {
        const bool ink = (pen != 0) != (flashed && (attribute & kFlash));
        return (ink ? attribute & 7 : attribute >> 3 & 7) | (attribute & kBright ? 8 : 0);
    }
};

} // namespace filma
