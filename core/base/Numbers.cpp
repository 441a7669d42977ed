#include "core/base/Numbers.h"

#include "core/base/Error.h"

#include <QRegularExpression>

namespace filma {

std::optional<int> parseNumber(QStringView text)
{
    static const QRegularExpression pattern(R"(^\s*([-+]?)(?:(?:[&#$]|0x)([0-9a-f]+)|([0-9]+))\s*$)",
                                            QRegularExpression::CaseInsensitiveOption);
    const auto match = pattern.match(text.toString());
    bool fits = false;
    const int value = match.hasCaptured(2) ? match.captured(2).toInt(&fits, 16) : match.captured(3).toInt(&fits);
    if (!fits)
        return std::nullopt;
    return match.captured(1) == "-" ? -value : value;
}

int parseNumber(const QString& text, int lowest, int highest)
{
    const auto number = parseNumber(text);
    if (!number || *number < lowest || *number > highest)
        throw Error(
            Tr::tr("“%1” is not a number from %2 to %3").arg(text, QString::number(lowest), QString::number(highest)));
    return *number;
}

QSize parseSize(const QString& text)
{
    const QStringList sides = text.toLower().replace(u'×', 'x').split('x');
    const QSize size(sides.first().toInt(), sides.last().toInt());
    if (sides.size() != 2 || size.isEmpty())
        throw Error(Tr::tr("“%1” is not a size; write the width and the height, as in 16x24").arg(text));
    return size;
}

int parseKey(const QString& text, const QStringList& keys)
{
    if (!keys.contains(text.toLower()))
        throw Error(Tr::tr("“%1” is not known; choose from %2").arg(text, keys.join(", ")));
    return int(keys.indexOf(text.toLower()));
}

QString hexDigits(int value, int digits)
{
    return QString::number(value, 16).toUpper().rightJustified(digits, '0');
}

} // namespace filma
