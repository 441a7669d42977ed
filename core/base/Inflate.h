#pragma once

#include "core/base/Bytes.h"

namespace filma {

/// Unpacks a zlib or gzip stream, and throws an Error unless it holds exactly `size` bytes. Unlike qUncompress, it
/// stops there.
[[nodiscard]] Bytes inflated(ByteSpan packed, qint64 size);

/// The same for Zstandard.
[[nodiscard]] Bytes unpackedZstd(ByteSpan packed, qint64 size);

} // namespace filma
