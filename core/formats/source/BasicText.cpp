#include "core/formats/source/BasicText.h"

#include "core/formats/source/DataText.h"

namespace filma {

QStringList inkLines(const Machine& machine, const Inks& inks)
{
    if (machine.hasAttributes())
        return {QString("BORDER %1").arg(inks[0] & Attribute::kInk)};
    QStringList lines{QString("MODE %1:BORDER %2").arg(machine.mode).arg(inks[0])};
    QStringList commands;
    for (int pen = 0; pen < machine.pens; ++pen)
        commands << QString("INK %1,%2").arg(pen).arg(inks[pen]);
    for (int first = 0; first < commands.size(); first += 8)
        lines << commands.mid(first, 8).join(':');
    return lines;
}

QString pokingLine(const QString& first, qsizetype count)
{
    return QString("FOR i=0 TO %1:READ v:POKE %2+i,v:NEXT i").arg(count - 1).arg(first);
}

QStringList dataLines(ByteSpan bytes, int perLine)
{
    QStringList lines;
    for (std::size_t at = 0; at < bytes.size(); at += perLine)
        lines << "DATA " + decimalList(bytes.subspan(at, std::min<std::size_t>(perLine, bytes.size() - at)));
    return lines;
}

QString decimalList(ByteSpan bytes)
{
    QStringList numbers;
    for (const Byte byte : bytes)
        numbers << QString::number(byte);
    return numbers.join(',');
}

MediaFile basicListing(const BasicDialect& basic, const QString& name, const QStringList& lines)
{
    QByteArray text;
    for (int number = 0; const QString& line : QStringList{QString("REM Written ") + kByFilma} + lines)
        text += QByteArray::number(number += 10) + ' ' + line.toLatin1() + basic.lineEnd;
    return {.name = name, .kind = MediaFile::Kind::Text, .bytes = toBytes(text + basic.fileEnd)};
}

} // namespace filma
