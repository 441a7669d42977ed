#pragma once

#include "core/machine/Machine.h"
#include "core/z80/Assembler.h"

namespace filma {

/// All that the player's code, as against its tables, depends on. resources/z80/ScenePlayer.asm explains each.
struct PlayerShape {
    MachineId machine = kUsualMachine;
    int actors = 0;
    int hero = 0;
    int tallest = 0;
    int tallestShown = 0;
    int frames = 1;
    bool saving = false;
    bool rhythms = false;

    bool operator==(const PlayerShape&) const = default;
};

/// The player without its tables.
[[nodiscard]] Program playerCode(const PlayerShape& shape);

} // namespace filma
