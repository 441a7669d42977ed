#pragma once

#include "core/render/MapPainter.h"

namespace filma {

/// What a cell of a map does to an actor.
enum class Ground : Byte { Open, Platform, Deadly, Solid };

/// How far a body gets.
struct Travel {
    int distance = 0;          ///< Never below 0.
    Ground met = Ground::Open; ///< Solid or Deadly if it was stopped.
};

/// A map as actors feel it. A cell stops only what enters it, so an actor that is put inside a wall can leave.
struct Terrain {
    TiledScenery tiled; ///< With a null map if nothing is in anyone's way.
    Physics physics;

    /// A tile that is both deadly and solid is deadly.
    [[nodiscard]] Ground at(QPoint cell) const;

    /// Moves `body` by `step`, which is along one axis. A platform is solid to what comes down. Where the body meets
    /// solid and deadly cells together, it is safe.
    [[nodiscard]] Travel travel(QRect body, QPoint step) const;

    /// How far `body` can go across, up to `step`, with ground under its front corner.
    [[nodiscard]] int footing(QRect body, int step) const;

    [[nodiscard]] bool isInWall(QRect body) const;

    bool operator==(const Terrain&) const = default;
};

/// The lines that a jump goes down in each move, so those on the way up are below 0. The last is the speed of a
/// long fall.
[[nodiscard]] QList<int> jumpSteps(const Physics& physics, int framesPerMove);

} // namespace filma
