#pragma once

#include "core/model/Project.h"

/// What an export is of, where its recipe leaves that open.
namespace filma {

/// The sprite that a routine draws, or that a scene with no actors shows: the one named, or else the first.
[[nodiscard]] Sprite loneSpriteOf(const Project& project, const Recipe& recipe);

/// The sprite that the recipe names, or else the only one of `candidates`. Throws an Error if there are more.
[[nodiscard]] Sprite subjectAmong(const QList<Sprite>& candidates, const Project& project, const Recipe& recipe);

/// A lone sprite has a demo of its own on the CPC, and on the Spectrum if a routine is chosen for it. Anything else
/// uses the scene player.
[[nodiscard]] bool hasSpriteDemo(const Project& project, const Recipe& recipe);

/// Whether an export holds something for each tile.
[[nodiscard]] bool isOfTiles(const Recipe& recipe);

/// The scene whose map an export holds: the one named, or else the first that has a map. Null if it has none.
[[nodiscard]] const Scene* mapSceneOf(const Project& project, const Recipe& recipe);

} // namespace filma
