#pragma once

#include "core/edit/Work.h"

namespace filma {

/// The pens that shading steps along, from dark to light. None is there twice.
using Ramp = QList<Pen>;

/// `chosen` or, if that is empty, all the pens by brightness.
[[nodiscard]] Ramp rampOrDefault(const Ramp& chosen, const Work& work);

/// The next pen, or the one before. It stops at the ends, and a pen that is not in the ramp stays as it is.
[[nodiscard]] Pen shaded(Pen pen, const Ramp& ramp, bool lighter);

} // namespace filma
