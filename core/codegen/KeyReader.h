#pragma once

#include "core/machine/Machine.h"
#include "core/z80/Assembler.h"

namespace filma {

/// The source of read_keys, which sets the bits of `keys` from a machine's keyboard and joysticks.
[[nodiscard]] inline QString keyReader(const Machine& machine)
{
    return z80Source("Keys.asm") + z80Source(QString("Keys%1.asm").arg(machine.platform().key));
}

} // namespace filma
