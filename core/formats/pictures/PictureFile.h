#pragma once

#include "core/base/Progress.h"
#include "core/formats/pictures/Artwork.h"

namespace filma {

/// Whether these bytes start as a PNG, a GIF, a BMP or a JPEG.
[[nodiscard]] bool isPictureFile(ByteSpan bytes);

/// An animated GIF gives a frame for each of its own. Indexed pictures keep their indices.
[[nodiscard]] Artwork decodePictureFile(ByteSpan bytes, Progress& progress = Progress::unwatched());

} // namespace filma
