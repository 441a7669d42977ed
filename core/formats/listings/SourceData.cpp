#include "core/formats/listings/SourceData.h"

#include "core/formats/listings/ArrayData.h"
#include "core/formats/listings/AssemblyData.h"

#include <QRegularExpression>
#include <QScopedValueRollback>

namespace filma {
namespace {

bool matches(const QString& text, const QString& pattern)
{
    return text.contains(QRegularExpression("(*ANYCRLF)(?im)" + pattern));
}

/// Only sdas takes # as no part of a number, and its directives start with a dot.
NumberBase hashBaseIn(const QString& text)
{
    if (!text.contains('#') || !matches(text, R"((?:^|[\s:])\.(?:db|dw|byte|word)\b)"))
        return NumberBase::Hex;
    if (matches(text, R"(^\h*+(?:\.area\b|\.globl\b|\w++::|_?_asm\b)|^[^;\r\n]*#0x)"))
        return NumberBase::Decimal;
    return matches(text, R"(^[^;\r\n]*[\h,]#\d[a-f]\b)") ? NumberBase::Hex : NumberBase::Automatic;
}

/// Or a string, which may hide one.
bool mayStartComment(char16_t c)
{
    return c == '/' || c == ';' || c == '\'' || c == '"' || c == 'r' || c == 'R';
}

/// Takes out the comments, follows the preprocessor, and hands each line to the reader of its language.
class SourceReader {
public:
    SourceReader(SourceState& source, SourceLanguage language, const Includer& includer)
        : source_(source)
        , language_(language)
        , includer_(includer)
        , assembly_(source, [this](const QString& name, bool binary) { return include(name, binary); })
        , arrays_(source)
    {
        source_.language = language;
    }

    void read(const QString& text)
    {
        readLines(text);
        if (commentLine_ > 0)
            throw Error(Tr::tr("what starts in line %1 has no end; get a whole copy of the file").arg(commentLine_));
        assembly_.finish();
        arrays_.finish();
        source_.checkIfsAreClosed();
    }

private:
    /// The lines of an included file take the number of the line that includes it.
    void readLines(const QString& text)
    {
        QString joined;
        forEachLine(text, [&](QStringView line, int number) {
            source_.line = depth_ > 0 ? source_.line : number;
            if (!source_.skipping())
                source_.listing.noteDescription(line);
            const bool indented = line.begin() > text.begin() && (line.begin()[-1] == ' ' || line.begin()[-1] == '\t');
            const bool continued =
                line.endsWith('\\') && (source_.language == SourceLanguage::C || line[0] == '#' || !joined.isEmpty());
            joined.append(line.chopped(continued));
            if (!continued)
                readLine((indented ? " " : "") + withoutComments(std::exchange(joined, {})));
        });
        readLine(withoutComments(joined));
    }

    QString withoutComments(QStringView line)
    {
        const bool boriel = source_.language == SourceLanguage::Boriel;
        QString code;
        for (qsizetype at = 0; at < line.size();) {
            if (commentLine_ > 0) {
                at = line.indexOf(boriel ? u"'/" : u"*/", at);
                if (at < 0)
                    break;
                commentLine_ = 0;
                at += 2;
            } else if (line[at] == '/' && line.mid(at + 1, 1) == (boriel ? u"'" : u"*")) {
                commentLine_ = source_.line;
                code.append(' ');
                at += 2;
            } else if (startsComment(line, at)) {
                break;
            } else {
                qsizetype length = qMax<qsizetype>(1, quotedLength(line, at, source_.language));
                while (at + length < line.size() && !mayStartComment(line[at + length].unicode()))
                    ++length;
                code.append(line.mid(at, length));
                at += length;
            }
        }
        return code;
    }

    [[nodiscard]] bool startsComment(QStringView line, qsizetype at) const
    {
        if (source_.language != SourceLanguage::Boriel)
            return (line[at] == '/' && line.mid(at, 2) == u"//")
                   || (line[at] == ';' && source_.language == SourceLanguage::Assembly);
        const bool startsWord = at == 0 || line[at - 1].isSpace() || line[at - 1] == ':';
        return line[at] == '\'' || (startsWord && isAmong(line.mid(at, 4).trimmed(), u" rem "));
    }

    void readLine(const QString& code)
    {
        static const QRegularExpression edge(
            R"((?i)^\s*+(#asm|asm(?=\s*+$))|(?<!\w)(_?_asm)\b|(#endasm|(?<!\w)_?_endasm\b|\bend\s++asm\b))");
        const QStringView text = source_.statement = QStringView(code).trimmed();
        if (text.isEmpty())
            return;
        const auto match = code.contains("asm", Qt::CaseInsensitive) && language_ != SourceLanguage::Assembly
                               ? edge.match(code)
                               : QRegularExpressionMatch();
        if (match.hasMatch()) {
            readCode(QStringView(code).first(match.capturedStart()));
            source_.language = match.hasCaptured(3) ? language_ : SourceLanguage::Assembly;
            const QScopedValueRollback inside(depth_, depth_ + 1);
            source_.spend(code.size(), depth_);
            readLine(code.sliced(match.capturedEnd()));
        } else if (!text.startsWith('#') || !readDirective(text.sliced(1).trimmed())) {
            readCode(code);
        }
    }

    void readCode(QStringView code)
    {
        if (source_.language == SourceLanguage::Assembly)
            assembly_.readLine(code);
        else if (!source_.skipping())
            arrays_.readLine(code);
    }

    static QStringView takeName(QStringView& text)
    {
        text = text.trimmed();
        const QStringView name(text.begin(),
                               std::ranges::find_if(text, [](QChar c) { return !c.isLetterOrNumber() && c != '_'; }));
        text = text.sliced(name.size());
        return name;
    }

