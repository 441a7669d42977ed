#pragma once

#include "core/pipeline/import/Cells.h"
#include "core/pipeline/import/Import.h"

namespace filma {

/// An import tried out, with whatever can be shown of it even if it fails.
struct ImportPreview {
    enum class Kind {
        Unknown,
        Picture,
        Screen, ///< A picture in a machine's own bytes.
        Sprites,
        Palette,
        Bytes,
        Listing,
        Described, ///< A listing that says what it holds.
        Map,       ///< Tiled's map or tile set.
        CsvMap,
        RawMap,
    };

    Kind kind = Kind::Unknown;
    QStringList files; ///< On the disk or tape.
    QString file;      ///< The one that was read.
    QStringList sprites;
    QImage source; ///< One frame of a picture, or a whole map, in premultiplied ARGB.
    QList<Cell> cells;
    std::optional<Imported> result; ///< After an error, what reducing the colours would give, if that helps.
    QString error;
    QList<QRgb> candidates; ///< If the error asks which colour is see-through.
};

/// Throws nothing but Cancelled.
[[nodiscard]] ImportPreview previewImport(ByteSpan bytes, const QString& path, const ImportOptions& options,
                                          Progress& progress = Progress::unwatched());

/// Phases side by side, with a gap between them.
struct ContactSheet {
    QImage image;
    QList<QRect> tiles;
};

/// As many of a project's phases as can be seen well at once, arranged for a view of size `room`.
/// A generated mask shows as its rim.
[[nodiscard]] ContactSheet contactSheet(const Project& project, QSize room);

/// How many phases of this size, and at least one, make a contact sheet that fits in `room` pixels.
[[nodiscard]] int phasesInRoom(QSize room, QSize size);

} // namespace filma
