#pragma once

#include "core/codegen/routines/AsmText.h"
#include "core/codegen/routines/SpriteRoutine.h"

/// A routine starts with its entry points. Those for BASIC read BASIC's numbers, and go on to those for machine code.
namespace filma::routines {

/// What comes before a generator's code. A draw that BASIC does not call needs nothing there.
[[nodiscard]] AsmText entriesOf(const RoutineRequest& request);

/// All the entries, for a routine that will follow them and has only show, move and hide.
[[nodiscard]] Program entriesBefore(const Machine& machine, int address);

} // namespace filma::routines
