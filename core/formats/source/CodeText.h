#pragma once

#include "core/model/Recipe.h"
#include "core/z80/Assembler.h"

namespace filma {

enum class Placement {
    Fixed,    ///< At the address that it was assembled for.
    Anywhere, ///< Wherever it is included or linked. Its addresses must be only labels plus or minus numbers.
    AnyPage,  ///< For z88dk: as far into a 256-byte page as that address is, in a page that the linker chooses.
};

/// A program's commented source as another assembler takes it, giving the same bytes at the same address. Every
/// label starts with `label`, which must be valid, so that several programs link together. In those that start with
/// `stem`, it takes that word's place. The source must have no macros, REPT or IF.
[[nodiscard]] Bytes codeText(const Program& program, Dialect dialect, const QString& label,
                             Placement placement = Placement::Fixed, const QString& stem = {});

} // namespace filma
