#pragma once

#include "core/codegen/routines/Pointers.h"

/// When a sprite moves, the scenery that it leaves must go back to the screen, and the scenery that it enters must be
/// saved. These subroutines do that for the steps that have no code of their own, and for show and hide.
namespace filma::routines {

/// Writes @restore_lines and @save_lines for steps up and down, and @slide_left and @slide_right for steps across.
/// `size` is the sprite's, in bytes and lines. `mayCompile` lets the slides spend memory on speed.
void addEdgeCopies(AsmText& out, const Addressing& addressing, QSize size, bool mayCompile);

} // namespace filma::routines
