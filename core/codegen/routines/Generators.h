#pragma once

#include "core/codegen/routines/AsmText.h"
#include "core/codegen/routines/SpriteRoutine.h"

/// There is one generator for each kind of routine. spriteRoutine() picks one, tells it how much memory it may use,
/// and calls it again with less if the result is too large.
namespace filma::routines {

/// How many bytes a routine may take.
struct Budget {
    int most = 0;     ///< A larger routine fits at no address.
    int free = 0;     ///< A larger routine does not fit at the address that was asked for.
    int safe = 0;     ///< The system's memory or the favour allows no more. 0 asks for the smallest form.
    int generous = 0; ///< Up to this size, even small gains in speed are worth memory. It is at most `safe`.

    /// Throws an Error if a routine of at least `least` bytes fits nowhere, which saves the time of writing it.
    /// The message gives `likely` as its size.
    void checkEstimate(qint64 least, qint64 likely) const;
};

/// What a generator made of one budget.
struct Attempt {
    AsmText code;            ///< The whole routine, except for its heading, its ORG and entriesOf().
    bool isSmallest = false; ///< Whether it is certain that a smaller budget would give the same code.
};

[[nodiscard]] Attempt fastRoutine(const RoutineRequest& request, const Budget& budget, Progress& progress);
[[nodiscard]] Attempt compiledMoveRoutine(const RoutineRequest& request, const Budget& budget, Progress& progress);
[[nodiscard]] Attempt compiledDrawRoutine(const RoutineRequest& request, const Budget& budget, Progress& progress);

} // namespace filma::routines
