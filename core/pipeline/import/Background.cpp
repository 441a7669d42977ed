#include "core/pipeline/import/Background.h"

#include "core/pipeline/import/ImportOptions.h"

namespace filma {
namespace {

constexpr int kMagenta = 8, kWhite = 26;

/// One swatch for each colour in use, however many entries of a palette have it.
QList<Swatch> distinctColours(const std::vector<Swatch>& swatches)
{
    QList<Swatch> colours;
    for (const Swatch& swatch : swatches) {
        if (const auto twin = std::ranges::find(colours, swatch.rgb, &Swatch::rgb); twin != colours.end())
            *twin += swatch;
        else if (swatch.pixels > 0)
            colours.append(swatch);
    }
    // Ties are settled by colour, so that the order of a palette makes no difference.
    std::ranges::sort(colours, std::greater(),
                      [](const Swatch& colour) { return std::tuple(colour.onBorder, colour.pixels, colour.rgb); });
    return colours;
}

/// Whether what is not of this colour reaches all four corners of the rectangle around it.
bool enclosesBox(const std::vector<Swatch>& swatches, const Grid<Byte>& cell, QRgb rgb)
{
    const auto isInside = [&](QPoint p) { return swatches[cell.at(p)].rgb != rgb; };
    QRect box;
    for (int y = 0; y < cell.height(); ++y)
        for (int x = 0; x < cell.width(); ++x)
            if (isInside({x, y}))
                box |= QRect(x, y, 1, 1);
    return box.isNull()
           || std::ranges::all_of(std::array{box.topLeft(), box.topRight(), box.bottomLeft(), box.bottomRight()},
                                  isInside);
}

QString questionText(const QList<QRgb>& candidates)
{
    QStringList names;
    for (const QRgb rgb : candidates)
        names.append(rgbText(rgb));
    return Tr::tr("it is not clear which colour is see-through; choose from %1 or none (--transparent '%2')")
        .arg(names.join(", "), names.first());
}

} // namespace

Background findBackground(const std::vector<Swatch>& swatches, const QList<Grid<Byte>>& cells)
{
    const QList<Swatch> colours = distinctColours(swatches);
    Swatch all;
    for (const Swatch& colour : colours)
        all += colour;
    const Swatch& outer = colours.first();
    const Swatch next = colours.value(1);
    const Swatch& cornered = *std::ranges::max_element(colours, {}, &Swatch::onCorners);
    const Swatch& commonest = *std::ranges::max_element(colours, {}, &Swatch::pixels);

    // Hardly anyone draws in magenta, so it need only hold half the corners.
    const auto key = std::ranges::find_if(
        colours, [&](const Swatch& colour) { return isMagenta(colour.rgb) && 2 * colour.onCorners >= all.onCorners; });
    const bool holdsBorder = 2 * outer.onBorder > all.onBorder && 2 * outer.onCorners > all.onCorners
                             && (outer.onBorder >= 2 * next.onBorder || outer.onCorners == all.onCorners);
    // Most sprites are drawn on black, so it needs less proof, and it casts doubt on another colour.
    const auto hasFewerCorners = [&](const Swatch& other) { return other.onCorners < outer.onCorners; };
    const bool blackLeads = roughColour(outer.rgb) == 0 && outer.onBorder > next.onBorder
                            && 2 * outer.onCorners >= all.onCorners
                            && std::ranges::all_of(colours.sliced(1), hasFewerCorners);
    const bool blackRivals = colours.size() == 2 && roughColour(next.rgb) == 0 && next.onBorder > 0
                             && roughColour(outer.rgb) != kWhite && !isKeyColour(outer.rgb);
    const bool surrounds = blackLeads || (holdsBorder && !blackRivals);
    // A frame around a larger box could as well be the drawing, with the box as its hole.
    const bool frames =
        surrounds && outer.pixels < commonest.pixels
        && std::ranges::all_of(cells, [&](const Grid<Byte>& cell) { return enclosesBox(swatches, cell, outer.rgb); });
    Background background{.plain = colours.size() > 1 && (surrounds ? !frames : key != colours.end())};
    const Swatch& likeliest = surrounds || key == colours.end() ? outer : *key;
    for (const Swatch& colour : {likeliest, cornered, commonest, next})
        if (colour.pixels > 0 && !background.candidates.contains(colour.rgb))
            background.candidates.append(colour.rgb);
    return background;
}

bool isMagenta(QRgb rgb)
{
    return roughColour(rgb) == kMagenta;
}

bool isKeyColour(QRgb rgb)
{
    // The magentas, and the brightest red, green and cyan.
    return QList{4, 7, kMagenta, 17, 6, 18, 20}.contains(roughColour(rgb));
}

BackgroundQuestion::BackgroundQuestion(const QList<QRgb>& candidates)
    : Error(questionText(candidates))
    , candidates_(candidates)
{
}

} // namespace filma