    bool readDirective(QStringView rest)
    {
        const QStringView word = takeName(rest);
        if (isAmong(word, u" ifdef ifndef ")) {
            const QStringView name = takeName(rest);
            const bool wanted = isAmong(word, u" ifdef ");
            // A header's guard against being read twice is not defined elsewhere.
            const bool guard =
                !wanted && (name.endsWith(u"_h", Qt::CaseInsensitive) || name.endsWith(u"_h_", Qt::CaseInsensitive));
            const SourceValue defined = guard ? source_.isDefined(name).value_or(0) : source_.isDefined(name);
            source_.beginIf(defined ? SourceValue(*defined == wanted) : defined);
        } else if (isAmong(word, u" if ")) {
            source_.beginIf(condition(rest));
        } else if (isAmong(word, u" elif elifdef elifndef ")) {
            source_.beginElse(word.size() == 4 ? condition(rest) : SourceValue());
        } else if (isAmong(word, u" else ")) {
            source_.beginElse();
        } else if (isAmong(word, u" endif ")) {
            source_.endIf();
        } else if (!source_.skipping()) {
            return readDefinition(word, rest);
        }
        return true;
    }

    bool readDefinition(QStringView word, QStringView rest)
    {
        if (isAmong(word, u" define ")) {
            const QStringView name = takeName(rest);
            // A macro with parameters is not expanded, so one that may declare an array is a gap.
            if (rest.startsWith('(') && rest.contains('[') && rest.contains('='))
                source_.addGap(Listing::Gap::Kind::Unread);
            source_.define(name, rest.startsWith('(') ? u"?" : rest.trimmed());
        } else if (isAmong(word, u" undef ")) {
            source_.undefine(takeName(rest));
        } else if (isAmong(word, u" include embed ")) {
            const bool read = isAmong(word, u" include ") && include(rest.toString().section('"', 1, 1), false);
            if (!read && (arrays_.inArray() || source_.language == SourceLanguage::Assembly))
                source_.addGap(Listing::Gap::Kind::Unread);
        } else {
            return isAmong(word, u" pragma line error warning ");
        }
        return true;
    }

    /// The preprocessor takes a name that is not defined as 0.
    SourceValue condition(QStringView text)
    {
        QString code;
        bool asked = false;
        for (const QStringView token : sourceTokens(text, SourceLanguage::C)) {
            const bool name = (token[0].isLetter() || token[0] == '_') && token != u"defined";
            const int defined = name ? source_.isDefined(token).value_or(-1) : -1;
            if (token != u"defined")
                code.append(defined == 0 ? u"0" : !name || !asked ? token : defined == 1 ? u"1" : u"?").append(' ');
            asked = token == u"defined" || (asked && !name);
        }
        const QScopedValueRollback asC(source_.language, SourceLanguage::C);
        return source_.valueOf(source_.tokensOf(code), true);
    }

    bool include(const QString& name, bool binary)
    {
        constexpr int costOfLooking = 4096;
        source_.spend(costOfLooking, depth_);
        const auto bytes = includer_ && !name.isEmpty() ? includer_(name) : std::nullopt;
        source_.includeMissed = source_.includeMissed || (!bytes && !binary);
        if (!bytes)
            return false;
        const QScopedValueRollback inside(depth_, depth_ + 1);
        const QScopedValueRollback quoted(source_.statement);
        source_.spend(std::ssize(*bytes), depth_);
        if (binary)
            std::ranges::for_each(*bytes, [&](Byte byte) { source_.addBytes(byte); });
        else
            readLines(textOf(*bytes).section(QChar(0x1A), 0, 0));
        return true;
    }

    SourceState& source_;
    const SourceLanguage language_; ///< Outside the blocks of assembly.
    const Includer& includer_;
    AssemblyReader assembly_;
    ArrayReader arrays_;
    int commentLine_ = 0; ///< Where the comment that is still open began.
    int depth_ = 0;
};

} // namespace

std::optional<SourceLanguage> languageOf(const QString& text)
{
    if (matches(text, R"(^(?!\h*+;).*=>(?:[\s_]++|'.{0,255}+){0,32}+\{|^\h*+end\h++asm\b)"))
        return SourceLanguage::Boriel;
    if (matches(
            text,
            R"(^(?!\h*+;).*\][\s\w]*+=(?:\s++|//.{0,255}+|/\*[^/]{0,255}+/){0,32}+[{"]|^\h*+(?:#endasm|_?_endasm)\b)"))
        return SourceLanguage::C;
    // A label cannot start with a digit, which keeps out the hex byte DB in a numbered DATA line.
    if (matches(text, R"(^\h*+(?!data\h|rem\h)(?:[a-z_.@][\w.]*+(?::++\h*+|\h++))?\.?)"
                      R"((?:(?:d[bwmgs]|def[bwmgs]|blkb|fcb|incbin)\b\h*+[^\s=,:]|(?:byte|word)\b\h*+[-\d$&#%@]))"))
        return SourceLanguage::Assembly;
    return std::nullopt;
}

Listing readSource(const QString& text, SourceLanguage language, NumberBase hashBase, const Includer& includer)
{
    SourceState source;
    source.hashBase = hashBase == NumberBase::Automatic ? hashBaseIn(text) : hashBase;
    SourceReader(source, language, includer).read(text);
    // A second reading knows the names that are used before they are defined.
    if (std::ranges::count(source.listing.gaps, Listing::Gap::Kind::Unread, &Listing::Gap::kind) > 0) {
        source.rewind();
        SourceReader(source, language, includer).read(text);
    }
    if (!source.assumed.isEmpty())
        source.listing.notes.append(
            Tr::tr("The file does not define these, so it was read without them: %1.").arg(source.assumed.join(", ")));
    return std::move(source.listing);
}

} // namespace filma
