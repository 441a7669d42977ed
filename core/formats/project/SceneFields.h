#pragma once

#include "core/formats/project/Fields.h"
#include "core/model/PatternKeys.h"
#include "core/model/Room.h"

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
    field("role", actor.role, Fields::Names{"walker", "hero", "shot", "loose", "prize"});
    field.sparse("extras", actor.extras);
    field.sparse("flies", actor.flies);
    field.sparse("z", actor.z, 0, Room::kMostLevels * Room::kLevel);
    field.sparse("dz", actor.dz, -limits::kStep, limits::kStep);
    field.sparse("reach", actor.reach, 0, UCHAR_MAX);
    field.sparse("deadly", actor.deadly);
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

inline void describeOffset(Fields& field, QPoint& offset)
{
    field.sparse("offsetX", offset.rx(), -limits::kWorldSide, limits::kWorldSide);
    field.sparse("offsetY", offset.ry(), -limits::kWorldSide, limits::kWorldSide);
}

inline void describe(Fields& field, PlacedTile& placed)
{
    int tile = placed.tile, set = placed.set, flips = placed.flips;
    field("tile", tile, 0, limits::kPhases - 1);
    field("set", set, 0, limits::kMapTileSets - 1);
    field.sparse("flips", flips, 0, 2 * PlacedTile::kDiagonal - 1);
    placed = {quint16(tile), Byte(set), Byte(flips)};
}

inline void describe(Fields& field, MapObject& object)
{
    field.sparse("tile", object.tile);
    field("extras", object.extras);
}

inline void describe(Fields& field, ObjectLayer& layer)
{
    field("layersBelow", layer.layersBelow, 0, limits::kLayers);
    field("objects", layer.objects);
    field("extras", layer.extras);
}

inline void describe(Fields& field, MapLayer& layer)
{
    field("name", layer.name);
    field("visible", layer.visible);
    field("front", layer.front);
    describeOffset(field, layer.offset);
    field("opacity", layer.opacity, 0, 100);
    field.sparse("guide", layer.guide);
    field.sparse("extras", layer.extras);
}

inline void describe(Fields& field, MapTileSet& set)
{
    field("name", set.name);
    field.sparse("firstNumber", set.firstNumber, 0, limits::kMapTileSets * limits::kPhases);
    describeOffset(field, set.offset);
    field.sparse("extras", set.extras);
}

inline void describe(Fields& field, Door& door)
{
    field("side", door.side, Fields::Names{"back-left", "back-right", "front-right", "front-left"});
    field("cell", door.cell, 0, Room::kMostCells - 1);
    field("cells", door.cells, 1, Room::kMostCells);
    field("level", door.level, 0, Room::kMostLevels - 1);
    field("scene", door.scene);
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
    field.sparse("objectLayers", map.objectLayers);
    field.sparse("order", map.order, Fields::Names{"right-down", "right-up", "left-down", "left-up"});
    field.sparse("extras", map.extras);
    field.sparse("room", map.isRoom);
    describeOffset(field, map.shift);
    field.sparse("doors", map.doors);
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
