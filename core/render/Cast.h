#pragma once

#include "core/model/Project.h"
#include "core/render/Keys.h"
#include "core/render/Motion.h"

namespace filma {

/// An actor, with what follows from its sprite.
struct Part {
    Actor actor;
    Sprite sprite;
    QList<int> sequence; ///< The phase at each step of its animation.
    QPoint limit;        ///< The largest x and y that it may reach.

    bool operator==(const Part&) const = default;
};

/// Where every actor is after `frame` moves.
struct SceneState {
    QList<ActorState> actors;
    int frame = 0;

    bool operator==(const SceneState&) const = default;
};

/// The scene's actors or, if it has none, the project's first sprite as one walker on its Tour.
[[nodiscard]] QList<Actor> actorsOf(const Project& project);

/// Throws an Error, listing the names, unless `animation` is empty or one of the sprite's.
void checkAnimation(const Sprite& sprite, const QString& animation);

/// The sprite with just the phases of one cycle of an animation, as Sprite::sequence() lists them.
[[nodiscard]] Sprite inPlayingOrder(const Sprite& sprite, const QString& animation);

/// If the scene has no actors, makes this sprite the one that walks, playing `animation`. An empty name is the first
/// sprite. Throws an Error if there is no such sprite or animation.
[[nodiscard]] Project withLoneSprite(Project project, const QString& name, const QString& animation);

/// The actors of a scene and the rules by which they move. The Z80 scene player is tested against this.
class Cast {
public:
    /// Throws an Error if an actor's sprite or animation is missing, if the sprite is larger than the screen, or if
    /// there are two heroes.
    explicit Cast(const Project& project);

    [[nodiscard]] const QList<Part>& parts() const { return parts_; }

    /// The hero that fires the shots; -1 if there is none.
    [[nodiscard]] int hero() const { return hero_; }

    [[nodiscard]] SceneState start() const;

    /// Carries on from where the actors of `earlier` were. Those given another sprite, role, start or direction
    /// start afresh.
    [[nodiscard]] SceneState resume(const Cast& earlier, const SceneState& state) const;

    /// Moves each actor in turn. Those at half speed move in even frames only.
    void advance(SceneState& state, Keys keys = {}) const;

    /// From the hero's corner to that of a shot that it has just fired.
    [[nodiscard]] QPoint muzzle(int shot, Facing facing) const;

    /// The shifts, in pixels, at which an actor can ever appear with this facing once the scene is in `state`.
    [[nodiscard]] QList<int> shifts(const SceneState& state, int actor, Facing facing) const;

    bool operator==(const Cast&) const = default;

private:
    [[nodiscard]] ActorState fired(const SceneState& state, int shot) const;

    int pixelsPerByte_;
    QList<Part> parts_;
    int hero_ = -1;
};

} // namespace filma
