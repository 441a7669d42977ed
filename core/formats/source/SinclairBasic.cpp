#include "core/formats/source/SinclairBasic.h"

#include "core/base/Reader.h"

#include <QRegularExpression>

#include <bit>

namespace filma {
namespace {

namespace sinclair {

constexpr int kFirstToken = 0xA5, kDefFn = 0xCE, kRem = 0xEA, kNumberMark = 0x0E, kEnter = 0x0D;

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

/// The longest keyword that starts `text`, or -1.
int keywordAt(QStringView text)
{
    int best = -1;
    for (int index = 0; index < keywords().size(); ++index)
        if (text.startsWith(keywords()[index]) && (best < 0 || keywords()[index].size() > keywords()[best].size()))
            best = index;
    return best;
}

/// The five hidden bytes that follow a number's digits. Past 65535 they are an exponent and a mantissa, whose first
/// bit is always set and so gives its place to the sign.
Bytes storedNumber(std::uint32_t value)
{
    if (value <= 0xFFFF)
        return {0, 0, Byte(value), Byte(value >> 8), 0};
    const std::uint32_t mantissa = value << std::countl_zero(value) & 0x7FFFFFFF;
    return {Byte(0x80 + std::bit_width(value)), Byte(mantissa >> 24), Byte(mantissa >> 16), Byte(mantissa >> 8),
            Byte(mantissa)};
}

Bytes tokenisedLine(QString text)
{
    static const QRegularExpression literal(R"(^(?:"[^"]*"|[a-z][a-z0-9]*|([0-9]+)|.))");
    Bytes bytes;
    bool defining = false; // From DEF FN to its closing bracket, where each parameter has room for a value.
    while (!(text = text.trimmed()).isEmpty()) {
        if (const int keyword = keywordAt(text); keyword >= 0) {
            bytes.push_back(Byte(kFirstToken + keyword));
            text.remove(0, keywords()[keyword].size());
            defining = bytes.back() == kDefFn;
            if (bytes.back() == kRem)
                append(bytes, asSpan(std::exchange(text, {}).trimmed().toLatin1()));
            continue;
        }
        const auto match = literal.match(text);
        if (defining && (text[0] == ',' || text[0] == ')') && bytes.back() != '(')
            append(bytes, Bytes{kNumberMark, 0, 0, 0, 0, 0});
        defining &= text[0] != ')';
        append(bytes, asSpan(match.captured().toLatin1()));
        if (match.hasCaptured(1)) {
            bytes.push_back(kNumberMark);
            append(bytes, storedNumber(match.captured().toUInt()));
        }
        text.remove(0, match.capturedLength());
    }
    bytes.push_back(kEnter);
    return bytes;
}

} // namespace sinclair
} // namespace

Bytes tokeniseSinclairBasic(const QString& listing)
{
    Bytes program;
    for (const QString& line : listing.split('\n', Qt::SkipEmptyParts)) {
        const int number = line.trimmed().section(' ', 0, 0).toInt();
        const Bytes bytes = sinclair::tokenisedLine(line.trimmed().section(' ', 1));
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
