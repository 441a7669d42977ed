#include "core/machine/Palette.h"

#include "core/base/Tr.h"

#include <QStringList>

#include <algorithm>

namespace filma {
namespace {

// The last five repeat colours that the firmware reaches by other numbers.
constexpr std::array kHardwareColours{20, 4,  21, 28, 24, 29, 12, 5,  13, 22, 6,  23, 30, 0, 31, 14,
                                      7,  15, 18, 2,  19, 26, 25, 27, 10, 3,  11, 1,  8,  9, 16, 17};
constexpr std::array kRepeatedColours{13, 7, 25, 1, 19};
constexpr int kCpcColours = 27;

} // namespace

Inks defaultInks(const Machine& machine)
{
    // The CPC's power-on inks. Pens 14 and 15 flash there; these are steady.
    static const Inks powerOn{1, 24, 20, 6, 26, 0, 2, 8, 10, 12, 14, 16, 18, 22, 3, 11};
    return machine.isCpc() ? powerOn.first(machine.pens) : Inks{0, 7};
}

int colourCount(const Machine& machine)
{
    return machine.isCpc() ? kCpcColours : 16;
}

QRgb rgbOf(const Machine& machine, int colour)
{
    if (machine.isCpc()) {
        constexpr std::array level{0x00, 0x80, 0xFF};
        return qRgb(level[colour / 3 % 3], level[colour / 9], level[colour % 3]);
    }
    const int level = colour & 8 ? 0xFF : 0xD7;
    return qRgb(colour & 2 ? level : 0, colour & 4 ? level : 0, colour & 1 ? level : 0);
}

QString colourName(const Machine& machine, int colour)
{
    if (machine.isCpc())
        return Tr::tr("Black,Blue,Bright blue,Red,Magenta,Mauve,Bright red,Purple,Bright magenta,Green,Cyan,Sky blue,"
                      "Yellow,White,Pastel blue,Orange,Pink,Pastel magenta,Bright green,Sea green,Bright cyan,Lime,"
                      "Pastel green,Pastel cyan,Bright yellow,Pastel yellow,Bright white")
            .section(',', colour, colour);
    const QString name = Tr::tr("Black,Blue,Red,Magenta,Green,Cyan,Yellow,White").section(',', colour & 7, colour & 7);
    return colour & 8 ? Tr::tr("%1, bright").arg(name) : name;
}

int nearestColour(const Machine& machine, QRgb rgb)
{
    if (machine.isCpc()) {
        const auto level = [](int channel) { return (channel > 0x40) + (channel >= 0xC0); };
        return 9 * level(qGreen(rgb)) + 3 * level(qRed(rgb)) + level(qBlue(rgb));
    }
    const auto lit = [](int channel) { return int(channel >= 96); };
    const bool bright = std::max({qRed(rgb), qGreen(rgb), qBlue(rgb)}) >= 0xEC;
    return 4 * lit(qGreen(rgb)) + 2 * lit(qRed(rgb)) + lit(qBlue(rgb)) + (bright ? 8 : 0);
}

int colourDistance(QRgb a, QRgb b)
{
    const auto squared = [](int difference) { return difference * difference; };
    return 3 * squared(qRed(a) - qRed(b)) + 4 * squared(qGreen(a) - qGreen(b)) + 2 * squared(qBlue(a) - qBlue(b));
}

int hardwareColour(int firmware)
{
    return kHardwareColours[firmware];
}

int firmwareColour(int hardware)
{
    const int index = int(std::ranges::find(kHardwareColours, hardware & 31) - kHardwareColours.begin());
    return index < kCpcColours ? index : kRepeatedColours[index - kCpcColours];
}

QRgb onGreenMonitor(QRgb rgb)
{
    // The firmware numbers its colours in order of their brightness on this monitor.
    const int brightness = 24 + (9 * qGreen(rgb) + 3 * qRed(rgb) + qBlue(rgb)) * 231 / (13 * 255);
    return qRgba(brightness / 5, brightness, brightness / 4, qAlpha(rgb));
}

} // namespace filma
