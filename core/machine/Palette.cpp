#include "core/machine/Palette.h"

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
    return machine.platform().palette.usualInks.first(machine.pens);
}

Inks withInk(const Machine& machine, Inks inks, Pen pen, int colour)
{
    if (machine.hasAttributes())
        for (int& ink : inks)
            ink = (ink & 7) | (colour & 8);
    inks[pen] = colour;
    return inks;
}

int colourCount(const Machine& machine)
{
    return int(machine.platform().palette.colours.size());
}

QRgb rgbOf(const Machine& machine, int colour)
{
    return machine.platform().palette.colours.value(colour);
}

QString colourName(const Machine& machine, int colour)
{
    return machine.platform().palette.names.value(colour);
}

bool haveSameColours(const Machine& a, const Machine& b)
{
    return a.platform().palette.colours == b.platform().palette.colours;
}

int nearestColour(const Machine& machine, QRgb rgb)
{
    return machine.platform().palette.nearest(rgb);
}

int roughColour(QRgb rgb)
{
    return amstradCpc().palette.nearest(rgb);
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

const Machine& Attribute::machine()
{
    return *std::ranges::find_if(machines(), &Machine::hasAttributes);
}

} // namespace filma
