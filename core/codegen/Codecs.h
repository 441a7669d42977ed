#pragma once

#include "core/base/Progress.h"
#include "core/compression/Streams.h"
#include "core/machine/Platform.h"
#include "core/model/Recipe.h"
#include "core/z80/Assembler.h"

namespace filma {

/// One kind of compression: its packer, and its unpackers for the desktop and for the Z80.
struct Codec {
    Compression id;
    const char* name;
    Bytes (*pack)(ByteSpan bytes, Progress& progress);
    Unpacked (*unpack)(ByteSpan packed);
    const char* source; ///< In resources/z80.
    bool backwards;     ///< It is unpacked from its last byte to its first.

    /// The usual label of its Z80 routine.
    [[nodiscard]] QString entry() const { return "unpack_" + keyOf(id); }

    /// The text of that routine, whose entry is `label` and whose other labels start with it.
    [[nodiscard]] QString routine(const QString& label) const;

    /// A program that unpacks the bytes in `packed` to fill `place`.
    [[nodiscard]] Program caller(int address, const Region& packed, const Region& place) const;
};

/// None gives ZX0, the usual one.
[[nodiscard]] const Codec& codecOf(Compression compression);

/// The compression that a file's ending names, or None.
[[nodiscard]] Compression compressionByEnding(const QString& path);

} // namespace filma
