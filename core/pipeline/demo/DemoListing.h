#pragma once

#include "core/pipeline/demo/Demo.h"
#include "core/pipeline/simulation/TourRate.h"

namespace filma {

/// What a lone sprite's BASIC demo loads and moves.
struct DemoPlan {
    const Stage& stage;
    const Medium& medium;
    std::optional<MediaFile> extension; ///< If absent, `sprite` is a routine with entries for BASIC.
    MediaFile sprite;
    MediaFile scenery; ///< The screen itself, or code that unpacks it.
    TourRate rate;
};

/// The program's numbered lines, which run in the BASIC of every CPC. TourRate knows how long its loop takes.
[[nodiscard]] QStringList demoListing(const DemoPlan& plan);

} // namespace filma
