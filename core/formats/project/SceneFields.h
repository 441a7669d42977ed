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
    field("x", actor.x, 0, limits::kSpriteSide);
    field("y", actor.y, 0, limits::kSpriteSide);
    field("pace", actor.pace);
    field("halfSpeed", actor.halfSpeed);
    field("role", actor.role, Fields::Names{"walker", "hero", "shot"});
}

inline void describe(Fields& field, Scenery& scenery)
{
    field("kind", scenery.kind, Fields::Names{"pattern", "tile", "picture"});
    field("pattern", scenery.pattern, keysOf(Pattern()));
    field("tile", scenery.tile);
}

inline void describe(Fields& field, Scene& scene)
{
    field("name", scene.name);
    field("inkSet", scene.inkSet);
    field("scenery", scene.scenery);
    field("actors", scene.actors);
    field("framesPerMove", scene.framesPerMove, 1, 4);
}

} // namespace filma
