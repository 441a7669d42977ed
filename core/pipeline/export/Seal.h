#pragma once

#include "core/media/MediaFile.h"

/// A seal is a checksum inside an export. While it is right, Filma wrote the file and nobody has saved it since, so
/// nothing is lost by replacing it.
namespace filma {

/// Seals a PNG, a GIF, an Aseprite file, a project, or a text whose first lines say "by Filma". Anything else stays as
/// it is.
[[nodiscard]] Bytes sealed(Bytes file);
[[nodiscard]] bool isSealed(ByteSpan file);

[[nodiscard]] MediaFile sealed(MediaFile file);
[[nodiscard]] bool isSealed(const MediaFile& file);

} // namespace filma
