#pragma once

#include "core/formats/maps/MapFile.h"
#include "core/formats/pictures/Artwork.h"
#include "core/media/MediaFile.h"
#include "core/pipeline/import/Dump.h"

#include <variant>

namespace filma {

/// A file that has been recognised and decoded, but not yet made into sprites.
struct Input {
    QString name; ///< For its sprite.
    std::variant<Project, Artwork, Dump, PaletteFile, MapFile> content;
    QString file; ///< The one taken from a disk or a tape.
    QStringList notes;
};

/// The files on a disk or a tape; absent if `bytes` are neither. `path` gives only the ending.
[[nodiscard]] std::optional<QList<MediaFile>> filesInside(ByteSpan bytes, const QString& path);

/// Whether a file is a map or a tile set: Tiled's, CSV, or Mappy's raw bytes. `path` gives only the ending.
[[nodiscard]] bool isMapFile(ByteSpan bytes, const QString& path);

/// The file called `wanted` on a disk or a tape, or else its only binary; absent if `bytes` are neither.
[[nodiscard]] std::optional<MediaFile> fileInside(ByteSpan bytes, const QString& path, const QString& wanted);

/// Recognises a file by its content or, where that says nothing, by the ending of `path`. A CPC screen takes its
/// mode and inks from a .PAL of the same name. Errors do not name the path.
[[nodiscard]] Input openInput(ByteSpan bytes, const QString& path, const ImportOptions& options,
                              Progress& progress = Progress::unwatched());

/// A .gpl, a picture, or a .PAL with or without its AMSDOS header. Errors name the path.
[[nodiscard]] PaletteFile loadPalette(const QString& path);

} // namespace filma
