#pragma once

#include "core/render/Stage.h"
#include "core/z80/Assembler.h"

namespace filma {

/// A 20-byte record for each of the scene's actors, then their graphics. Without `copies.mirror`, both facings
/// share the right-facing graphics. Labels start with `label`. Throws an Error, with the reason, for an actor that
/// a record cannot describe.
[[nodiscard]] Program actorTable(const Stage& stage, int address, Copies copies = {}, const Layout& layout = {},
                                 const QString& label = "scene");

} // namespace filma
