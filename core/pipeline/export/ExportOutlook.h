#pragma once

#include "core/pipeline/export/Export.h"
#include "core/pipeline/export/TilePictures.h"

namespace filma {

/// A file on a disk or a tape, once the exports have been written.
struct CatalogueEntry {
    enum class Fate { Added, Replaced, Kept };

    MediaFile file;
    Fate fate = Fate::Added;
};

/// An export tried out, with all that can be shown of it.
struct ExportOutlook {
    Export made; ///< Its commands also load the other exports on its disk or tape.
    QList<Region> neighbours;
    QList<CatalogueEntry> catalogue;
    QImage picture; ///< The picture that it is, the screen that it gives, or the art that it holds. May be null.
    QList<CaptionedPicture::Caption> captions;
    QSize pixelShape{1, 1};
    QString failure;
};

/// Tries the export at `index` among the others. Writes nothing, and throws nothing but Cancelled.
[[nodiscard]] ExportOutlook outlookOf(const Project& project, const QList<Recipe>& recipes, qsizetype index,
                                      const QString& folder, Progress& progress = Progress::unwatched());

} // namespace filma
