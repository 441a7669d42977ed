#pragma once

#include "core/base/Grid.h"
#include "core/machine/Palette.h"

namespace filma {

/// An emulator's saved machine.
struct Snapshot {
    MachineId machine = kUsualMachine;
    Inks inks;      ///< Empty on the Spectrum.
    Bytes memory;   ///< 64 KB by address, with zeros for the Spectrum's ROM, then any other banks.
    Grid<Pen> pens; ///< What the screen shows.
    Grid<Byte> attributes;
    int ramStart = 0;
};

/// A CPC .sna, or a Spectrum .sna, .z80 or .szx. The Spectrum's first two are known only by their `ending`.
[[nodiscard]] bool isSnapshot(ByteSpan bytes, const QString& ending);
[[nodiscard]] Snapshot readSnapshot(ByteSpan bytes, const QString& ending);

} // namespace filma
