#pragma once

#include "core/pipeline/demo/SpriteDemo.h"
#include "core/z80/Assembler.h"

namespace filma {

/// spriteDemo() on the Spectrum: a loader, and code that moves the sprite with the routine chosen for it.
[[nodiscard]] Demo spectrumTour(const Project& project, const Sprite& sprite, const DemoOptions& options,
                                Progress& progress);

/// The code that calls the routine, which must follow it. A move runs into `busyFrames` frames.
[[nodiscard]] Program tourDriver(const Project& project, const Sprite& sprite, int address, int busyFrames = 1);

} // namespace filma
