#pragma once

#include "core/formats/project/Settings.h"

/// The choices of those settings that depend on the project or on the rest of the recipe.
namespace filma {

[[nodiscard]] Setting::Choices spritesIn(const Project& project, const Recipe& recipe);
[[nodiscard]] Setting::Choices animationsIn(const Project& project, const Recipe& recipe);
[[nodiscard]] Setting::Choices scenesIn(const Project& project, const Recipe& recipe);
[[nodiscard]] Setting::Choices mapLayersIn(const Project& project, const Recipe& recipe);
[[nodiscard]] Setting::Choices inkSetsIn(const Project& project, const Recipe& recipe);
[[nodiscard]] Setting::Choices shiftsIn(const Project& project, const Recipe& recipe);
[[nodiscard]] Setting::Choices inkTablesIn(const Project& project, const Recipe& recipe);

/// An unpacking routine is for one of them, and cannot be for none.
[[nodiscard]] Setting::Choices compressionsIn(const Project& project, const Recipe& recipe);

[[nodiscard]] QString blankSpriteIn(const Recipe& recipe);

} // namespace filma
