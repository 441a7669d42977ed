#pragma once

#include "core/model/Sprite.h"
#include "core/model/TileMap.h"

namespace filma {

enum class Pattern { Bricks, Checks, Diagonals, Weave, Stars, Plain, Sky };

/// What the sprites move over.
struct Scenery {
    enum class Kind { Pattern, Tile, Picture, Map };

    Kind kind = Kind::Pattern;
    Pattern pattern = Pattern::Bricks;
    QString tile;          ///< The sprite whose first phase is repeated.
    Picture picture;       ///< Drawn from the screen's top left corner.
    Grid<Byte> attributes; ///< The picture's on the Spectrum, or null.
    TileMap map;

    bool operator==(const Scenery&) const = default;
};

enum class Role {
    Walker, ///< Turns at the screen's edges.
    Hero,   ///< Steered with the keys.
    Shot,   ///< Hidden until the hero fires it.
};

struct Actor {
    QString sprite;
    QString animation; ///< Empty for all the sprite's phases.
    int x = 0;         ///< In pixels, from the top left corner of the screen or of the map.
    int y = 0;
    Pace pace{2, 0, 4};
    bool halfSpeed = false;
    Role role = Role::Walker;

    bool operator==(const Actor&) const = default;
};

struct Scene {
    Scenery scenery;
    QList<Actor> actors;   ///< Later ones are in front.
    int framesPerMove = 1; ///< 1 to 4, for a game that runs at 50, 25, 16.7 or 12.5 frames a second.
    QString name;          ///< Distinct within a project.
    QString inkSet;        ///< Empty for the project's first.

    bool operator==(const Scene&) const = default;
};

} // namespace filma
