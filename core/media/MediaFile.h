#pragma once

#include "core/base/Bytes.h"

#include <QString>

namespace filma {

/// A file on a disk or a tape.
struct MediaFile {
    enum class Kind {
        Binary,
        Text,  ///< A CPC BASIC listing as the machine reads it: CRLF after each line, then 1A.
        Basic, ///< A tokenised program.
    };

    QString name; ///< With its ending on a disk, such as BOLA.BIN.
    Kind kind = Kind::Binary;
    int address = 0;
    int entry = 0; ///< Where a binary starts, or the line at which a Spectrum program does; 0 for neither.
    Bytes bytes;   ///< Without any header.

    int spare = 0;           ///< A word of a binary's header that the machine ignores.
    bool headerless = false; ///< A tape's block that a game loads with code of its own.
    QString problem;         ///< Why the file cannot be read; empty if it can.

    bool operator==(const MediaFile&) const = default;
};

} // namespace filma
