#pragma once

#include "core/model/Sprite.h"

/// The one rule for how long an animation shows each phase.
namespace filma {

/// The milliseconds of a phase that has no duration of its own.
constexpr int kUsualDuration = 100;
constexpr int kFrameMilliseconds = 20;

struct AnimationStep {
    int phase = 0;
    int duration = kUsualDuration; ///< In milliseconds.

    bool operator==(const AnimationStep&) const = default;
};

/// The phases of Sprite::sequence(), each with its duration.
[[nodiscard]] QList<AnimationStep> stepsOf(const Sprite& sprite, const QString& animation = {});

/// The same for an animation that is shown in one place, as on the canvas or in a GIF. If it runs by moves, a phase
/// with no duration lasts for the sprite's pause.
[[nodiscard]] QList<AnimationStep> stepsInPlace(const Sprite& sprite, const QString& animation, int framesPerMove);

/// An animation's steps, counted in the moves of something that plays it.
struct Rhythm {
    QList<int> moves;           ///< For each step; at least 1.
    Clock clock = Clock::Moves; ///< By time, a move counts even if it goes nowhere.
    bool loops = true;

    /// By moves, a step of average duration lasts the pace's pause, and the others last in proportion. By time, each
    /// step starts at the move nearest to its time. With no animation named, phases that have durations play by time
    /// if the pace has no step.
    [[nodiscard]] static Rhythm of(const Sprite& sprite, const QString& animation, Pace pace, int framesPerMove = 1);

    /// A walk cycle starts again when the walker turns round. Other animations carry on.
    [[nodiscard]] bool isWalkCycle() const { return clock == Clock::Moves && loops; }

    /// Whether it is a walk cycle whose steps all last the same, so that one pause describes it.
    [[nodiscard]] bool isPlain() const { return isWalkCycle() && moves.count(moves.first()) == moves.size(); }

    [[nodiscard]] int stepAfter(int step) const { return step + 1 < moves.size() ? step + 1 : loops ? 0 : step; }

    bool operator==(const Rhythm&) const = default;
};

} // namespace filma
