#pragma once

#include "core/base/Bytes.h"

#include <QList>

namespace filma {

constexpr int kTzxHeaderBytes = 10;

/// One of a tape's blocks that hold bytes.
struct TapeBlock {
    ByteSpan bytes;
    qint64 start = 0; ///< In the image, with the block's length and timings.
    qint64 end = 0;
};

struct TapeBlocks {
    QList<TapeBlock> blocks;
    qint64 end = 0; ///< Of the last whole block of any kind. An image that is cut short goes on after it.
};

/// Splits a TZX or a TAP. libspectrum is not used for this, since it ends the program when a damaged block asks it for
/// too much memory. Throws an Error if not even the first block is whole.
[[nodiscard]] TapeBlocks tapeBlocks(ByteSpan image, bool tzx);

} // namespace filma
