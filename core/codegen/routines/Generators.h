#pragma once

#include "core/codegen/routines/Listing.h"
#include "core/codegen/routines/SpriteRoutine.h"

namespace filma::routines {

/// The memory that a routine has.
struct Room {
    int most = 0;  ///< Bytes beyond which it fits at no address.
    int free = 0;  ///< Bytes beyond which it does not fit at its own.
    int safe = 0;  ///< Bytes that leave the system's memory alone, if it is to favour speed; otherwise 0.
    int ample = 0; ///< Bytes up to which it spends memory even on small gains; no more than `safe`.

    /// Refuses code that fits nowhere, as it cannot be smaller than `least`, before the time goes into writing it.
    void checkEstimate(qint64 least, qint64 likely) const;
};

// Each of these writes a whole routine but for its heading and ORG.
[[nodiscard]] Listing fastRoutine(const RoutineRequest& request, const Room& room, Progress& progress);
[[nodiscard]] Listing compiledMoveRoutine(const RoutineRequest& request, const Room& room, Progress& progress);
[[nodiscard]] Listing compiledDrawRoutine(const RoutineRequest& request, const Room& room, Progress& progress);

} // namespace filma::routines
