#pragma once

#include "core/formats/source/DataText.h"
#include "core/model/Project.h"

namespace filma {

/// Each sprite's origins, boxes, durations and animations, as tables of 16-bit words for a game to index. Only source
/// text has them. A table's first comment tells Filma how to read it back.
[[nodiscard]] QList<DataBlock> tableBlocks(const Project& project, const Recipe& recipe, const QString& label);

} // namespace filma
