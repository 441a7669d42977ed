#pragma once

#include "core/edit/Work.h"

/// Sprites that fill the screen.
namespace filma {

/// `attributes` is null, or has a cell for each 8×8 pixels.
[[nodiscard]] Sprite screenSprite(const QString& name, const Picture& picture, const Grid<Byte>& attributes = {});

/// Adds a screen to the project, numbering its name if that is taken, and makes it a scene's picture.
void addSceneryPicture(Project& project, int scene, Sprite screen);

} // namespace filma
