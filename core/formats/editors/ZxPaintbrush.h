#pragma once

#include "core/formats/pictures/Artwork.h"

namespace filma {

[[nodiscard]] bool isZxPaintbrush(ByteSpan bytes);

/// Reads a .zxp. With `inPens`, one that an ordinary Spectrum can show keeps its bits and attributes. Otherwise it
/// gives its colours.
[[nodiscard]] Artwork decodeZxPaintbrush(ByteSpan bytes, bool inPens);

} // namespace filma
