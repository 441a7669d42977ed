#pragma once

#include "core/model/Project.h"

namespace filma {

/// An actor of a starter game, which makes a move in every second frame.
struct CastMember {
    int sprite = 0;    ///< Among the project's figures.
    int animation = 0; ///< Counted from 1; 0 for all the phases.
    int first = 0;     ///< The phases of that animation.
    int last = 0;
    int pause = 1; ///< The moves for each phase.
    QPoint place;  ///< Of its origin, on the screen.
    QRect body;    ///< What it covers in any of those phases, counted from its origin.
    QPoint step;

    [[nodiscard]] QRect area() const { return body.translated(place); }
};

/// Who is in a starter game, and where it is played: on the hero's screen of one scene.
struct Cast {
    static constexpr int kFrames = 2;

    QList<CastMember> enemies; ///< At least one.
    CastMember shot;
    CastMember hero;

    int scene = 0;
    QPoint screen;     ///< Of a world, counted across and down.
    QRect field;       ///< Where bodies may go. The score is above it.
    int wallFlags = 0; ///< 0 if there are no walls.
    int tileSide = 8;  ///< The shorter one.

    /// Takes the scene's actors, and fills the parts that it lacks with the project's figures.
    [[nodiscard]] static Cast of(const Project& project, const QString& sceneName);

    /// In the order of their slots.
    [[nodiscard]] QList<CastMember> all() const { return enemies + QList{shot, hero}; }
};

} // namespace filma
