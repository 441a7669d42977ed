#include "core/render/Gait.h"

#include "core/base/Limits.h"
#include "core/model/Alignment.h"
#include "core/model/Rhythm.h"
#include "core/render/Cutout.h"

#include <cmath>

namespace filma {
namespace {

/// A slide that no whole number of pixels could better.
constexpr double kPlantedSlide = 0.5;

QList<Foot> feetOn(std::span<const Pen> line)
{
    constexpr int kMostFeet = 16; // Any more is dithering.
    QList<Foot> feet;
    for (int x = 0; x < std::ssize(line); ++x) {
        if (line[x] == kEmpty)
            continue;
        if (feet.isEmpty() || feet.last().right != x)
            feet.append({x, x});
        ++feet.last().right;
    }
    return feet.size() <= kMostFeet ? feet : QList<Foot>();
}

/// One reading of which foot in a phase is which in the next.
struct FootMatch {
    Foot foot;
    int stride = 0;
    double misfit = HUGE_VAL;
};

/// The reading nearest to a stride of `usual`. A foot that rolls from heel to toe changes length, so it may have
/// moved as far as either end did.
FootMatch matchFeet(const QList<Foot>& before, const QList<Foot>& after, int usual)
{
    FootMatch best;
    for (const Foot from : before) {
        for (const Foot to : after) {
            const int heel = from.left - to.left;
            const int toe = from.right - to.right;
            const int stride = std::clamp(usual, std::min(heel, toe), std::max(heel, toe));
            const double misfit = std::abs(stride - usual) + std::abs((heel + toe) / 2.0 - usual) / 4;
            if (misfit < best.misfit)
                best = {to, stride, misfit};
        }
    }
    return best;
}

FootMatch matchStep(const QList<Footing>& footings, int step, int usual)
{
    return matchFeet(footings[wrap(step - 1, int(footings.size()))].feet, footings[step].feet, usual);
}

/// The stride that explains most of the cycle. Where forwards and backwards explain as much, it walks forwards.
int usualStride(const QList<Footing>& footings)
{
    constexpr double kChangeOfFeet = 2; // No one step counts against a stride for more than this.
    int best = 0;
    double least = HUGE_VAL;
    for (const int direction : {1, -1}) {
        for (int usual = 0; std::abs(usual) <= limits::kStep; usual += direction) {
            double misfit = 0;
            for (int step = 0; step < footings.size(); ++step)
                misfit += std::min(kChangeOfFeet, matchStep(footings, step, usual).misfit);
            if (misfit < least)
                std::tie(best, least) = std::pair(usual, misfit);
        }
    }
    return best;
}

} // namespace

QList<int> Gait::travels(Pace pace) const
{
    const QList<int> moves = Rhythm::of(sprite, animation, pace, framesPerMove).moves;
    QList<int> pixels;
    for (int step = 0; step < footings.size(); ++step)
        pixels.append(std::abs(pace.dx) * moves[wrap(step - 1, int(footings.size()))]);
    return pixels;
}

double Gait::slide(Pace pace) const
{
    const QList<int> pixels = travels(pace);
    double total = 0;
    int measured = 0;
    for (int step = 0; step < footings.size(); ++step) {
        if (footings[step].stride) {
            total += pixels[step];
            ++measured;
        }
    }
    return total / std::max(1, measured) - stride;
}

Verdict Gait::verdict(Pace pace) const
{
    if (std::abs(stride) < kPlantedSlide)
        return Verdict::NoStride;
    if (stride < 0)
        return Verdict::Backwards;
    if (pace.dx == 0)
        return Verdict::Standing;
    if (std::abs(slide(pace)) <= kPlantedSlide)
        return Verdict::Planted;
    return slide(pace) > 0 ? Verdict::Skates : Verdict::Dances;
}

Pace Gait::fitted(Pace pace) const
{
    if (stride < kPlantedSlide || verdict(pace) == Verdict::Planted)
        return pace;
    // A tie goes to the step nearest the present one, and then to the present pause. By time, no pause counts.
    const auto cost = [&](Pace tried) {
        return std::tuple(std::abs(slide(tried) - 1e-6), std::abs(tried.dx - pace.dx), tried.pause != pace.pause);
    };
    const int sign = pace.dx < 0 ? -1 : 1;
    Pace best{sign, pace.dy, pace.pause};
    for (int step = 1; step <= std::min(qCeil(stride), limits::kStep); ++step)
        for (int pause = 1; pause <= std::min(2 * qCeil(stride / step), limits::kPause); ++pause)
            for (const Pace tried : {Pace{sign * step, pace.dy, pause}, {sign * step, pace.dy, pace.pause}})
                best = std::ranges::min(best, tried, {}, cost);
    return best;
}

Gait gaitOf(const Machine& machine, const Sprite& drawn, const QString& animation, int framesPerMove)
{
    if (!(machine.screen - drawn.size).isValid())
        return {drawn};
    const Sprite sprite = aligned(drawn).sprite;
    Gait gait{sprite, animation, framesPerMove};
    QList<Picture> figures;
    for (const int phase : sprite.sequence(animation).mid(0, Gait::kMostSteps)) {
        figures.append(flatten(sprite, sprite.phases[phase].right));
        gait.ground = std::max(gait.ground, figures.last().boundsOfAllBut(kEmpty).bottom());
        gait.footings.append(Footing{phase});
    }
    for (int step = 0; step < figures.size(); ++step)
        gait.footings[step].feet = feetOn(figures[step].row(gait.ground));

    const int usual = usualStride(gait.footings);
    int measured = 0;
    for (int step = 0; step < figures.size() && usual != 0; ++step) {
        const FootMatch match = matchStep(gait.footings, step, usual);
        // A foot that went the other way, or far further, is the other foot.
        if (std::isinf(match.misfit) || match.stride * usual < 0 || std::abs(match.stride) > 2 * std::abs(usual) + 1)
            continue;
        gait.footings[step].stride = match.stride;
        gait.footings[step].planted = match.foot;
        gait.stride += match.stride;
        ++measured;
    }
    gait.stride /= std::max(1, measured);
    return gait;
}

Project withFittedPace(Project project, int sprite, const QString& animation, Pace fit)
{
    Sprite& walker = project.sprites[sprite];
    const auto take = [&](Pace& pace) {
        pace = {pace.dx < 0 ? -std::abs(fit.dx) : std::abs(fit.dx), pace.dy, fit.pause};
    };
    const Gait gait = gaitOf(project.machine(), walker, animation);
    take(walker.pace);
    for (Scene& scene : project.scenes)
        for (Actor& actor : scene.actors)
            if (actor.sprite == walker.name && walker.sequence(actor.animation) == walker.sequence(animation)
                && gait.verdict(actor.pace) != Verdict::Planted && actor.pace.dx != 0)
                take(actor.pace);
    return project;
}

} // namespace filma
