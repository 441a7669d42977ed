#pragma once

#include "core/machine/Machine.h"
#include "core/media/MediaFile.h"

#include <QList>

namespace filma {

/// A CPC tape. Names keep their first 16 letters.
[[nodiscard]] Bytes writeCdt(const QList<MediaFile>& files);

/// A Spectrum tape of code and programs. Names keep their first 10 letters.
[[nodiscard]] Bytes writeTap(const QList<MediaFile>& files);

/// Whether this is a TZX or a CDT. A TAP has no signature.
[[nodiscard]] bool isTzx(ByteSpan bytes);

struct Tape {
    const Platform* platform = nullptr;
    QList<MediaFile> files; ///< A block with no header is a binary called BLOCK and its number.
};

/// Reads a CDT, a TZX or a TAP.
[[nodiscard]] Tape readTape(ByteSpan image);

/// Adds or replaces `files` on a copy of `existing`, whose other blocks stay as they are, or on a new tape if that is
/// empty. Throws an Error if it is another kind of tape.
[[nodiscard]] Bytes addToCdt(ByteSpan existing, const QList<MediaFile>& files, FileOrder order);
[[nodiscard]] Bytes addToTap(ByteSpan existing, const QList<MediaFile>& files, FileOrder order);

} // namespace filma
