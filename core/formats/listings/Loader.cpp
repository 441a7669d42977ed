#include "core/formats/listings/Loader.h"

#include "core/formats/listings/Listing.h"

#include <QRegularExpression>
#include <QSet>

namespace filma {

Loader loaderOf(const QStringList& statements)
{
    const auto pattern = [](const char* text) {
        return QRegularExpression(text, QRegularExpression::CaseInsensitiveOption);
    };
    static const auto read = pattern(R"((?:^|\bthen\s*+|\belse\s*+)read\s*+(\w.*))");
    static const auto indices = pattern(R"(\([^()]*+\)|\s)");
    static const auto sum = pattern(R"(^(?:let\s*+)?([\w%]++)\s*+=\s*+\1\s*+\+\s*+(?:[\w%]++|peek\s*+\(?\w++\)?)$)");
    static const auto assignment = pattern(R"(^(?:let\s*+)?([\w%]++)\s*+=)");
    static const auto test = pattern(R"(^(?:if|while)\s*+(.*?)\s*(?:(?:then|go\s?to)\b.*)?$)");
    static const auto comparison = pattern(R"(^([\w$%]++)\s*+([<=>]++)\s*+("[^"]*+"|-?\s*+[&\d]\w*+)$)");
    static const auto poke =
        pattern(R"(\bpoke\b[^,]*+,((?!.*\b(?:val|code|asc)\b).*(?:[-+*/]|\b(?:xor|and|or|not)\b).*))");
    static const auto prefix = pattern(R"(\bval\s*+\(\s*+"(&x|bin|&))");

    Loader loader;
    QSet<QString> variables;
    QSet<QString> sums;
    bool readsText = false;
    for (const QString& statement : statements) {
        if (const auto match = read.match(statement); match.hasMatch()) {
            const QStringList names = match.captured(1).toLower().remove(indices).split(',');
            loader.reads += int(names.size());
            variables.unite({names.begin(), names.end()});
            readsText = readsText || match.captured(1).contains('$');
        }
        if (const auto match = sum.match(statement); match.hasMatch())
            sums.insert(match.captured(1).toLower());
        if (const auto match = prefix.match(statement); match.hasMatch())
            loader.base = match.captured(1) == "&" ? 16 : 2;
        loader.changes = loader.changes || statement.contains(poke);
    }
    if (loader.base == 0 && loader.reads > 0 && !readsText)
        loader.base = 10;

    for (const QString& statement : statements) {
        loader.changes = loader.changes || variables.contains(assignment.match(statement).captured(1).toLower());
        const auto condition = test.match(statement);
        if (!condition.hasMatch() || condition.captured(1).startsWith("INKEY", Qt::CaseInsensitive))
            continue;
        const auto match = comparison.match(condition.captured(1));
        const QString name = match.captured(1).toLower();
        const QString value = match.captured(3).remove('"').remove(' ');
        const bool exact = match.captured(2) == "=" || match.captured(2) == "<>";
        const auto number = digitsIn(value, 10) ? digitsIn(value, 10) : markedNumber(value);
        if (loader.reads == 1 && variables.contains(name))
            loader.endMark = exact ? value : loader.endMark;
        else if (loader.reads == 1 && sums.contains(name) && exact && number > 0 && !loader.total)
            loader.total = number;
        else
            loader.tests = true;
    }
    return loader;
}

} // namespace filma
