#pragma once

#include "core/formats/listings/Listing.h"
#include "core/pipeline/import/ImportOptions.h"

/// Files as bytes with no meaning, to be packed, or once they are unpacked.
namespace filma {

struct PlainFile {
    Bytes bytes;
    QStringList notes;
};

/// Whether a file holds bytes as a machine would, unlike a picture, a map, a project or source text.
[[nodiscard]] bool isPlainFile(const QString& path);

/// The bytes that a machine would load from the file, or from one on that disk or tape, and then unpack. `whole` takes
/// every byte of the file itself, and unpacks only if the options say so. Errors name the path.
[[nodiscard]] PlainFile loadPlainFile(const QString& path, const ImportOptions& options, bool whole = false);

/// How a file of this name is packed: as the options say, or else as its ending does.
[[nodiscard]] Compression packingOf(const QString& name, const ImportOptions& options);

/// Without any AMSDOS or +3DOS header.
[[nodiscard]] Bytes unpackedFile(ByteSpan bytes, Compression packing);

/// Unpacks a listing's bytes if the options, or Filma's own comment in it, say that they are packed.
[[nodiscard]] Listing unpackedListing(Listing listing, Compression packing);

} // namespace filma
