#pragma once

#include "core/model/Scene.h"

namespace filma {

/// The patterns' names, in order, on the command line and in the project file.
[[nodiscard]] inline QStringList keysOf(Pattern /*kind*/)
{
    return {"bricks", "checks", "diagonals", "weave", "stars", "plain", "sky"};
}

} // namespace filma
