#include "core/model/Rhythm.h"

namespace filma {

QList<AnimationStep> stepsOf(const Sprite& sprite, const QString& animation)
{
    QList<AnimationStep> steps;
    for (const int phase : sprite.sequence(animation))
        steps.append({phase, sprite.phases[phase].duration > 0 ? sprite.phases[phase].duration : kUsualDuration});
    return steps;
}

QList<AnimationStep> stepsInPlace(const Sprite& sprite, const QString& animation, int framesPerMove)
{
    QList<AnimationStep> steps = stepsOf(sprite, animation);
    if (Rhythm::of(sprite, animation, sprite.pace).clock == Clock::Moves)
        for (AnimationStep& step : steps)
            if (sprite.phases[step.phase].duration == 0)
                step.duration = sprite.pace.pause * framesPerMove * kFrameMilliseconds;
    return steps;
}

Rhythm Rhythm::of(const Sprite& sprite, const QString& animation, Pace pace, int framesPerMove)
{
    constexpr qint64 kMostMoves = 32767; // What BASIC's integers hold.
    Rhythm rhythm;
    if (const auto run = std::ranges::find(sprite.animations, animation, &Animation::name);
        run != sprite.animations.end())
        rhythm = {.clock = run->clock, .loops = run->loops};
    else if (pace.dx == 0 && pace.dy == 0 && std::ranges::any_of(sprite.phases, &Phase::duration))
        rhythm.clock = Clock::Time;

    const QList<AnimationStep> steps = stepsOf(sprite, animation);
    qint64 total = 0;
    for (const AnimationStep& step : steps)
        total += step.duration;
    const auto nearest = [](qint64 amount, qint64 unit) { return (amount + unit / 2) / unit; };
    qint64 time = 0;
    qint64 made = 0;
    for (const AnimationStep& step : steps) {
        time += step.duration;
        const qint64 moves = rhythm.clock == Clock::Time ? nearest(time, framesPerMove * kFrameMilliseconds) - made
                                                         : nearest(steps.size() * pace.pause * step.duration, total);
        rhythm.moves.append(int(std::clamp<qint64>(moves, 1, kMostMoves)));
        made += rhythm.moves.last();
    }
    return rhythm;
}

} // namespace filma
