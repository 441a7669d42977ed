#pragma once

#include "core/media/MediaFile.h"

#include <QList>

namespace filma {

/// A kind of disk or tape that Filma writes.
struct Medium {
    bool isDisk;       ///< Its files are found by name, and their names have endings.
    const char* start; ///< What to type to start a demo on it.
    int longestName;
    bool capitals;

    /// Adds or replaces `files` on a copy of `image`, or on a new one if that is empty.
    Bytes (*add)(ByteSpan image, const QList<MediaFile>& files, FileOrder order);
    QList<MediaFile> (*read)(ByteSpan image);

    /// Whether one would take the other's place.
    bool (*areNamesakes)(const MediaFile& a, const MediaFile& b);

    /// A plain name, made to fit.
    [[nodiscard]] QString fitted(const QString& name) const;

    /// A name that the user gave, as the machine shows it. Throws an Error if the machine would not take it.
    [[nodiscard]] QString checked(const QString& name) const;

    /// On a disk, a name with no ending gets this one.
    [[nodiscard]] QString withEnding(const QString& name, const char* ending) const
    {
        return isDisk && !name.contains('.') ? name + ending : name;
    }
};

extern const Medium kCpcDisk, kCpcTape, kSpectrumTape;

} // namespace filma
