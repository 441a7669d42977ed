#pragma once

#include "core/pipeline/export/Writers.h"

namespace filma {

/// The files with which a disk or a tape starts the user's machine code or BASIC text, as the recipe's `start` says.
[[nodiscard]] QList<MediaFile> startingFiles(ExportJob& job, const Medium& medium);

} // namespace filma
