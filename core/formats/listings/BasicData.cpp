#include "core/formats/listings/BasicData.h"

#include "core/base/Reader.h"
#include "core/formats/listings/DataLines.h"

#include <QHash>
#include <QRegularExpression>

#include <cmath>

namespace filma {
namespace {

/// A program split into its DATA and the rest.
struct TypeIn {
    QList<DataLine> lines;
    QStringList statements;
    bool numbered = true;
    bool lettered = false; ///< Each eight numbers follow the letter of a Spectrum's user-defined graphic.
};

void addDataItems(DataLine& line, QStringView data)
{
    const auto isGap = [](QChar c) { return c.isSpace() || c == '"' || c == ';'; };
    while (!data.trimmed().isEmpty()) {
        QStringView field(data.begin(), std::ranges::find(data, ','));
        data = data.mid(field.size() + 1);
        const qsizetype before = line.items.size();
        while (!field.isEmpty()) {
            const QStringView item(field.begin(), std::ranges::find_if(field, isGap));
            field = field.mid(item.size() + 1);
            if (!item.isEmpty())
                line.items.append(item);
        }
        if (line.items.size() == before)
            throw Error(Tr::tr("line %1 has an empty item; fill it in or remove the comma").arg(line.number));
    }
}

/// Numbers that have lost their DATA: wrapped onto another line, or after a mistyped keyword or line number.
bool isStrayData(const QString& statement)
{
    static const QRegularExpression command(
        R"((?i)^(?:|.*\W)(?:beep|border|call|circle|clear|clg|cursor|drawr?|else|en[tv]|fill|go ?sub|go ?to|ink|key|)"
        R"(locate|l?print|mask|memory|mode|mover?|origin|out|paper|pause|pen|plotr?|poke|randomize|release|restore|)"
        R"(save|load|merge|verify|chain|delete|list|cls|over|flash|bright|inverse|play|usr|open\w*|def(?:int|real|str)|)"
        R"(resume|run|sound|speed|symbol|then|wait|width|window|write|zone|dim|next|read|input|erase|def)(?![a-z]))");
    static const QRegularExpression list(
        R"((?i)^(?:\w++\s++){0,2}?[,"]?(?:[&#$%]?\w*?\d\w*+|&?[a-f]++)(?:[\s,.;"]++[&#$%]?\w++)*+[\s,"]*+$)");
    static const QRegularExpression keyword(R"((?i)^[^"=]*DATA\s*+["&\d][^=]*+$)");
    static const QRegularExpression numbers(R"((?i),|\d|\b(?:[a-f]{2})++$)");
    return statement.contains(keyword)
           || (statement.contains(list) && statement.contains(numbers) && !statement.contains(command));
}

/// As in datastart=5.
bool isAssignment(QStringView statement)
{
    static const QRegularExpression assignment(R"(^\w{5,}+[$%!]?\s*+(?:\(.*\)\s*+)?=)");
    return statement.contains('=') && statement.toString().contains(assignment);
}

TypeIn splitTypeIn(const QString& text)
{
    constexpr int longestStatement = 255;
    TypeIn program;
    int stray = 0;
    bool begun = false; // What comes before the first numbered line or DATA is a title.
    forEachLine(text, [&](QStringView whole, int place) {
        const QStringView digits(whole.begin(), std::ranges::find_if_not(whole, [](QChar c) { return c.isDigit(); }));
        DataLine line{digitsIn(digits, 10).value_or(place)};
        if (stray == 0 && !program.lines.isEmpty() && !whole.isEmpty() && digits.size() == whole.size())
            stray = place;
        for (QStringView rest = upTo(whole.sliced(digits.size()), u"'"); !rest.isEmpty();) {
            const QStringView piece = upTo(rest, u":");
            const QStringView statement = piece.trimmed();
            rest = rest.mid(piece.size() + 1);
            if (statement.startsWith(u"REM", Qt::CaseInsensitive))
                break;
            const bool title = !begun && digits.isEmpty() && !statement.contains(',')
                               && std::ranges::any_of(statement.mid(4), [](QChar c) { return c.toLower() > 'f'; });
            if (statement.startsWith(u"DATA", Qt::CaseInsensitive) && !isAssignment(statement) && !title) {
                addDataItems(line, statement.sliced(4));
            } else if (!title || statement.count(' ') < 2) {
                program.statements.append(statement.left(longestStatement).toString());
                if (stray == 0 && (begun || statement.count(',') > 2) && isStrayData(program.statements.last()))
                    stray = place;
            }
        }
        begun = begun || !digits.isEmpty() || !line.items.isEmpty();
        if (!line.items.isEmpty()) {
            program.lines.append(line);
            program.numbered = program.numbered && !digits.isEmpty();
        }
    });
    if (stray > 0 && !program.lines.isEmpty())
        throw Error(Tr::tr("line %1 of the file has numbers but no DATA; correct it, or join it to the line before")
                        .arg(stray));
    return program;
}

/// Drops the letters, if every ninth item is one in quotes and nothing else is in quotes.
void dropGraphicLetters(TypeIn& program)
{
    qsizetype count = 0;
    const auto quoted = [](QStringView item) { return item.begin()[-1] == '"'; };
    for (const DataLine& line : std::as_const(program.lines))
        for (const QStringView item : line.items)
            if (count++ % 9 == 0 ? !quoted(item) || item.size() > 1 || !item[0].isLetter() : quoted(item))
                return;
    for (DataLine& line : program.lines)
        line.items.removeIf(quoted);
    program.lettered = true;
}

/// Puts the lines in the order in which BASIC would read them, and drops a mark that ends the data.
void tidyTypeIn(TypeIn& program, const Loader& loader)
{
    static const QRegularExpression endMark(R"((?i)^(?:-1|999+|END|FINI?|STOP|[*/XZ]+)$)");
    QList<DataLine>& lines = program.lines;
    if (program.numbered) {
        std::ranges::stable_sort(lines, {}, &DataLine::number);
        if (const auto twin = std::ranges::adjacent_find(lines, {}, &DataLine::number); twin != lines.end())
            throw Error(Tr::tr("there are two lines numbered %1; renumber or remove one").arg(twin->number));
    }
    const QString last = lines.last().items.last().toString();
    if (last.compare(loader.endMark, Qt::CaseInsensitive) == 0
        || (last.contains(endMark) && (!last.startsWith('9') || (last.size() == 3 && lines.last().items.size() == 1))))
        lines.last().items.removeLast();
    dropGraphicLetters(program);
    lines.removeIf([](const DataLine& line) { return line.items.isEmpty(); });
}

/// The base that the items themselves show. Those at the ends of a line may be addresses or checksums.
int baseOfItems(const QList<DataLine>& lines)
{
    std::array<qsizetype, 4> decimals{}; // By their number of digits.
    qsizetype hex = 0;
    bool binary = true;
    for (const DataLine& line : lines) {
        for (qsizetype i = 0; i < line.items.size(); ++i) {
            const QStringView item = line.items[i];
            const bool digits = std::ranges::all_of(item, [](QChar c) { return c.isDigit(); });
            if (!digits && markedNumber(item) && !digitsIn(item, 16))
                continue;
            const bool inner = line.items.size() < 3 || (i > 0 && i + 1 < line.items.size());
            binary = binary && item.size() % 8 == 0 && item.count('0') + item.count('1') == item.size();
            const bool graphicLetter = i == 0 && item.size() == 1;
            hex += item.size() > 5 || (!digits && !graphicLetter && digitsIn(item, 16));
            if (digits && item.size() <= 3 && (inner || item.size() == 2))
                ++decimals[item.size()];
        }
    }
    // One letter among short numbers may be a typing mistake.
    if (hex > decimals[3] && !binary && (hex > 1 || decimals[1] == 0))
        return 16;
    if (decimals[3] > 0 || (hex == 0 && (decimals[1] > 0 || decimals[2] == 0)))
        return 10;
    throw Error(
        Tr::tr("the numbers from line %1 on could be decimal or hexadecimal; say which (--base dec or --base hex)")
            .arg(lines.first().number));
}

/// Its last letter has the top bit set.
QString takeBasicName(Reader& line)
{
    QString name;
    for (int letter = 0; letter < 0x80; name += QLatin1Char(char(letter & 0x7F)))
        letter = line.byte();
    return name;
}

/// Only the keywords that show how DATA is read, or how a screen looks, are spelt out.
QString locomotiveWord(int token)
{
    static const QHash<int, QString> words{
        {0x01, ":"},     {0x97, " ELSE "}, {0xA0, " GOTO "}, {0xA1, "IF "},    {0xA2, " INK "},  {0xAD, " MODE "},
        {0xA5, "LET "},  {0xBE, "POKE "},  {0xC3, "READ "},  {0xD6, "WHILE "}, {0xEB, " THEN "}, {0xEE, ">"},
        {0xEF, "="},     {0xF0, ">="},     {0xF1, "<"},      {0xF2, "<>"},     {0xF3, "<="},     {0xF4, "+"},
        {0xF5, "-"},     {0xF6, "*"},      {0xF7, "/"},      {0xFA, " AND "},  {0xFC, " OR "},   {0xFD, " XOR "},
        {0xFE, " NOT "}, {0xFF12, "PEEK"}, {0xFF1D, "VAL"},  {0xFF01, "ASC"}};
    return words.value(token, token >= ' ' && token < 0x7F ? QString(QChar(token)) : "?");
}

/// A number of five bytes: a mantissa whose top bit is the sign, and an exponent.
qint64 takeLocomotiveReal(Reader& line)
{
    const quint32 low = line.word();
    const quint32 mantissa = low | quint32(line.word()) << 16 | 1U << 31;
    return qint64(std::ldexp(mantissa, qMin(line.byte() - 160, 0)));
}

QString listLocomotiveLine(Reader line)
{
    QString text = QString::number(line.word()) + ' ';
    const auto copyUntil = [&](int end) {
        for (int c = 0; c != end && line.remaining() > 1;) {
            c = line.byte();
            text += QLatin1Char(c == 1 ? ':' : char(c));
        }
    };
    while (line.remaining() > 1) {
        const int token = line.byte();
        if (token == 0x8C) {
            text += "DATA ";
            copyUntil(1);
        } else if (token == 0xC5 || token == 0xC0) {
            text += "REM ";
            copyUntil(-1);
        } else if (token == '"') {
            text += '"';
            copyUntil('"');
        } else if ((token >= 0x02 && token <= 0x0D) || token == '|') {
            line.skip(token == '|' ? 1 : 2);
            text += (token == '|' ? "|" : "") + takeBasicName(line) + (token == 0x03 ? "$" : "");
        } else if (token >= 0x0E && token <= 0x18) {
            text += QString::number(token - 0x0E);
        } else if (token >= 0x19 && token <= 0x1F) {
            text += QString::number(token == 0x19   ? line.byte()
                                    : token == 0x1F ? takeLocomotiveReal(line)
                                                    : line.word());
        } else {
            text += locomotiveWord(token == 0xFF ? 0xFF00 | line.byte() : token);
        }
    }
    return text;
}

} // namespace

Listing readBasicData(const QString& text, ListingOptions options)
{
    constexpr int longest = 4 << 20;
    if (text.size() > longest)
        throw Error(Tr::tr("a BASIC listing cannot be over %1 MiB; split it").arg(longest >> 20));
    // Sinclair BASIC's binary numbers are the one kind with a space inside.
    const QString typed = QString(text).replace(QRegularExpression(R"((?i)\bBIN\h*+(?=[01]))"), "%");
    TypeIn program = splitTypeIn(typed);
    Loader loader = loaderOf(program.statements);
    if (!program.lines.isEmpty())
        tidyTypeIn(program, loader);
    if (program.lines.isEmpty())
        return {};
    loader.filmas = text.simplified().contains("line number + sum of byte * position", Qt::CaseInsensitive);
    if (program.lettered) { // One of its READs takes the letter, and Sinclair BASIC's numbers are decimal.
        loader.reads = qMax(1, loader.reads - 1);
        loader.base = 10;
    }
    const int base = options.base != NumberBase::Automatic ? (options.base == NumberBase::Hex ? 16 : 10)
                     : loader.filmas                       ? 16
                     : loader.base != 0                    ? loader.base
                                                           : baseOfItems(program.lines);
    Listing remarks;
    forEachLine(text, [&](QStringView line, int) { remarks.noteDescription(line); });
    Listing listing = readDataLines(program.lines, base, options.checksum, loader);
    listing.descriptions = remarks.descriptions;
    return listing;
}

QString listLocomotiveData(ByteSpan program)
{
    Reader file(program);
    QString text;
    while (const int length = file.atEnd() ? 0 : file.word())
        text += listLocomotiveLine(file.part(length - 2)) + '\n';
    return text;
}

} // namespace filma
