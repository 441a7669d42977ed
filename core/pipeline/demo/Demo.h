#pragma once

#include "core/base/Progress.h"
#include "core/media/Medium.h"
#include "core/model/Sprite.h"
#include "core/z80/Assembler.h"

namespace filma {

/// A program that shows sprites moving, ready to be put on a disk or a tape.
struct Demo {
    QList<MediaFile> files; ///< In the order in which they load.
    QList<Region> regions;  ///< The memory that it uses, for the memory map.
};

/// A Spectrum program that loads `bytes` and runs them, and then those bytes.
[[nodiscard]] QList<MediaFile> selfStartingTape(const QString& name, int address, const Bytes& bytes, int entry);

/// Throws an Error unless `bytes` at `address` lie between `lowest` and `end`. It names an address where they would.
void checkDemoRoom(int address, qint64 bytes, int lowest, int end);

/// The sprite's routine, to follow the code that calls it. The two together must pass checkDemoRoom().
[[nodiscard]] Program demoRoutine(const Machine& machine, const Sprite& sprite, const Region& caller, int lowest,
                                  int end, Progress& progress);

} // namespace filma
