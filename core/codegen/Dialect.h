#pragma once

#include "core/model/Recipe.h"

namespace filma {

/// How an assembler spells things. In the patterns, %1 is a name and %2 a value.
struct DialectRules {
    const char* hex; ///< Before a hexadecimal number.
    const char* bytes;
    const char* words;
    const char* label;    ///< One that other files, and C, can use.
    const char* constant; ///< Likewise.
    const char* section;  ///< Starts code that goes wherever it is put.
    const char* origin;   ///< Starts code at an address.
    const char* align;    ///< To 256 bytes; empty if only an address can do that.
    const char* lineEnd;
    const char* prefix = ""; ///< What `label` and `constant` put before a name.
};

[[nodiscard]] const DialectRules& rulesOf(Dialect dialect);

/// A name that every assembler and C accept once a suffix such as _data is added: an ASCII letter, then letters,
/// digits and single underscores.
[[nodiscard]] QString labelFrom(const QString& name);

/// One line of printable ASCII that cannot end a comment early, nor carry it on, in any language that Filma writes.
[[nodiscard]] QString commentFrom(const QString& text);

} // namespace filma
