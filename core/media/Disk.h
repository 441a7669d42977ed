#pragma once

#include "core/machine/Machine.h"
#include "core/media/MediaFile.h"

#include <QList>

/// The files on a disk image, standard or extended: the CPC's DATA and SYSTEM formats, and the Spectrum +3's.
namespace filma {

[[nodiscard]] bool isDisk(ByteSpan bytes);

[[nodiscard]] const Platform& platformOfDisk(ByteSpan image);

/// Files with no header are of the Text kind, and a whole number of 128-byte records long.
[[nodiscard]] QList<MediaFile> readDisk(ByteSpan image);

/// Adds or replaces `files` on a copy of `existing`, or on a new DATA disk if that is empty.
/// Throws an Error if it is not a CPC's disk, or they do not fit.
[[nodiscard]] Bytes writeDisk(const QList<MediaFile>& files, ByteSpan existing = {});

} // namespace filma
