#pragma once

#include "core/codegen/engine/Banks.h"
#include "core/codegen/engine/Engine.h"
#include "core/codegen/engine/Records.h"

namespace filma::engine {

/// What the rest of the engine depends on, once the scenes are written.
struct Sceneries {
    QString code;    ///< That finds flags.
    Banking banking; ///< The banks are called bank_0, bank_1 and so on.
    bool front = false;
    bool flags = false;
    int unpackedBytes = 0; ///< The room that a grid needs. 0 if the grids are not compressed.
};

/// Writes the table `scenes`, with all that it leads to but the banks. `spareStrips` fit in the work pages.
[[nodiscard]] Sceneries writeSceneries(Records& records, const Project& project, const EngineOptions& options,
                                       int spareStrips);

} // namespace filma::engine
