#include "core/formats/listings/AssemblyData.h"

#include <QRegularExpression>
#include <QScopedValueRollback>

namespace filma {
namespace {

using enum Listing::Gap::Kind;

constexpr QStringView kByteWords = u" db defb dm defm byte text ascii fcb ";
constexpr QStringView kWordWords = u" dw defw word ";
constexpr QStringView kSpaceWords = u" ds defs blkb block rmem space skip ";
constexpr QStringView kRepeatWords = u" rept repeat dup ";
constexpr QStringView kOtherBlockWords = u" irp irpc reptc repti while ";
constexpr QStringView kMacroWords = u" macro struct ";
constexpr QStringView kClosingWords = u" endm mend endmacro endr endrept endrepeat rend edup wend endw ends endstruct ";
constexpr QStringView kConstantWords = u" equ defl = == ";
constexpr QStringView kPaddingWords = u" org align even bndry area section segment bank page slot ";
constexpr QStringView kSilentWords =
    u" module endmodule globl global public extern xdef xref xlib lib export local proc endp list nolist title sbttl "
    u"device output outend save savebin savesna savetap write run ent limit print assert display opt optsdcc z80 cpu "
    u"buildsna bankset phase dephase disp ";
constexpr QStringView kMnemonics =
    u" adc add and bit call ccf cp cpd cpdr cpi cpir cpl daa dec di djnz ei ex exx halt im in inc ind indr ini inir jp "
    u"jr ld ldd lddr ldi ldir neg nop or otdr otir out outd outi pop push res ret reti retn rl rla rlc rlca rld rr rra "
    u"rrc rrca rrd rst sbc scf set sla sll sra srl sub xor ";

/// Removes a name, or an equals sign, from the start of `text`.
QStringView takeWord(QStringView& text)
{
    const bool equals = text.startsWith('=');
    const QStringView word(text.begin(), std::ranges::find_if_not(text, [&](const QChar& c) {
                               const bool inName = c == '@' ? &c == text.begin() : c == '$' && text[0].isDigit();
                               return equals ? c == '=' : c.isLetterOrNumber() || c == '_' || c == '.' || inName;
                           }));
    text = text.sliced(word.size()).trimmed();
    return word.sliced(word.startsWith('.'));
}

/// A statement in its parts. A label with no colon is told from a directive by what follows it.
struct StatementParts {
    QStringView label;
    QStringView word;
    QStringView operands;

    explicit StatementParts(QStringView text)
        : operands(text)
    {
        word = takeWord(operands);
        QStringView rest = operands;
        const QStringView second = takeWord(rest);
        if (isAmong(second, kMacroWords) || (isAmong(second, u" set ") && !rest.isEmpty() && !rest.contains(','))
            || (!rest.isEmpty() && isAmong(second, u" db defb defm dw defw ds defs equ defl = == rept dup ")))
            shift();
    }

