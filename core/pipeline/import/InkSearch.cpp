#include "core/pipeline/import/InkSearch.h"

#include "core/model/Sprite.h"

#include <numeric>

namespace filma {
namespace {

/// What each of a picture's colours costs with each pair of the machine's.
class PairCosts {
public:
    explicit PairCosts(std::vector<Tone> palette)
        : palette_(std::move(palette))
        , costs_(palette_.size() * palette_.size())
    {
    }

    void add(Tone tone, float weight, bool mixing)
    {
        for (std::size_t a = 0; a < palette_.size(); ++a)
            for (std::size_t b = a; b < palette_.size(); ++b)
                costs_[a * palette_.size() + b].push_back(weight * costOfPair(tone, palette_[a], palette_[b], mixing));
    }

    /// Each colour's cost with its best pair of these inks.
    [[nodiscard]] std::vector<float> with(const Inks& inks) const
    {
        std::vector<float> least(costs_.front().size(), std::numeric_limits<float>::max());
        for (qsizetype count = 0; count < inks.size(); ++count)
            addInk(least, inks.first(count), inks[count]);
        return least;
    }

    /// The ink that does most good beside the others, and the whole cost with it.
    [[nodiscard]] std::pair<double, int> bestBeside(const Inks& others) const
    {
        const std::vector<float> before = with(others);
        std::pair best(std::numeric_limits<double>::max(), 0);
        for (int ink = 0; ink < std::ssize(palette_); ++ink) {
            if (others.contains(ink))
                continue;
            std::vector<float> least = before;
            addInk(least, others, ink);
            best = std::min(best, {std::accumulate(least.begin(), least.end(), 0.0), ink});
        }
        return best;
    }

private:
    void addInk(std::vector<float>& least, const Inks& others, int ink) const
    {
        for (const int other : others + Inks{ink}) {
            const float* costs = costs_[std::min(ink, other) * palette_.size() + std::max(ink, other)].data();
            for (float& cost : least)
                cost = std::min(cost, *costs++);
        }
    }

    std::vector<Tone> palette_;
    std::vector<std::vector<float>> costs_;
};

/// Every colour of the Spectrum is a pure one, so a muted colour is often nearest to a mix of black and white. A
/// picture looks better if it keeps its hues.
QRgb purer(QRgb rgb)
{
    const int top = std::max({qRed(rgb), qGreen(rgb), qBlue(rgb)});
    const auto deepened = [top](int channel) { return std::max(0, channel - (top - channel) / 3); };
    return qRgb(deepened(qRed(rgb)), deepened(qGreen(rgb)), deepened(qBlue(rgb)));
}

Byte cheapestAttribute(const std::vector<Tone>& pixels, const std::vector<Tone>& palette, bool mixing)
{
    constexpr int kHues = 8; // In order of brightness, and then again as bright colours.
    float least = std::numeric_limits<float>::max();
    Byte best = 0;
    for (int paper = 0; paper < 2 * kHues; ++paper) {
        for (int ink = paper + 1; ink % kHues != 0; ++ink) {
            float cost = 0;
            for (auto pixel = pixels.begin(); pixel != pixels.end() && cost < least; ++pixel)
                cost += costOfPair(*pixel, palette[paper], palette[ink], mixing);
            if (cost < least) {
                least = cost;
                best = Attribute::of({paper, ink});
            }
        }
    }
    return best;
}

} // namespace

void InkSearch::add(const QImage& picture)
{
    for (int y = 0; y < picture.height(); ++y) {
        for (const QRgb rgb : std::span(reinterpret_cast<const QRgb*>(picture.scanLine(y)), picture.width())) {
            if (qAlpha(rgb) == 0)
                continue;
            Bin& bin = bins_[qRed(rgb) / 16 << 8 | qGreen(rgb) / 16 << 4 | qBlue(rgb) / 16];
            bin.sums = {bin.sums[0] + qRed(rgb), bin.sums[1] + qGreen(rgb), bin.sums[2] + qBlue(rgb)};
            ++bin.pixels;
        }
    }
}

Inks InkSearch::bestInks(const Machine& machine, int count, bool mixing) const
{
    const std::vector<Tone> palette = tonesOf(machine);
    PairCosts costs(palette);
    for (const auto& [sums, pixels] : bins_)
        if (pixels > 0)
            costs.add(toneOf(qRgb(int(sums[0] / pixels), int(sums[1] / pixels), int(sums[2] / pixels))), float(pixels),
                      mixing);

    Inks inks;
    while (inks.size() < count)
        inks.append(costs.bestBeside(inks).second);
    // Each ink in turn gives way to a better one, until none does.
    double least = std::numeric_limits<double>::max();
    for (int unchanged = 0; unchanged < count;) {
        inks.removeFirst();
        const auto [cost, ink] = costs.bestBeside(inks);
        inks.append(ink);
        unchanged = cost < least ? 0 : unchanged + 1;
        least = std::min(least, cost);
    }
    std::ranges::sort(inks, {}, [&](int ink) { return palette[ink].x(); });
    return inks;
}

Grid<Byte> bestAttributes(const QImage& picture, bool mixing)
{
    constexpr int kSide = Attribute::kCell;
    const std::vector<Tone> palette = tonesOf(Attribute::machine());
    Grid<Byte> attributes(cellsFor(picture.size()), 0);
    std::vector<Tone> pixels;
    for (int row = 0; row < attributes.height(); ++row) {
        for (int column = 0; column < attributes.width(); ++column) {
            const QRect cell = QRect(column * kSide, row * kSide, kSide, kSide) & picture.rect();
            pixels.clear();
            for (int y = cell.top(); y <= cell.bottom(); ++y)
                for (int x = cell.left(); x <= cell.right(); ++x)
                    if (const QRgb rgb = picture.pixel(x, y); qAlpha(rgb) != 0)
                        pixels.push_back(toneOf(mixing ? purer(rgb) : rgb));
            attributes.set(column, row, cheapestAttribute(pixels, palette, mixing));
        }
    }
    return attributes;
}

} // namespace filma
