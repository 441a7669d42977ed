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
    QString tile;    ///< The sprite whose first phase is repeated.
    QString picture; ///< The screen whose first phase is drawn from the top left corner.
    TileMap map;

    bool operator==(const Scenery&) const = default;
};

enum class Role {
    Walker, ///< Turns at the screen's edges and at solid tiles.
    Hero,   ///< Steered with the keys.
    Shot,   ///< Hidden until the hero fires it.
    Loose,  ///< In a room, it stays still until it is pushed.
    Prize,  ///< In a room, it vanishes when the hero touches it.
};

struct Actor {
    QString sprite;
    QString animation; ///< Empty for all the sprite's phases.
    int x = 0;         ///< In pixels, from the top left corner of the screen or of the map.
    int y = 0;
    Pace pace{2, 0, 4};
    bool halfSpeed = false;
    Role role = Role::Walker;
    bool flies = false; ///< Gravity does not pull it.
    QJsonObject extras; ///< The rest of the Tiled object that it was made from.

    // In a room, x, y and z are its box's least, and these count too.
    int z = 0;
    int dz = 0;
    int reach = 0;       ///< The moves after which a walker turns back; 0 to go on until it is stopped.
    bool deadly = false; ///< To the hero.

    bool operator==(const Actor&) const = default;
};

/// How a map and its actors affect one another.
struct Physics {
    static constexpr int kNoFlag = -1;

    bool gravity = false;
    int jumpHeight = 32; ///< In lines.
    int jumpTime = 700;  ///< The milliseconds from leaving level ground to landing. With the height, it sets the pull.

    // Which of the tiles' flags means what, counted from the lowest bit.
    int solidFlag = 0;
    int deadlyFlag = 1;
    int platformFlag = kNoFlag; ///< Such a tile stops only what comes down on it.

    bool operator==(const Physics&) const = default;
};

struct Scene {
    Scenery scenery;
    QList<Actor> actors;   ///< Later ones are in front.
    int framesPerMove = 1; ///< 1 to 4, for a game that runs at 50, 25, 16.7 or 12.5 frames a second.
    QString name;          ///< Distinct within a project.
    QString inkSet;        ///< Empty for the project's first.
    Physics physics;       ///< Has no effect unless the scenery is a map.

    bool operator==(const Scene&) const = default;
};

} // namespace filma