    void shift()
    {
        label = word;
        word = takeWord(operands);
    }
};

QStringList namesIn(QStringView list)
{
    QStringList names;
    for (const QStringView name : list.split(',', Qt::SkipEmptyParts))
        names.append(name.trimmed().toString());
    return names;
}

} // namespace

AssemblyReader::AssemblyReader(SourceState& source, Include include)
    : source_(source)
    , include_(std::move(include))
{
}

void AssemblyReader::readLine(QStringView code)
{
    if (code.trimmed().isEmpty())
        return;
    mayBeTitle_ = mayBeTitle_ && !code[0].isSpace() && (code.contains(' ') || !code.endsWith(':'));
    qsizetype start = 0;
    for (qsizetype at = 0; at <= code.size();) {
        if (at == code.size() || code[at] == ':') {
            readStatement(code.sliced(start, at - start).trimmed(), at < code.size());
            start = ++at;
        } else {
            at += qMax<qsizetype>(1, quotedLength(code, at, SourceLanguage::Assembly));
        }
    }
}

void AssemblyReader::finish() const
{
    if (recording_)
        throw Error(Tr::tr("what starts in line %1 has no end; get a whole copy of the file").arg(recording_->line));
}

void AssemblyReader::readStatement(QStringView text, bool beforeColon)
{
    if (text.isEmpty())
        return;
    source_.statement = text;
    StatementParts parts(text);
    const bool bare = parts.label.isEmpty() && parts.operands.isEmpty();
    // A label may be spelt like a directive that makes nothing, as in RUN.
    QStringView rest = parts.operands;
    const QStringView second = takeWord(rest);
    if (parts.label.isEmpty() && (isAmong(parts.word, kSilentWords) || isAmong(parts.word, kPaddingWords))
        && (macros_.contains(second.toString().toLower())
            || (!rest.isEmpty()
                && isAmong(second, u" byte word text ascii fcb dm dg defg blkb block incbin include "))))
        parts.shift();
    if (recording_)
        return record(parts.word, text, beforeColon);
    if (readCondition(parts.word, parts.operands) || source_.skipping()
        || readDefinition(parts.label, parts.word, parts.operands))
        return;
    const auto read = [&] { return readData(parts.word, parts.operands) || readOther(parts.word, parts.operands); };
    const bool command =
        !beforeColon || isAmong(parts.word, kMnemonics) || macros_.contains(parts.word.toString().toLower());
    if (parts.label.isEmpty() && (!bare || command) && read())
        return;
    // A number here has lost its directive, or repeats the one after it.
    if ((bare && !beforeColon && text[0].isDigit())
        || (!bare && text.size() > 1 && text[0] == '.' && text[1].isDigit()))
        return source_.addGap(Unread);
    if (parts.label.isEmpty())
        parts.shift();
    const qsizetype labels = source_.listing.labels.size();
    if (!parts.label.isEmpty())
        source_.addLabel(parts.label);
    if (bare || readCondition(parts.word, parts.operands) || read())
        return;
    source_.listing.labels.resize(labels);

    // Words at the top of the file are its title, unless they look like a directive and its operands.
    static const QRegularExpression numbers(R"(,\s*+[-\d$&#%].*,|^\S++(?:\s++\S++)?\s++(?:[$&#%"]|\d++\s*+(?:,|$)))");
    if (!mayBeTitle_ || !source_.listing.bytes.empty() || text.toString().contains(numbers))
        source_.addGap(Unread);
}

bool AssemblyReader::readCondition(QStringView word, QStringView operands)
{
    const auto holds = [&] { return source_.valueOf(source_.tokensOf(operands), true); };
    const auto opposite = [](SourceValue value) { return value ? SourceValue(!*value) : value; };
    if (operands.isEmpty() != isAmong(word, u" endif endc else "))
        return false;
    if (isAmong(word, u" endif endc "))
        source_.endIf();
    else if (isAmong(word, u" else "))
        source_.beginElse();
    else if (isAmong(word, u" elseif elif "))
        source_.beginElse(holds());
    else if (isAmong(word, u" if ifne cond "))
        source_.beginIf(holds());
    else if (isAmong(word, u" ifn ifnot ifeq "))
        source_.beginIf(opposite(holds()));
    else if (isAmong(word, u" ifdef "))
        source_.beginIf(source_.isDefined(operands));
    else if (isAmong(word, u" ifndef "))
        source_.beginIf(opposite(source_.isDefined(operands)));
    else if (isAmong(word, u" ifused ifnused ifgt iflt ifge ifle ifb ifnb ifidn ifdif switch "))
        source_.beginIf({});
    else if (isAmong(word, u" elifdef elifndef "))
        source_.beginElse({});
    else
        return false;
    return true;
}

