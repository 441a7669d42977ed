#pragma once

#include "core/base/Progress.h"
#include "core/formats/pictures/Artwork.h"
#include "core/pipeline/import/ImportOptions.h"
#include "core/pipeline/import/Imported.h"

namespace filma {

/// Cuts a picture into a tile set and, unless it is taken as it stands, a map. The frames of an animation go one below
/// another.
[[nodiscard]] Imported importPictureTiles(const Artwork& artwork, const QString& name, const ImportOptions& options,
                                          Progress& progress = Progress::unwatched());

} // namespace filma
