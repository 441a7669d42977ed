#pragma once

#include "core/base/Bytes.h"

#include <QHash>
#include <QMap>
#include <QString>

namespace filma {

/// Z80 code, with the source that it came from.
struct Program {
    QString source; ///< In pasmo's syntax, starting with its ORG.
    int address = 0;
    Bytes bytes;
    QHash<QString, int> symbols;

    [[nodiscard]] int end() const { return address + int(bytes.size()); }
};

/// Assembles the part of pasmo's syntax that Filma's routines use: every documented instruction and those on the
/// halves of IX and IY, labels, ORG, EQU, DB, DW, DS, IF, REPT, MACRO and END. Throws an Error that names the
/// line. Unlike pasmo, it refuses a value that does not fit its byte, and code that passes the top of memory.
[[nodiscard]] Program assemble(const QString& source);

/// The bytes that `source` comes to, even if it uses labels that it does not define or passes the top of memory.
[[nodiscard]] int assembledSize(const QString& source);

/// The source with its IFs decided, and its macros and REPTs written out. Its comments stay.
[[nodiscard]] QString expandedSource(const QString& source);

/// The text of resources/z80/NAME.
[[nodiscard]] QString z80Source(const QString& name);

/// The same, after an ORG and the constants that it needs.
[[nodiscard]] QString z80Source(const QString& name, int address, const QMap<QString, int>& constants = {});

} // namespace filma
