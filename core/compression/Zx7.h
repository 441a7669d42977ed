#pragma once

#include "core/base/Progress.h"
#include "core/compression/Streams.h"

/// Antonio Villena's backwards form of ZX7, which CPCtelera's cpct_zx7b_decrunch_s takes.
/// resources/z80/UnpackZx7b.asm unpacks it too.
namespace filma {

/// No stream of these bytes is shorter. Throws an Error if there are no bytes, or too many.
[[nodiscard]] Bytes packZx7Backwards(ByteSpan bytes, Progress& progress = Progress::unwatched());

[[nodiscard]] Unpacked unpackZx7Backwards(ByteSpan packed);

} // namespace filma
