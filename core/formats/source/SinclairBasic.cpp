#include "core/formats/source/SinclairBasic.h"

#include "core/base/Error.h"
#include "core/base/Reader.h"

#include <QRegularExpression>
#include <QSet>

#include <cmath>

namespace filma {
namespace {

namespace sinclair {

constexpr int kFirstToken = 0xA5, kBin = 0xC4, kDefFn = 0xCE, kRem = 0xEA, kNumberMark = 0x0E, kEnter = 0x0D;

const QStringList& keywords()
{
    static const QStringList words =
        QString("RND,INKEY$,PI,FN,POINT,SCREEN$,ATTR,AT,TAB,VAL$,CODE,VAL,LEN,SIN,COS,TAN,ASN,ACS,ATN,LN,EXP,INT,"
                "SQR,SGN,ABS,PEEK,IN,USR,STR$,CHR$,NOT,BIN,OR,AND,<=,>=,<>,LINE,THEN,TO,STEP,DEF FN,CAT,FORMAT,MOVE,"
                "ERASE,OPEN #,CLOSE #,MERGE,VERIFY,BEEP,CIRCLE,INK,PAPER,FLASH,BRIGHT,INVERSE,OVER,OUT,LPRINT,LLIST,"
                "STOP,READ,DATA,RESTORE,NEW,BORDER,CONTINUE,DIM,REM,FOR,GO TO,GO SUB,INPUT,LOAD,LIST,LET,PAUSE,NEXT,"
                "POKE,PRINT,PLOT,RUN,SAVE,RANDOMIZE,IF,CLS,DRAW,CLEAR,RETURN,COPY")
            .split(',');
    return words;
}

struct Keyword {
    int token = 0; ///< 0 if there is none.
    qsizetype length = 0;
};

/// The longest keyword that starts `text`, with or without its inner space. One in capitals may run into a number or
/// a variable in small letters. In small letters it must be a whole word, and not one of the `variables`.
Keyword keywordAt(const QString& text, const QSet<QString>& variables)
{
    Keyword best;
    for (int index = 0; index < keywords().size(); ++index) {
        for (const QString& word : {keywords()[index], QString(keywords()[index]).remove(' ')}) {
            if (word.size() <= best.length || !text.startsWith(word, Qt::CaseInsensitive))
                continue;
            const QChar next = word.back().isLetter() && text.size() > word.size() ? text[word.size()] : ' ';
            if (text.startsWith(word) ? !next.isUpper() : !next.isLetterOrNumber() && !variables.contains(word))
                best = {kFirstToken + index, word.size()};
        }
    }
    return best;
}

/// The names that a program gives values to, in capitals.
QSet<QString> variablesOf(const QString& listing)
{
    static const QRegularExpression assignment(R"((?i)\bLET +([a-z]+) *=)");
    QSet<QString> names;
    for (const QRegularExpressionMatch& match : assignment.globalMatch(listing))
        names.insert(match.captured(1).toUpper());
    return names;
}

/// The hidden bytes that follow a number's digits. Unless it is whole and up to 65535, they are an exponent and a
/// mantissa, whose first bit is always set and so gives its place to the sign.
Bytes storedNumber(const QString& digits, bool binary)
{
    constexpr int kBias = 0x80;
    const double value = binary ? digits.toULongLong(nullptr, 2) : digits.toDouble();
    if (value <= 0xFFFF && value == std::floor(value))
        return {kNumberMark, 0, 0, Byte(int(value)), Byte(int(value) >> 8), 0};
    int exponent = 0;
    const double fraction = std::frexp(value, &exponent);
    if (!std::isfinite(value) || std::abs(exponent) >= kBias)
        throw Error(Tr::tr("the Spectrum cannot hold the number %1; use one from 1e-38 to 1e38").arg(digits));
    const auto mantissa = std::min<qint64>(std::llround(std::ldexp(fraction, 32)), 0xFFFFFFFF) & 0x7FFFFFFF;
    return {kNumberMark,          Byte(kBias + exponent), Byte(mantissa >> 24),
            Byte(mantissa >> 16), Byte(mantissa >> 8),    Byte(mantissa)};
}

Bytes tokenisedLine(QString text, const QSet<QString>& variables)
{
    static const QRegularExpression literal(
        R"(^(?:"[^"]*"|[A-Za-z][A-Za-z0-9]*|((?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[Ee][-+]?[0-9]+)?)|.))");
    Bytes bytes;
    int lastToken = 0;     // 0 once anything else has followed it.
    bool defining = false; // From DEF FN to its closing bracket, where each parameter has room for a value.
    while (!(text = text.trimmed()).isEmpty()) {
        if (const Keyword keyword = keywordAt(text, variables); keyword.token != 0) {
            bytes.push_back(Byte(lastToken = keyword.token));
            text.remove(0, keyword.length);
            defining = lastToken == kDefFn;
            if (lastToken == kRem)
                append(bytes, asSpan(std::exchange(text, {}).trimmed().toLatin1()));
            continue;
        }
        const auto match = literal.match(text);
        if (defining && (text[0] == ',' || text[0] == ')') && bytes.back() != '(')
            append(bytes, storedNumber("0", false));
        defining &= text[0] != ')';
        append(bytes, asSpan(match.captured().toLatin1()));
        if (match.hasCaptured(1))
            append(bytes, storedNumber(match.captured(), lastToken == kBin));
        lastToken = 0;
        text.remove(0, match.capturedLength());
    }
    bytes.push_back(kEnter);
    return bytes;
}

} // namespace sinclair
} // namespace

Bytes tokeniseSinclairBasic(const QString& listing)
{
    const QSet<QString> variables = sinclair::variablesOf(listing);
    Bytes program;
    for (const QString& line : listing.split('\n', Qt::SkipEmptyParts)) {
        const int number = line.trimmed().section(' ', 0, 0).toInt();
        const Bytes bytes = sinclair::tokenisedLine(line.trimmed().section(' ', 1), variables);
        append(program, Bytes{Byte(number >> 8), Byte(number)});
        appendWord(program, int(bytes.size()));
        append(program, bytes);
    }
    return program;
}

QString listSinclairBasic(ByteSpan program)
{
    using namespace sinclair;
    QString listing;
    for (Reader reader(program); !reader.atEnd(); listing += '\n') {
        const int high = reader.byte();
        listing += QString::number(high << 8 | reader.byte()) + ' ';
        for (Reader line = reader.part(reader.word()); !line.atEnd();) {
            const int byte = line.byte();
            if (byte == kNumberMark)
                line.skip(std::min<qint64>(5, line.remaining()));
            else if (byte >= kFirstToken)
                listing += (listing.endsWith(' ') ? "" : " ") + keywords()[byte - kFirstToken] + ' ';
            else if (byte >= ' ' && byte <= '~')
                listing += QLatin1Char(char(byte));
        }
    }
    return listing;
}

} // namespace filma
