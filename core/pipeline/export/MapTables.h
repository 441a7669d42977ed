#pragma once

#include "core/formats/source/DataText.h"
#include "core/model/Project.h"

namespace filma {

/// For source text, the tables of the actors and of Tiled's objects on the recipe's map, where it has any.
[[nodiscard]] QList<DataBlock> mapTableBlocks(const Project& project, const Recipe& recipe, const QString& label);

} // namespace filma
