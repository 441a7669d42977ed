#pragma once

#include "core/base/Progress.h"
#include "core/formats/pictures/Artwork.h"
#include "core/pipeline/import/ImportOptions.h"
#include "core/pipeline/import/Imported.h"

namespace filma {

/// Cuts a drawing into the phases of one sprite, and turns its colours into pens.
[[nodiscard]] Imported importArtwork(const Artwork& artwork, const QString& name, const ImportOptions& options,
                                     Progress& progress = Progress::unwatched());

/// A picture from another program, in the nearest pens. Where there are attributes, colours that are not among the
/// inks go in its cells.
[[nodiscard]] Pose poseInInks(const QImage& image, const Machine& machine, const Inks& inks);

} // namespace filma
