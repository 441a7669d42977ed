#pragma once

#include "core/model/Project.h"

namespace filma {

/// The pens whose inks can change without changing anything that has been drawn. Pen 0 is the paper and the mask's
/// rim, so it is never free. The ready-made patterns of scenery do not count as drawn.
[[nodiscard]] QList<Pen> freePens(const Project& project);

} // namespace filma
