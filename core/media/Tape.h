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
    Family family = Family::Spectrum;
    QList<MediaFile> files; ///< A block with no header is a binary called BLOCK and its number.
};

/// Reads a CDT, a TZX or a TAP.
[[nodiscard]] Tape readTape(ByteSpan image);

/// Whether one would take the other's place. A Spectrum keeps a program and its code apart, even under one name.
[[nodiscard]] bool areNamesakes(Family family, const MediaFile& a, const MediaFile& b);

enum class TapeOrder {
    Kept,  ///< A file takes its namesake's place, or goes at the end.
    First, ///< The files go at the start, where RUN" and LOAD "" find them.
};

/// Adds or replaces `files` on a copy of `existing`, whose other blocks stay as they are.
/// Throws an Error if it is not a tape for this family.
[[nodiscard]] Bytes addToTape(Family family, ByteSpan existing, const QList<MediaFile>& files, TapeOrder order);

} // namespace filma
