#pragma once

#include "core/model/Project.h"

/// In Tiled, an actor is an object whose name or class is its sprite's name. Its properties say how it moves.
namespace filma {

/// Takes the objects that name a figure of `project` out of the map.
[[nodiscard]] QList<Actor> takeActors(TileMap& map, const Project& project);

/// A rectangle as large as the actor's sprite.
[[nodiscard]] MapObject objectOf(const Actor& actor, const Project& project);

} // namespace filma
