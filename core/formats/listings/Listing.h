#pragma once

#include "core/formats/listings/ListingOptions.h"
#include "core/formats/listings/Text.h"

#include <functional>
#include <optional>

namespace filma {

/// The bytes that a program's text spells out.
struct Listing {
    struct Mark {
        QString text;
        qint64 offset = 0;
        int line = 0;
    };

    /// A line of a source file that makes bytes which are not in `bytes`.
    struct Gap {
        enum class Kind {
            Unread,  ///< They may be graphics.
            Code,    ///< Instructions or addresses.
            Padding, ///< Up to an address or a boundary.
        };

        Kind kind = Kind::Unread;
        QString refusal; ///< What to say if the bytes are needed.
        qint64 offset = 0;
        qsizetype labels = 0; ///< How many come before it.
    };

    Bytes bytes;
    QList<Mark> labels;
    QList<Mark> descriptions; ///< The options in each "filma --machine …" comment that Filma's exports carry.
    QList<Gap> gaps;
    QStringList notes;

    /// Keeps the description in this line, if it has one.
    void noteDescription(QStringView line);
};

/// The contents of a file that a source file includes, if it can be had.
using Includer = std::function<std::optional<Bytes>(const QString& name)>;

/// Finds the files in the folder of `path`, and in the folders inside that.
[[nodiscard]] Includer filesBeside(const QString& path);

/// Whether these bytes could be a text, which on a CPC ends at its first 1A.
[[nodiscard]] bool isText(ByteSpan bytes);

/// Reads BASIC DATA lines, assembly, or C or Boriel arrays. Absent if the text has none of them.
[[nodiscard]] std::optional<Listing> readListing(ByteSpan text, ListingOptions options = {},
                                                 const Includer& includer = {});

/// A number that says what base it is in, such as &FF, $FF, 0xFF, 0FFh or %1010.
[[nodiscard]] std::optional<int> markedNumber(QStringView item);

/// Digits alone.
[[nodiscard]] std::optional<int> digitsIn(QStringView item, int base);

/// The Error for an item in `line` that is not a byte.
[[nodiscard]] Error notAByte(QStringView item, int line);

/// Enough of a piece of text to find it by.
[[nodiscard]] QString excerptOf(QStringView text);

/// The part of a line before the first `sign` that is outside double quotes.
[[nodiscard]] QStringView upTo(QStringView line, QStringView sign);

} // namespace filma
