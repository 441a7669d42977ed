#include "app/cli/Arguments.h"

#include "core/base/Numbers.h"

#include <QTextStream>

namespace filma {
namespace {

QStringList& keptNotes()
{
    static QStringList notes;
    return notes;
}

} // namespace

int numberIn(const QString& option, const QString& text, int lowest, int highest)
{
    return asUsage(option, [&] { return parseNumber(text, lowest, highest); });
}

std::optional<int> numberOption(const QCommandLineParser& parser, const QString& option, int lowest, int highest)
{
    if (!parser.isSet(option))
        return std::nullopt;
    return numberIn(option, parser.value(option), lowest, highest);
}

std::optional<QSize> sizeOption(const QCommandLineParser& parser, const QString& option)
{
    return parsedOption(parser, option, [](const QString& text) {
        const QStringList sides = text.toLower().replace(u'×', 'x').split('x');
        const QSize size(sides.first().toInt(), sides.last().toInt());
        if (sides.size() != 2 || size.isEmpty())
            throw Error(Tr::tr("“%1” is not a size; write the width and the height, as in 16x24").arg(text));
        return size;
    });
}

std::optional<int> keyOption(const QCommandLineParser& parser, const QString& option, const QStringList& keys)
{
    return parsedOption(parser, option, [&](const QString& text) { return parseKey(text, keys); });
}

QString printable(QString line)
{
    std::ranges::replace_if(
        line, [](QChar letter) { return letter.category() == QChar::Other_Control; }, QChar(' '));
    return line;
}

void print(const QString& text)
{
    QTextStream(stdout) << text;
}

void note(const QString& line)
{
    keptNotes().append(line);
}

QStringList takeNotes()
{
    return std::exchange(keptNotes(), {});
}

} // namespace filma
