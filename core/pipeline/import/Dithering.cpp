#include "core/pipeline/import/Dithering.h"

#include "core/pipeline/import/Tones.h"

namespace filma {
namespace {

constexpr int kMostPens = 16;

struct TonedPen {
    Tone tone;
    Pen pen = 0;
};

/// The pens that one pixel may take.
using PenChoice = std::span<const TonedPen>;

const TonedPen& nearestOf(PenChoice choice, Tone wanted)
{
    const TonedPen* nearest = choice.data();
    float least = std::numeric_limits<float>::max();
    for (const TonedPen& each : choice) {
        if (const float distance = (each.tone - wanted).lengthSquared(); distance < least) {
            least = distance;
            nearest = &each;
        }
    }
    return *nearest;
}

/// The nearest colour that some mix of the pens can make. Chasing any other would smear its error over the picture.
/// Each step moves some of the mix from the pen that pulls it most astray to the one that helps most.
Tone nearestMix(PenChoice choice, Tone wanted)
{
    constexpr int kMostSteps = 24;
    constexpr float kCloseEnough = 40;
    std::array<float, kMostPens> shares{};
    const TonedPen& nearest = nearestOf(choice, wanted);
    shares[&nearest - choice.data()] = 1;
    Tone mix = nearest.tone;
    for (int step = 0; step < kMostSteps; ++step) {
        std::pair best(std::numeric_limits<float>::lowest(), 0);
        std::pair worst(std::numeric_limits<float>::max(), 0);
        for (int pen = 0; pen < std::ssize(choice); ++pen) {
            const std::pair help(Tone::dotProduct(wanted - mix, choice[pen].tone), pen);
            best = std::max(best, help);
            worst = shares[pen] > 0 ? std::min(worst, help) : worst;
        }
        const float gain = best.first - worst.first;
        if (gain < kCloseEnough)
            break;
        const Tone way = choice[best.second].tone - choice[worst.second].tone;
        const float moved = std::min(shares[worst.second], gain / way.lengthSquared());
        shares[worst.second] -= moved;
        shares[best.second] += moved;
        mix += moved * way;
    }
    return mix;
}

/// Finds sixteen pens whose mix is `wanted`, and takes the one whose brightness ranks as the pixel does in Bayer's
/// 4×4 square.
Pen orderedPen(PenChoice choice, Tone wanted, int x, int y)
{
    constexpr std::array kRanks{0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5};
    std::array<const TonedPen*, kRanks.size()> mix{};
    Tone owed;
    for (const TonedPen*& part : mix) {
        part = &nearestOf(choice, wanted + owed);
        owed += wanted - part->tone;
    }
    const int rank = kRanks[y % 4 * 4 + x % 4];
    std::ranges::nth_element(mix, mix.begin() + rank, {}, [](const TonedPen* part) { return part->tone.x(); });
    return mix[rank]->pen;
}

/// Error diffusion is Floyd and Steinberg's, with every other line taken backwards. A little of the error is dropped,
/// so that a flat colour close to an ink stays flat.
Picture dithered(const QImage& picture, Dithering dithering, const std::function<PenChoice(int x, int y)>& choiceAt)
{
    constexpr float kPassedOn = 0.9F / 16;
    const int width = picture.width();
    Picture pens(picture.size(), kEmpty);
    std::vector<Tone> owed(width + 2);
    for (int y = 0; y < picture.height(); ++y) {
        const auto* line = reinterpret_cast<const QRgb*>(picture.scanLine(y));
        std::vector<Tone> below(width + 2);
        const int ahead = y % 2 ? -1 : 1;
        for (int x = y % 2 ? width - 1 : 0; x >= 0 && x < width; x += ahead) {
            if (qAlpha(line[x]) == 0)
                continue;
            const PenChoice choice = choiceAt(x, y);
            const Tone own = toneOf(line[x]);
            if (dithering == Dithering::None) {
                pens.set(x, y, nearestOf(choice, own).pen);
            } else if (dithering == Dithering::Ordered) {
                pens.set(x, y, orderedPen(choice, nearestMix(choice, own), x, y));
            } else {
                const Tone wanted = nearestMix(choice, own) + owed[x + 1];
                const TonedPen& taken = nearestOf(choice, wanted);
                const Tone error = kPassedOn * (wanted - taken.tone);
                pens.set(x, y, taken.pen);
                owed[x + 1 + ahead] += 7 * error;
                below[x + 1 - ahead] += 3 * error;
                below[x + 1] += 5 * error;
                below[x + 1 + ahead] += error;
            }
        }
        owed = std::move(below);
    }
    return pens;
}

} // namespace

Picture ditheredInInks(const QImage& picture, const Machine& machine, const Inks& inks, Dithering dithering)
{
    std::vector<TonedPen> choice;
    for (int pen = 0; pen < inks.size(); ++pen)
        if (inks[pen] >= 0)
            choice.push_back({toneOf(rgbOf(machine, inks[pen])), Pen(pen)});
    return dithered(picture, dithering, [&](int, int) { return PenChoice(choice); });
}

Picture ditheredInCells(const QImage& picture, const Grid<Byte>& attributes, Dithering dithering)
{
    const std::vector<Tone> palette = tonesOf(Attribute::machine());
    std::array<TonedPen, 2> choice;
    return dithered(picture, dithering, [&](int x, int y) {
        const Byte attribute = attributes.at(x / Attribute::kCell, y / Attribute::kCell);
        for (const Pen pen : {Pen(0), Pen(1)})
            choice[pen] = {palette[Attribute::colour(attribute, pen)], pen};
        return PenChoice(choice);
    });
}

} // namespace filma
