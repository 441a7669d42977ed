#pragma once

#include "core/base/Progress.h"
#include "core/formats/pictures/Artwork.h"
#include "core/pipeline/import/ImportOptions.h"
#include "core/pipeline/import/Imported.h"

namespace filma {

/// Imports an Aseprite file that Filma once wrote. What Aseprite shows comes from the file as it is now. The rest, such
/// as the mask, comes from the sprite that was exported.
[[nodiscard]] Imported importReturningSprite(Artwork artwork, ImportOptions options, Progress& progress);

} // namespace filma
