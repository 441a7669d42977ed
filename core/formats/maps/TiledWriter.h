#pragma once

#include "core/base/Progress.h"
#include "core/model/Project.h"

namespace filma {

enum class TiledForm { Xml, Json };

/// A scene's map, with its tile sets inside and its actors as objects. `pictures` names the sheet of each set.
[[nodiscard]] Bytes encodeTiled(const Project& project, const Scene& scene, const QStringList& pictures,
                                TiledForm form);

/// The sheet of a tile set, as that file describes it.
[[nodiscard]] QImage tiledSheet(const Project& project, const Scene& scene, const Sprite& set, Progress& progress);

} // namespace filma
