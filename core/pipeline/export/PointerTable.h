#pragma once

#include "core/formats/source/DataText.h"
#include "core/model/Project.h"

namespace filma {

/// If the recipe asks for it, appends a table with the address of each phase, screen or layer in the data.
void addPointers(LabelledData& data, const Project& project, const Recipe& recipe);

} // namespace filma
