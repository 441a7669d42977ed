#pragma once

#include "core/base/Progress.h"
#include "core/model/Project.h"
#include "core/pipeline/demo/Demo.h"

namespace filma {

struct DemoOptions {
    QString name = "SPRITE";    ///< Of the file that holds the sprite, without its ending.
    std::optional<int> address; ///< The sprite's. If absent, the usual one, or lower if it needs the room.
};

/// Moves one sprite over the scenery as the preview does, with the routine chosen for it. On the CPC this is a BASIC
/// program and the files that it loads. Throws an Error if it does not fit.
[[nodiscard]] Demo spriteDemo(const Project& project, const QString& sprite, const Medium& medium,
                              const DemoOptions& options = {}, Progress& progress = Progress::unwatched());

} // namespace filma
