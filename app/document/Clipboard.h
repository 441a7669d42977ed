#pragma once

#include "core/edit/Selecting.h"
#include "core/edit/Tools.h"

namespace filma {

/// Offers the selected pixels as a picture to other programs, and as pens to Filma.
void copyToClipboard(const Work& work);

/// The clipboard's picture in the project's pens. Throws an Error if there is none.
[[nodiscard]] Clip clipFromClipboard(const Work& work);

/// Tiles go by the names of their sets, so they can be pasted into any map of a project that has those.
void copyToClipboard(const TileStamp& tiles);

/// Throws an Error if there are none.
[[nodiscard]] TileStamp tilesFromClipboard();

} // namespace filma
