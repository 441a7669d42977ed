#pragma once

#include "core/base/Progress.h"
#include "core/compression/Streams.h"

/// Einar Saukas's ZX0, in its second format. resources/z80/UnpackZx0.asm unpacks it on the machine.
namespace filma {

/// Throws an Error if there are no bytes, or too many.
[[nodiscard]] Bytes packZx0(ByteSpan bytes, Progress& progress = Progress::unwatched());

[[nodiscard]] Unpacked unpackZx0(ByteSpan packed);

} // namespace filma
