#pragma once

#include "core/machine/Machine.h"
#include "core/media/MediaFile.h"

namespace filma {

/// A BASIC program that checks its DATA lines, pokes them into memory and saves them.
struct Generator {
    QByteArray text; ///< For the CPC, as the machine reads it.
    Region region;   ///< What it needs while it runs.
};

/// `save` is its last command. Throws an Error if it would not fit below the bytes that it pokes.
[[nodiscard]] Generator generatorOf(const Platform& platform, const MediaFile& file, const QString& save,
                                    const QStringList& comments);

} // namespace filma
