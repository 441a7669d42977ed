#pragma once

#include "core/model/Project.h"
#include "core/pipeline/demo/Demo.h"

namespace filma {

/// The scene player with the project's scene, for RUN"DISC" from a CPC disk, RUN" from a CPC tape or LOAD "" on a
/// Spectrum. It takes over the machine, so its address is fixed. `name` is what a tape calls it.
/// Throws an Error if the scene does not fit on the screen or in memory.
[[nodiscard]] Demo sceneDemo(const Project& project, const Medium& medium, const QString& name = "SCENE");

} // namespace filma
