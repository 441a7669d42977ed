#pragma once

#include "core/base/Progress.h"
#include "core/formats/maps/MapFile.h"
#include "core/pipeline/import/ImportOptions.h"
#include "core/pipeline/import/Imported.h"

namespace filma {

/// A project of a map's tile sets, with the map as its scene's scenery. If nothing names the machine, it is the first
/// that can show the tiles.
[[nodiscard]] Imported importMap(const MapFile& file, const ImportOptions& options,
                                 Progress& progress = Progress::unwatched());

} // namespace filma
