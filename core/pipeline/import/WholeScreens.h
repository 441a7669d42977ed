#pragma once

#include "core/formats/pictures/Artwork.h"
#include "core/pipeline/import/ImportOptions.h"

/// Pictures of a whole screen, which have no background to guess.
namespace filma {

/// Whether a cell of the picture has the size of any machine's screen, or of one with its pixels drawn square.
[[nodiscard]] bool isScreen(QSize picture, const Sheet& sheet);

/// Options that keep every colour of such a picture. If it is to fill a screen, its size gives the machine and scale.
[[nodiscard]] ImportOptions optionsForScreen(const Artwork& artwork, ImportOptions options);

} // namespace filma
