#include "core/pipeline/import/CellColours.h"

namespace filma {
namespace {

constexpr int kHues = 8;
using HueCounts = std::array<int, kHues>;

int commonestHue(const HueCounts& counts, int otherwise)
{
    const auto most = std::ranges::max_element(counts);
    return *most > 0 ? int(most - counts.begin()) : otherwise;
}

template <class Visit>
void forEachDrawn(const Picture& pens, QRect area, Visit visit)
{
    for (int y = area.top(); y <= area.bottom(); ++y)
        for (int x = area.left(); x <= area.right(); ++x)
            if (pens.at(x, y) != kEmpty)
                visit(QPoint(x, y));
}

/// Black is paper, and so is the commoner, or else the darker, of any other two. A lone colour is ink unless it fills
/// the cell.
void splitCell(const Grid<Byte>& numbers, Picture& pens, const Inking& inking, QRect area, bool darkPaper)
{
    const Machine& spectrum = Attribute::machine();
    const auto hueAt = [&](QPoint p) { return inking.colours[numbers.at(p)] % kHues; };
    HueCounts counts{};
    forEachDrawn(pens, area, [&](QPoint p) { ++counts[hueAt(p)]; });
    int paper = commonestHue(counts, 0);
    const bool filled = std::exchange(counts[paper], 0) == area.width() * area.height();
    int ink = commonestHue(counts, filled || paper == 0 ? paper : 0);
    if (ink == 0 || (darkPaper && ink < paper))
        std::swap(ink, paper);
    forEachDrawn(pens, area, [&](QPoint p) {
        const QRgb rgb = rgbOf(spectrum, hueAt(p));
        pens.set(p, colourDistance(rgb, rgbOf(spectrum, ink)) < colourDistance(rgb, rgbOf(spectrum, paper)));
    });
}

/// Whether a cell is all ink, but of several hues, so that its drawing would be lost. With `mustFill`, a cell with
/// empty pixels is not, as its shape is still there.
bool isBlot(const Grid<Byte>& numbers, const Picture& pens, const Inking& inking, QRect area, bool mustFill)
{
    std::bitset<kHues> hues;
    int drawn = 0;
    int inked = 0;
    forEachDrawn(pens, area, [&](QPoint p) {
        hues.set(inking.colours[numbers.at(p)] % kHues);
        ++drawn;
        inked += pens.at(p);
    });
    return inked == (mustFill ? area.width() * area.height() : drawn) && hues.count() > 1;
}

QRect cellArea(const Picture& pens, int column, int row)
{
    return QRect(QPoint(column, row) * Attribute::kCell, QSize(Attribute::kCell, Attribute::kCell)) & pens.rect();
}

} // namespace

Grid<Byte> colourCells(const Grid<Byte>& numbers, Picture& pens, const Inking& inking, const ImportOptions& options)
{
    // As in MK1's png2scr, one bright pixel makes a screen's whole cell bright. Elsewhere the most pixels decide.
    const bool brightWins = options.forScreen && !options.forScenery;
    Grid<Byte> attributes(cellsFor(pens.size()), 0);
    for (int row = 0; row < attributes.height(); ++row) {
        for (int column = 0; column < attributes.width(); ++column) {
            const QRect area = cellArea(pens, column, row);
            if (options.zxCells || (!options.zxInk && isBlot(numbers, pens, inking, area, !options.keepsCellColours)))
                splitCell(numbers, pens, inking, area, options.darkPaper);
            std::array<HueCounts, 2> counts{};
            int brightness = 0;
            forEachDrawn(pens, area, [&](QPoint p) {
                const int colour = inking.colours[numbers.at(p)];
                ++counts[pens.at(p)][colour % kHues];
                brightness += colour >= kHues ? 1 : -(colour != 0 && !brightWins);
            });
            const int paper = commonestHue(counts[0], options.zxCells ? 0 : inking.inks[0] % kHues);
            const int ink = commonestHue(counts[1], paper < kHues / 2 ? kHues - 1 : 0);
            attributes.set(column, row, Attribute::of({paper, ink + (brightness > 0 ? kHues : 0)}));
        }
    }
    return attributes;
}

QList<QPoint> clashes(const Grid<Byte>& numbers, const Picture& pens, const Grid<Byte>& attributes,
                      const Inking& inking)
{
    QList<QPoint> wrong;
    for (int row = 0; row < attributes.height(); ++row) {
        for (int column = 0; column < attributes.width(); ++column) {
            const QRect area = cellArea(pens, column, row);
            std::bitset<2 * std::size_t(kHues)> present;
            forEachDrawn(pens, area, [&](QPoint p) { present.set(inking.colours[numbers.at(p)]); });
            forEachDrawn(pens, area, [&](QPoint p) {
                const int own = inking.colours[numbers.at(p)];
                const int shown = Attribute::colour(attributes.at(column, row), pens.at(p));
                if (shown % kHues != own % kHues || (shown != own && present[shown]))
                    wrong.append(p);
            });
        }
    }
    return wrong;
}

void orderScreenCells(Pose& pose, Byte plain)
{
    Picture& pens = pose.cels.first();
    if (pose.attributes.isNull())
        pose.attributes = {cellsFor(pens.size()), plain};
    int lastInk = -1;
    int lastPaper = -1;
    for (int row = 0; row < pose.attributes.height(); ++row) {
        for (int column = 0; column < pose.attributes.width(); ++column) {
            const QRect area = cellArea(pens, column, row);
            const Byte attribute = pose.attributes.at(column, row);
            const auto colourAt = [&](QPoint p) {
                const int colour = Attribute::colour(attribute, pens.at(p) == 1);
                return colour == kHues ? 0 : colour; // Black is never bright.
            };
            int paper = colourAt(area.topLeft());
            int ink = paper;
            int drawn = 0;
            forEachDrawn(pens, area, [&](QPoint p) {
                ink = ink == paper ? colourAt(p) : ink;
                ++drawn;
            });
            if (drawn < area.width() * area.height()) // What is empty shows the paper, so that must stay.
                continue;
            // A cell of one colour takes its other one from the cell before, or else one that stands out.
            if (ink == paper)
                ink =
                    paper == lastPaper ? lastInk : (paper % kHues < kHues / 2 ? kHues - 1 : 0) + paper / kHues * kHues;
            if (ink % kHues < paper % kHues)
                std::swap(ink, paper);
            forEachDrawn(pens, area, [&](QPoint p) { pens.set(p, colourAt(p) == ink); });
            pose.attributes.set(column, row, Attribute::of({paper, ink}));
            lastInk = ink;
            lastPaper = paper;
        }
    }
}

} // namespace filma
