#pragma once

#include "app/document/ViewOptions.h"
#include "core/edit/Work.h"
#include "core/render/Mask.h"

namespace filma {

/// The pixels that the canvas shows: the rim, onion skins, the drawing, and the mask's overlay.
[[nodiscard]] QImage canvasImage(const Work& work, const Mask& mask, const ViewOptions& view, bool flashed);

} // namespace filma
