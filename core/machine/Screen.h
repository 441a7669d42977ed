#pragma once

#include "core/base/Grid.h"
#include "core/machine/Palette.h"

#include <QImage>

namespace filma {

/// A machine's screen memory, in its own order.
struct Screen {
    MachineId machine = MachineId::Cpc1;
    Bytes bytes;

    /// All pen 0, and on the Spectrum in the colours of `inks`.
    [[nodiscard]] static Screen blank(MachineId machine, const Inks& inks);

    [[nodiscard]] Byte& at(int column, int line) { return bytes[machineOf(machine).lineOffset(line) + column]; }
    [[nodiscard]] Byte at(int column, int line) const { return bytes[machineOf(machine).lineOffset(line) + column]; }
    [[nodiscard]] Byte& attributeAt(int column, int row)
    {
        const Machine& owner = machineOf(machine);
        return bytes[owner.screenMap.attributesOffset + row * owner.columns + column];
    }

    [[nodiscard]] Grid<Pen> pens() const;
    /// Null on the CPC.
    [[nodiscard]] Grid<Byte> attributes() const;

    bool operator==(const Screen&) const = default;
};

/// An indexed picture with one pixel for each of the machine's. The indices are pens on the CPC and
/// colour numbers on the Spectrum.
[[nodiscard]] QImage imageOf(const Screen& screen, const Inks& inks, bool flashed = false);

} // namespace filma