bool AssemblyReader::readDefinition(QStringView label, QStringView word, QStringView operands)
{
    if (operands.isEmpty() && !isAmong(word, kMacroWords))
        return false;
    const bool leading =
        label.isEmpty() && (isAmong(word, u" defc let define ") || (isAmong(word, u" equ ") && operands.contains(',')));
    const bool constant = isAmong(word, kConstantWords) || (isAmong(word, u" set ") && !operands.contains(','));
    if (!leading && !constant && !isAmong(word, kMacroWords))
        return false;

    // The name comes before the word, after it, or before a colon.
    QString name = label.toString();
    QList<Listing::Mark>& labels = source_.listing.labels;
    if (leading) {
        name = takeWord(operands).toString();
        operands = operands.sliced(operands.startsWith('=') || operands.startsWith(','));
    } else if (name.isEmpty() && !labels.isEmpty() && labels.last().offset == std::ssize(source_.listing.bytes)
               && (labels.last().line == source_.line || constant)
               && (source_.listing.gaps.isEmpty() || source_.listing.gaps.last().labels < labels.size())) {
        name = labels.takeLast().text;
    } else if (name.isEmpty()) {
        name = takeWord(operands).toString();
    }

    if (isAmong(word, kMacroWords))
        recording_ = {source_.line, name.toLower(), namesIn(operands), !isAmong(word, u" struct ")};
    else if (isAmong(word, u" define "))
        source_.define(name, operands);
    else if (name.isEmpty())
        source_.addGap(Unread);
    else
        source_.setConstant(name, source_.valueOf(source_.tokensOf(operands)));
    return true;
}

bool AssemblyReader::readData(QStringView word, QStringView operands)
{
    const auto reader = isAmong(word, kByteWords)     ? &AssemblyReader::readBytes
                        : isAmong(word, kWordWords)   ? &AssemblyReader::readWords
                        : isAmong(word, kSpaceWords)  ? &AssemblyReader::readSpace
                        : isAmong(word, u" dg defg ") ? &AssemblyReader::readDrawing
                                                      : nullptr;
    if (!reader || operands.isEmpty())
        return false;
    if (ended_) // Some assemblers go on after END.
        source_.addGap(Unread);
    (this->*reader)(operands);
    return true;
}

void AssemblyReader::readBytes(QStringView operands)
{
    const SourceTokens tokens = source_.tokensOf(operands);
    for (const TokenSpan item : itemsOf(tokens)) {
        const QStringView text = item.size() == 1 ? item[0] : QStringView();
        const bool string = text.size() > 3 && (text[0] == '"' || text[0] == '\'') && text.back() == text[0];
        if (!string || std::ranges::any_of(text, [](QChar c) { return c == '\\' || c.unicode() > 127; }))
            source_.addItem(item, 1);
        else
            for (const QChar letter : text.sliced(1).chopped(1))
                source_.addBytes(Byte(letter.unicode()));
    }
}

void AssemblyReader::readWords(QStringView operands)
{
    const SourceTokens tokens = source_.tokensOf(operands);
    const Listing& listing = source_.listing;
    const auto isAddress = [&](QStringView token) { return source_.isLabel(token.sliced(token.startsWith('#'))); };
    if (std::ranges::any_of(tokens, isAddress)) {
        const bool first = std::ssize(listing.bytes) == (listing.labels.isEmpty() ? 0 : listing.labels.last().offset);
        source_.addGap(first ? Code : Unread);
        addressTable_ = listing.labels.size();
    } else if (addressTable_ != listing.labels.size() || tokens.size() > 1) { // One number may end such a table.
        for (const TokenSpan item : itemsOf(tokens))
            source_.addItem(item, 2);
    }
}

void AssemblyReader::readSpace(QStringView operands)
{
    const SourceTokens tokens = source_.tokensOf(operands);
    const std::vector<TokenSpan> items = itemsOf(tokens);
    if (std::ranges::count(tokens, QStringView(u"$")) > 0)
        return source_.addGap(Padding);
    const SourceValue count = items.empty() ? SourceValue() : source_.valueOf(items[0]);
    const SourceValue filler = items.size() > 1 ? source_.valueOf(items[1]) : 0;
    if (!count || !filler || *filler < -128 || *filler > 255 || items.size() > 2)
        source_.addGap(Unread);
    else
        source_.addBytes(Byte(*filler), *count);
}

void AssemblyReader::readDrawing(QStringView operands)
{
    static const QRegularExpression drawing(R"(^(?:[-._#*@xX1]{8})++$)");
    const QString pixels = operands.toString().simplified().remove(' ');
    if (!pixels.contains(drawing))
        return source_.addGap(Unread);
    int bits = 1;
    for (const QChar pixel : pixels) {
        bits = bits << 1 | !QStringView(u"-._").contains(pixel);
        if (bits > 0xFF)
            source_.addBytes(Byte(std::exchange(bits, 1)));
    }
}

