#pragma once

#include "core/render/KeyScript.h"
#include "core/render/Stage.h"

namespace filma {

/// What a stage needs from the machine.
struct StageCost {
    int quickest = 0; ///< The microseconds of a move.
    int slowest = 0;
    int frames = 1; ///< The TV frames that the slowest move lasts, and no fewer than the scene asks for.
    int bytes = 0;  ///< Of code, tables, graphics and scenery.
};

/// Enough moves to tell the rate by.
constexpr int kMovesToTime = 16;

/// The scene player's, over the first `moves` moves, with these keys. Throws an Error if it has no room.
[[nodiscard]] StageCost playerCost(const Stage& stage, int moves = kMovesToTime, const KeyScript& keys = {});

/// The frames from one of its moves to the next, which are more than the game's if it cannot keep up.
[[nodiscard]] int playerFrames(const Stage& stage, Keys keys = {});

/// The stage with its timed animations keeping time at that rate.
[[nodiscard]] Stage timedForPlayer(const Stage& stage);

/// As playerCost(), but for a lone sprite it is the cost of its own routine, as the preview shows it.
[[nodiscard]] StageCost previewCost(const Stage& stage, int moves, const KeyScript& keys = {});

} // namespace filma
