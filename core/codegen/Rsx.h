#pragma once

#include "core/machine/Machine.h"
#include "core/z80/Assembler.h"

namespace filma {

constexpr int kRsxAddress = 0x8000;

/// The extension that gives Locomotive BASIC |ON, |SPRITE, |PHASE and |OFF, in 559 bytes. Throws an Error if it
/// cannot work at that address.
[[nodiscard]] Program rsxProgram(int address = kRsxAddress);

/// The file, and then the memory after it that the commands use.
[[nodiscard]] QList<Region> rsxRegions(int address = kRsxAddress);

/// The most bytes that a sprite's graphic may have.
[[nodiscard]] int rsxLargestSprite(int address = kRsxAddress);

/// Throws an Error if a graphic of this many bytes across, by lines, has more.
void checkRsxTakes(QSize bytes);

} // namespace filma
