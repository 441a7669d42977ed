#pragma once

#include "core/base/Progress.h"
#include "core/model/Project.h"

namespace filma {

/// In the palette of a sprite with cell colours, the papers come first, and the inks start here.
constexpr int kFirstAsepriteInk = 16;

/// An indexed Aseprite file. Its indices are the pens, unless the sprite has cell colours. A copy of the sprite is kept
/// among its properties, for what Aseprite has no place for, such as the mask.
[[nodiscard]] Bytes encodeAseprite(const Project& project, const Sprite& sprite,
                                   Progress& progress = Progress::unwatched());

/// The milliseconds that the file gives each phase.
[[nodiscard]] QList<int> asepriteDurations(const Sprite& sprite);

} // namespace filma
