#pragma once

#include "core/pipeline/import/ImportOptions.h"

namespace filma {

/// Options that bring a map into a scene, in its inks. A map that holds only numbers takes the scene's tile sets, or
/// else the project's first.
[[nodiscard]] ImportOptions optionsToJoinMap(Project project, int scene, ImportOptions options = {});

/// Whether a project is a map and no figures, as an imported map is.
[[nodiscard]] bool isMap(const Project& imported);

/// Makes an imported map the scenery of a scene. Its tile sets join the project, or replace those of the same names
/// that only this scene used. If any objects name the project's figures, they become the scene's actors.
[[nodiscard]] Project withMapScenery(Project project, int scene, const Project& imported);

/// The same for a map, and withScenery() for anything else.
[[nodiscard]] Project withImportedScenery(const Project& project, int scene, const Project& imported);

} // namespace filma
