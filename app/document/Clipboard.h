#pragma once

#include "core/edit/Selecting.h"

namespace filma {

/// Offers the selected pixels as a picture to other programs, and as pens to Filma.
void copyToClipboard(const Work& work);

/// The clipboard's picture in the project's pens. Throws an Error if there is none.
[[nodiscard]] Clip clipFromClipboard(const Work& work);

} // namespace filma
