#pragma once

#include "core/pipeline/simulation/Simulation.h"
#include "core/render/Packing.h"
#include "core/z80/Assembler.h"

#include <memory>

namespace filma {

/// One sprite's picture, and where it goes.
struct Placing {
    PackedPhase copy;
    QPoint position; ///< In pixels.
    int phase = 0;   ///< As a generated routine counts them.
};

/// What a move did.
struct MoveRecord {
    int microseconds = 0; ///< 0 if no Z80 made it.
    std::vector<ScreenWrite> writes;
};

/// A way of moving one sprite about a screen.
class SpriteDrawer {
public:
    virtual ~SpriteDrawer() = default;

    /// Shows the sprite the first time, and moves it after that, starting at the top of a frame.
    virtual MoveRecord draw(Screen& screen, const Placing& placing) = 0;
};

/// Where the preview loads generated code: on the CPC where the demo does, just above its BASIC program, and on the
/// Spectrum clear of contended memory.
[[nodiscard]] int routineAddressFor(const Machine& machine);

/// The BASIC extension on an emulated CPC.
[[nodiscard]] std::unique_ptr<SpriteDrawer> rsxDrawer();

/// A routine with show and move entries, on an emulated Z80. Throws an Error if it leaves no room for the screen
/// and a stack.
[[nodiscard]] std::unique_ptr<SpriteDrawer> routineDrawer(const Machine& machine, const Program& routine);

/// The plain erase-then-draw routine, for a sprite of `size` bytes by lines.
[[nodiscard]] std::unique_ptr<SpriteDrawer> erasingDrawer(const Machine& machine, QSize size);

/// SaveUnder, which takes any sprite but tells nothing of time.
[[nodiscard]] std::unique_ptr<SpriteDrawer> untimedDrawer();

} // namespace filma