bool AssemblyReader::readOther(QStringView word, QStringView operands)
{
    const bool binary = isAmong(word, u" incbin binary insert ");
    if (const auto macro = macros_.constFind(word.toString().toLower()); macro != macros_.cend()) {
        replay(Block(*macro), namesIn(operands));
    } else if (isAmong(word, kMnemonics)) {
        source_.addGap(Code);
    } else if (isAmong(word, u" end ")) {
        ended_ = true;
    } else if (operands.isEmpty()) {
        const bool stray = isAmong(word, kClosingWords) || isAmong(word, u" db defb dw defw ds defs ");
        if (stray)
            source_.addGap(Unread);
        return stray || isAmong(word, u" list nolist endp endmodule dephase ");
    } else if (isAmong(word, kPaddingWords)) {
        source_.addGap(Padding);
    } else if (isAmong(word, kRepeatWords) || isAmong(word, kOtherBlockWords)) {
        const SourceValue times =
            isAmong(word, kRepeatWords) ? source_.valueOf(source_.tokensOf(operands)) : SourceValue();
        if (times.value_or(-1) < 0)
            source_.addGap(Unread);
        recording_ = {.line = source_.line, .times = times.value_or(0)};
    } else if (binary || isAmong(word, u" include read ")) {
        const bool quoted =
            operands.size() > 2 && quotedLength(operands, 0, SourceLanguage::Assembly) == operands.size();
        const QString name = (quoted ? operands.sliced(1).chopped(1) : operands).toString();
        if (!include_(name, binary))
            source_.addGap(Unread,
                           Tr::tr("line %1 needs “%2”; put that file beside this one, or choose other data (--label)")
                               .arg(QString::number(source_.line), excerptOf(name)));
    } else if (isAmong(word, u" radix charset ")) {
        throw Error(Tr::tr("line %1: %2 needs an assembler; assemble the file and import the binary")
                        .arg(QString::number(source_.line), word.toString().toUpper()));
    } else {
        return isAmong(word, kSilentWords);
    }
    return true;
}

void AssemblyReader::record(QStringView word, QStringView text, bool beforeColon)
{
    recording_->open += (isAmong(word, kRepeatWords) || isAmong(word, kOtherBlockWords) || isAmong(word, kMacroWords))
                        - isAmong(word, kClosingWords);
    if (recording_->open > 0) {
        source_.spend(text.size(), depth_);
        return recording_->body.append({text.toString(), source_.line, beforeColon});
    }
    const Block block = *std::exchange(recording_, {});
    if (!block.macro.isEmpty())
        macros_[block.macro] = source_.doubting() ? Block{.known = false} : block;
    for (int turn = 0; turn < block.times; ++turn)
        replay(block, {});
}

void AssemblyReader::replay(const Block& block, const QStringList& arguments)
{
    if (!block.known || arguments.size() != block.parameters.size())
        return source_.addGap(Unread);
    const QScopedValueRollback inside(depth_, depth_ + 1);
    const QScopedValueRollback line(source_.line);
    const QScopedValueRollback quoted(source_.statement);
    source_.spend(0, depth_);
    for (const Statement& statement : block.body) {
        QString text;
        const QChar* copied = statement.text.constData();
        for (const QStringView token :
             arguments.isEmpty() ? SourceTokens() : sourceTokens(statement.text, SourceLanguage::C)) {
            source_.spend(arguments.size(), depth_);
            if (const qsizetype index = block.parameters.indexOf(token); index >= 0) {
                text.append(QStringView(copied, token.begin())).append(arguments[index]);
                source_.spend(arguments[index].size(), depth_);
                copied = token.end();
            }
        }
        text.append(QStringView(copied, statement.text.constEnd()));
        source_.spend(text.size(), depth_);
        source_.line = statement.line;
        readStatement(text, statement.beforeColon);
    }
}

} // namespace filma
