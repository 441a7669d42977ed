#pragma once

#include "core/formats/project/Fields.h"
#include "core/model/PatternKeys.h"

namespace filma {

inline void describe(Fields& field, Pace& pace)
{
    field("dx", pace.dx, -limits::kStep, limits::kStep);
    field("dy", pace.dy, -limits::kStep, limits::kStep);
    field("pause", pace.pause, 1, limits::kPause);
}

inline void describe(Fields& field, Actor& actor)
{
    field("sprite", actor.sprite);
    field("animation", actor.animation);
    field("x", actor.x, 0, limits::kWorldSide);
    field("y", actor.y, 0, limits::kWorldSide);
    field("pace", actor.pace);
    field("halfSpeed", actor.halfSpeed);
    field("role", actor.role, Fields::Names{"walker", "hero", "shot"});
    field.sparse("flies", actor.flies);
}

inline void describe(Fields& field, Physics& physics)
{
    field("gravity", physics.gravity);
    field("jumpHeight", physics.jumpHeight, 1, limits::kJumpHeight);
    field("jumpTime", physics.jumpTime, limits::kShortestJump, limits::kLongestJump);
    field("solidFlag", physics.solidFlag, Physics::kNoFlag, limits::kTileFlags - 1);
    field("deadlyFlag", physics.deadlyFlag, Physics::kNoFlag, limits::kTileFlags - 1);
    field("platformFlag", physics.platformFlag, Physics::kNoFlag, limits::kTileFlags - 1);
}

inline void describe(Fields& field, MapLayer& layer)
{
    field("name", layer.name);
    field("visible", layer.visible);
    field("front", layer.front);
}

inline void describe(Fields& field, MapTileSet& set)
{
    field("name", set.name);
    field.sparse("firstNumber", set.firstNumber, 0, limits::kMapTileSets * limits::kPhases);
}

inline void describe(Fields& field, TileMap& map)
{
    field("width", map.size.rwidth(), 1, limits::kMapSide);
    field("height", map.size.rheight(), 1, limits::kMapSide);
    field("cellWidth", map.cell.rwidth(), 1, limits::kTileSide);
    field("cellHeight", map.cell.rheight(), 1, limits::kTileSide);
    field.sparse("screenWidth", map.screen.rwidth(), 0, limits::kMapSide);
    field.sparse("screenHeight", map.screen.rheight(), 0, limits::kMapSide);
    field("tileSets", map.tileSets);
    field("layers", map.layers);
}

inline void describe(Fields& field, Scenery& scenery)
{
    field("kind", scenery.kind, Fields::Names{"pattern", "tile", "picture", "map"});
    field("pattern", scenery.pattern, keysOf(Pattern()));
    field("tile", scenery.tile);
    field.sparse("picture", scenery.picture);
    field.sparse("map", scenery.map);
}

inline void describe(Fields& field, Scene& scene)
{
    field("name", scene.name);
    field("inkSet", scene.inkSet);
    field("scenery", scene.scenery);
    field("actors", scene.actors);
    field("framesPerMove", scene.framesPerMove, 1, 4);
    field.sparse("physics", scene.physics);
}

} // namespace filma
