#pragma once

#include "core/base/Progress.h"
#include "core/model/Project.h"

/// How a project's exports share the machine's memory. Those on one disk or tape are loaded together, and so is
/// source text, which goes into one program.
namespace filma {

struct PlacedExports {
    QList<Recipe> recipes; ///< With an address for each that had none and could not take the usual one.
    QStringList overlaps;  ///< A sentence for each two that are loaded together and still overlap.
};

/// Keeps apart the exports that are loaded together, and different routines, where they have no address.
[[nodiscard]] PlacedExports placeExports(const Project& project, const QList<Recipe>& recipes,
                                         Progress& progress = Progress::unwatched());

/// What is likely to share the memory with a recipe's output: the system, BASIC, the extension that draws
/// Filmation sprites, and whatever else `others` put there.
[[nodiscard]] QList<Region> neighboursOf(const Project& project, const Recipe& recipe, const QList<Recipe>& others,
                                         Progress& progress = Progress::unwatched());

/// A sentence for each of `own` that overlaps one of `neighbours`.
[[nodiscard]] QStringList overlapsBetween(const QList<Region>& own, const QList<Region>& neighbours);

} // namespace filma
