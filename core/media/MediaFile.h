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

enum class FileOrder {
    Kept,  ///< A file takes its namesake's place, or goes at the end.
    First, ///< The files start by themselves, so they go where RUN" and LOAD "" find them.
};

[[nodiscard]] inline bool areCpcNamesakes(const MediaFile& a, const MediaFile& b)
{
    return !a.headerless && !b.headerless && a.name.compare(b.name, Qt::CaseInsensitive) == 0;
}

/// A Spectrum keeps a program and its code apart, even under one name.
[[nodiscard]] inline bool areSpectrumNamesakes(const MediaFile& a, const MediaFile& b)
{
    return !a.headerless && !b.headerless && a.name == b.name && a.kind == b.kind;
}

} // namespace filma
