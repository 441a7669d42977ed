#pragma once

#include "core/base/Bytes.h"
#include "core/base/Error.h"

#include <QTextStream>

namespace filma {

[[nodiscard]] inline QString textOf(ByteSpan bytes)
{
    return QTextStream(asView(bytes).toByteArray()).readAll();
}

/// Calls `use(line, number)` with each line, counted from 1. Lines end in LF, CRLF or CR.
template <class Use>
void forEachWholeLine(QStringView text, Use use)
{
    for (int number = 1; !text.isEmpty(); ++number) {
        const qsizetype end = std::ranges::find_if(text, [](QChar c) { return c == '\n' || c == '\r'; }) - text.begin();
        use(text.first(end), number);
        text = text.mid(end + (text.sliced(end).startsWith(u"\r\n") ? 2 : 1));
    }
}

/// The same, with each line trimmed.
template <class Use>
void forEachLine(QStringView text, Use use)
{
    forEachWholeLine(text, [&](QStringView line, int number) { use(line.trimmed(), number); });
}

} // namespace filma
