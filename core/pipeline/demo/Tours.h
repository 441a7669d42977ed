#pragma once

#include "core/pipeline/demo/Demo.h"
#include "core/z80/Assembler.h"

/// The two demos of a lone sprite, and what the demos share.
namespace filma {

/// A BASIC program and the files that it loads.
[[nodiscard]] Demo basicTour(const Stage& stage, const Medium& medium, const DemoOptions& options, Progress& progress);

/// A loader, and machine code that moves the sprite.
[[nodiscard]] Demo codeTour(const Stage& stage, const DemoOptions& options, Progress& progress);

/// codeTour()'s code that calls the routine, which must follow it. A move runs into `busyFrames` frames.
[[nodiscard]] Program tourDriver(const Stage& stage, int address, int busyFrames = 1);

/// A Sinclair BASIC program that loads `bytes` and runs them, and then those bytes.
[[nodiscard]] QList<MediaFile> selfStartingTape(const QString& name, int address, const Bytes& bytes, int entry);

/// Throws an Error unless `bytes` at `address` lie between `lowest` and `end`. It names an address where they would.
void checkDemoRoom(int address, qint64 bytes, int lowest, int end);

/// The sprite's routine, to follow the code that calls it. The two together must pass checkDemoRoom().
[[nodiscard]] Program demoRoutine(const Stage& stage, const Region& caller, int lowest, int end, Progress& progress);

} // namespace filma
