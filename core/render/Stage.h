#pragma once

#include "core/model/Alignment.h"
#include "core/render/Backdrop.h"
#include "core/render/Keys.h"
#include "core/render/Tour.h"

namespace filma {

/// An actor, with what follows from its sprite.
struct Part {
    Actor actor;
    Sprite sprite; ///< Padded so that all its poses have one origin.
    QPoint origin;
    QList<int> sequence; ///< The phase at each step of its animation.
    QPoint limit;        ///< The largest x and y that its corner may reach.
    Rhythm rhythm;

    /// The sprite with just the phases of `sequence`, as a routine or the BASIC extension holds them.
    [[nodiscard]] Sprite played() const;

    bool operator==(const Part&) const = default;
};

/// Where every actor is after `frame` moves.
struct SceneState {
    QList<ActorState> actors;
    int frame = 0;

    bool operator==(const SceneState&) const = default;
};

/// An actor as it stands on the screen.
struct ShownActor {
    QRect area; ///< In pixels.
    Facing facing = Facing::Right;
    int phase = 0;
    bool visible = true;
    QPoint place; ///< Of its origin.

    bool operator==(const ShownActor&) const = default;
};

/// What to show of a project: the scene's actors or, if it has none, one sprite on its tour of the screen.
struct StageChoice {
    QString scene;      ///< Empty for the first.
    QString sprite;     ///< Empty for the first.
    QString animation;  ///< Empty for all its phases.
    bool alone = false; ///< Shows the sprite even if there are actors, and even if it is larger than the screen.
};

/// Throws an Error, listing the names, unless `animation` is empty or one of the sprite's.
void checkAnimation(const Sprite& sprite, const QString& animation);

/// All that is shown, and the rules by which it moves. The preview, the demos and the pictures start from this.
class Stage {
public:
    /// Throws an Error if the scene, a sprite or an animation is missing, if there are two heroes, or as checkFits()
    /// does.
    explicit Stage(const Project& project, const StageChoice& choice = {});

    /// Throws an Error if a sprite is larger than the screen.
    void checkFits() const;

    [[nodiscard]] const Machine& machine() const { return machineOf(backdrop_.machineId); }
    [[nodiscard]] const Inks& inks() const { return backdrop_.inks; }
    [[nodiscard]] const Backdrop& backdrop() const { return backdrop_; }
    [[nodiscard]] int framesPerMove() const { return framesPerMove_; }

    /// Whether any actor's animation plays by time.
    [[nodiscard]] bool isTimed() const;

    /// The frames that such animations count for a move.
    [[nodiscard]] int framesTaken() const { return framesTaken_; }

    /// For a machine that needs `frames` for a move. If that is more than the game allows, they still keep time.
    [[nodiscard]] Stage taking(int frames) const;

    /// From back to front.
    [[nodiscard]] const QList<Part>& cast() const { return cast_; }

    /// Whether the cast is one sprite on its tour().
    [[nodiscard]] bool isLone() const { return lone_; }
    [[nodiscard]] const Tour& tour() const { return tour_; }

    /// The hero that fires the shots; -1 if there is none.
    [[nodiscard]] int hero() const { return hero_; }

    [[nodiscard]] SceneState start() const;

    /// Carries on from where the actors of `earlier` were. Those given another sprite, role, start or direction
    /// start afresh, but a lone sprite keeps its place.
    [[nodiscard]] SceneState resume(const Stage& earlier, const SceneState& state) const;

    /// Moves each actor in turn. Those at half speed move in even frames only.
    void advance(SceneState& state, Keys keys = {}) const;

    /// Puts an actor's corner at the nearest place where it can stand.
    void place(SceneState& state, int actor, QPoint corner) const;

    /// The draw list: one entry for each of the cast.
    [[nodiscard]] QList<ShownActor> shown(const SceneState& state) const;

    /// From the hero's corner to that of a shot that it has just fired.
    [[nodiscard]] QPoint muzzle(int shot, Facing facing) const;

    /// The shifts, in pixels, at which an actor can ever appear with this facing once the scene is in `state`.
    [[nodiscard]] QList<int> shifts(const SceneState& state, int actor, Facing facing) const;

    bool operator==(const Stage&) const = default;

private:
    void addPart(const Actor& actor, const AlignedSprite& figure);
    [[nodiscard]] ActorState fired(const SceneState& state, int shot) const;

    Backdrop backdrop_;
    int framesPerMove_ = 1;
    int framesTaken_ = 1;
    QList<Part> cast_;
    int hero_ = -1;
    bool lone_ = false;
    Tour tour_;
};

} // namespace filma
