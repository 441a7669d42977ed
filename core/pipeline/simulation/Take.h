#pragma once

#include "core/render/KeyScript.h"
#include "core/render/Stage.h"

namespace filma {

/// A stretch of a scene, and the keys that were held up to its end.
struct Take {
    KeyScript keys;
    int frames = 0;                  ///< 0 for the usual number.
    int skip = 0;                    ///< Moves that are made before the first frame.
    std::optional<SceneState> start; ///< Absent for the scene's own.

    [[nodiscard]] bool hasKeys() const { return keys.busyMoves().first != keys.busyMoves().second; }

    /// From shortly before the first key to shortly after the last; the latest part, if that is too long for a GIF.
    [[nodiscard]] Take trimmed() const
    {
        constexpr int kLeadIn = 15, kLeadOut = 40;
        const auto [first, end] = keys.busyMoves();
        const int last = std::min(end + kLeadOut, keys.length());
        const int from = std::max({0, first - kLeadIn, last + 1 - Recipe::kMostFrames});
        return {keys, last + 1 - from, from, start};
    }
};

/// What the user has played, and where.
struct Play {
    Stage stage;
    Take take;
};

} // namespace filma
