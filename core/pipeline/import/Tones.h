#pragma once

#include "core/machine/Palette.h"

#include <QVector3D>

/// Colours as points, so that distances are what the eye sees and a mix of two lies on the line between them.
namespace filma {

/// Brightness, then two measures of hue. The eye minds errors in those less.
using Tone = QVector3D;

[[nodiscard]] inline Tone toneOf(QRgb rgb)
{
    const auto red = float(qRed(rgb));
    const auto blue = float(qBlue(rgb));
    const float brightness = 0.299F * red + 0.587F * float(qGreen(rgb)) + 0.114F * blue;
    return {brightness, 0.5F * (blue - brightness), 0.65F * (red - brightness)};
}

[[nodiscard]] inline std::vector<Tone> tonesOf(const Machine& machine)
{
    std::vector<Tone> tones;
    for (const QRgb rgb : machine.platform().palette.colours)
        tones.push_back(toneOf(rgb));
    return tones;
}

/// How far from `a` to `b` the mix that is nearest to `wanted` lies, from 0 to 1.
[[nodiscard]] inline float shareOf(Tone wanted, Tone a, Tone b)
{
    const float span = (b - a).lengthSquared();
    return span > 0 ? std::clamp(Tone::dotProduct(wanted - a, b - a) / span, 0.0F, 1.0F) : 0;
}

/// How wrong `wanted` looks when only `a` and `b` can show it. A mix of two unlike colours looks grainy, and pays
/// for that, most of all where their hues are opposite.
[[nodiscard]] inline float costOfPair(Tone wanted, Tone a, Tone b, bool mixing)
{
    constexpr Tone kGrain(0.29F, 0.38F, 0.38F);
    const float alone = std::min((wanted - a).lengthSquared(), (wanted - b).lengthSquared());
    if (!mixing)
        return alone;
    const float share = shareOf(wanted, a, b);
    const float grain = share * (1 - share) * (kGrain * (b - a)).lengthSquared();
    return std::min(alone, (wanted - a - share * (b - a)).lengthSquared() + grain);
}

} // namespace filma
