#pragma once

#include "core/model/Project.h"

namespace filma {

/// After a change of machine, gives each saved export the nearest format, layout and address that the new one has.
/// An export of something that it lacks altogether, such as the CPC's BASIC extension, goes.
[[nodiscard]] Project withExportsRefitted(Project project, const Machine& former);

} // namespace filma
