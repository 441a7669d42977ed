#pragma once

#include "core/media/MediaFile.h"

#include <optional>

namespace filma {

constexpr int kAmsdosHeaderBytes = 128;

/// A name as the directory holds it: eight letters and three, padded with spaces. Throws an Error if AMSDOS
/// would not take it.
[[nodiscard]] QByteArray directoryName(const QString& name);

/// BOLA.BIN from those eleven bytes.
[[nodiscard]] QString nameInDirectory(ByteSpan field);

/// The file as a disk holds it: after a header, unless it is text.
[[nodiscard]] Bytes withAmsdosHeader(const MediaFile& file);

/// Absent if the bytes do not start with a header.
[[nodiscard]] std::optional<MediaFile> readAmsdos(ByteSpan bytes);

/// The same for the header of a file on a Spectrum +3 disk.
[[nodiscard]] std::optional<MediaFile> readPlus3Dos(ByteSpan bytes);

} // namespace filma
