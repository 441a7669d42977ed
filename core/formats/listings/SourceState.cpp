#include "core/formats/listings/SourceState.h"

#include "core/base/Limits.h"

namespace filma {
namespace {

QString bareName(QStringView name)
{
    return name.sliced(name.startsWith('.')).toString();
}

SourceValue cNumber(QStringView token)
{
    while (token.endsWith('u', Qt::CaseInsensitive) || token.endsWith('l', Qt::CaseInsensitive))
        token.chop(1);
    return digitsIn(token, 10) ? digitsIn(token, token.startsWith('0') ? 8 : 10) : markedNumber(token);
}

/// z88dk's @01100110 and %"-##--##-". A shorter number after @ may be rasm's octal.
SourceValue drawnNumber(QStringView token)
{
    if (token.size() > 3 && token[1] == '"' && token.endsWith('"'))
        return digitsIn(token.sliced(2).chopped(1).toString().replace('-', '0').replace('#', '1'), 2);
    return token.startsWith('@') && token.size() <= 8 ? SourceValue() : digitsIn(token.sliced(1), 2);
}

} // namespace

void SourceState::rewind()
{
    listing = {};
    includeMissed = false;
    assumed.clear();
    seen_.clear();
    defines_.clear();
    unreadAt_ = -1;
    spent_ = 0;
}

void SourceState::spend(qint64 letters, int depth)
{
    constexpr qint64 most = 8 << 20;
    constexpr int deepest = 32;
    spent_ += letters + 8;
    if (spent_ > most || depth > deepest)
        throw Error(Tr::tr("line %1: a macro, a repeat or an included file makes too much text; assemble the file and "
                           "import the binary")
                        .arg(line));
}

void SourceState::addLabel(QStringView name)
{
    if (listing.labels.size() >= limits::kProjectCels)
        throw Error(Tr::tr("the text has more than %1 labels; split it").arg(limits::kProjectCels));
    listing.labels.append({bareName(name), std::ssize(listing.bytes), line});
    setSymbol(name, {.label = true});
}

void SourceState::addBytes(Byte byte, qint64 count)
{
    const QList<Listing::Gap>& gaps = listing.gaps;
    if (!gaps.isEmpty() && gaps.last().kind == GapKind::Code && gaps.last().labels == listing.labels.size())
        addGap(GapKind::Unread, QString(gaps.last().refusal)); // Data follows it under the same label.
    if (doubting() || count < 0 || std::ssize(listing.bytes) + count > limits::kFileBytes)
        addGap(GapKind::Unread);
    else
        listing.bytes.insert(listing.bytes.end(), count, byte);
}

void SourceState::addItem(TokenSpan item, int width)
{
    const SourceValue value = valueOf(item);
    if (value && *value >= -(1 << 8 * width) && *value < 1 << 8 * width) {
        for (int place = 0; place < width; ++place)
            addBytes(Byte(*value >> 8 * place));
    } else if (unreadAt_ == listing.labels.size()) {
        return;
    } else if (value && width == 1) {
        addGap(GapKind::Unread, notAByte(item.size() == 1 ? item[0] : QString::number(*value), line).message());
    } else if (item.size() == 1 && item[0].startsWith('#') && digitsIn(item[0].sliced(1), 10)) {
        addGap(GapKind::Unread,
               Tr::tr("line %1: “%2” could be decimal or hexadecimal; say which (--base dec or --base hex)")
                   .arg(QString::number(line), excerptOf(item[0])));
    } else {
        addGap(GapKind::Unread);
    }
}

QString SourceState::cannotWorkOut() const
{
    return Tr::tr("line %1: Filma cannot work out “%2”; write it as plain numbers, choose other data (--label), or "
                  "build the file and import the binary")
        .arg(QString::number(line), excerptOf(statement));
}

void SourceState::addGap(GapKind kind, const QString& refusal)
{
    QList<Listing::Gap>& gaps = listing.gaps;
    const qsizetype labels = listing.labels.size();
    const qint64 offset = std::ssize(listing.bytes);
    const bool repeated =
        !gaps.isEmpty() && gaps.last().labels == labels && gaps.last().offset == offset && gaps.last().kind <= kind;
    if (unreadAt_ == labels || repeated)
        return;
    if (gaps.size() >= limits::kProjectCels)
        throw Error(gaps.first().refusal);
    gaps.append({kind,
                 !refusal.isEmpty() ? refusal
                 : doubting()       ? branches_.last().doubt
                                    : cannotWorkOut(),
                 offset, labels});
    if (kind == GapKind::Unread)
        unreadAt_ = labels;
}

void SourceState::setSymbol(QStringView name, Symbol symbol)
{
    const QString bare = bareName(name);
    assumed.removeOne(bare); // It guards against being read twice, or has a default.
    symbols_[bare] = anyCase_[bare.toLower()] = symbol;
    seen_[bare] = doubting() ? SourceValue() : 1;
}

SourceState::Symbol SourceState::symbolOf(QStringView name) const
{
    const QString bare = bareName(name);
    return symbols_.value(bare, language == SourceLanguage::C ? Symbol() : anyCase_.value(bare.toLower()));
}

void SourceState::setConstant(QStringView name, SourceValue value)
{
    setSymbol(name, {doubting() ? SourceValue() : value});
}

void SourceState::define(QStringView name, QStringView text)
{
    setConstant(name, {});
    defines_[name.toString()] = doubting() ? QString("?") : text.toString();
}

void SourceState::undefine(QStringView name)
{
    define(name, u"?");
    if (!doubting()) {
        defines_.remove(name.toString());
        seen_[name.toString()] = 0;
    }
}

SourceValue SourceState::isDefined(QStringView name)
{
    const QString bare = bareName(name);
    // Assemblers differ about a name that is defined further down, or in other letters.
    const bool disputed = language == SourceLanguage::Assembly && anyCase_.contains(bare.toLower());
    if (seen_.contains(bare) || includeMissed || disputed)
        return seen_.value(bare);
    constexpr int mostNamed = 12;
    if (!skipping() && !bare.startsWith("__") && assumed.size() < mostNamed && !assumed.contains(bare))
        assumed.append(bare);
    return 0;
}

bool SourceState::isLabel(QStringView name) const
{
    return symbolOf(name).label;
}

void SourceState::expand(QStringView code, SourceTokens& tokens, int depth)
{
    for (const QStringView token : sourceTokens(code, language)) {
        const auto found = token[0].isDigit() ? defines_.cend() : defines_.constFind(token.toString());
        if (found == defines_.cend() || *found == token) {
            tokens.push_back(token);
        } else {
            spend(found->size(), depth);
            expand(*found, tokens, depth + 1);
        }
    }
}

SourceTokens SourceState::tokensOf(QStringView code)
{
    if (defines_.isEmpty())
        return sourceTokens(code, language);
    SourceTokens tokens;
    expand(code, tokens, 0);
    return tokens;
}

SourceValue SourceState::operandValue(QStringView token) const
{
    const QChar first = token[0];
    if (first == '\'' || first == '"') {
        const bool letter = token.size() == 3 && token[2] == first && token[1] != '\\' && token[1].unicode() < 128;
        return letter && (first == '\'' || language == SourceLanguage::Assembly) ? token[1].unicode() : SourceValue();
    }
    if (first.isLetter() || first == '_' || first == '.')
        return symbolOf(token).value;
    if (language == SourceLanguage::C)
        return first.isDigit() ? cNumber(token) : SourceValue();
    if (first == '%' || first == '@')
        return drawnNumber(token);
    if (first == '#' && token.size() > 1 && hashBase == NumberBase::Decimal)
        return operandValue(token.sliced(1));
    if (first == '#' && token.size() > 2 && hashBase == NumberBase::Automatic && digitsIn(token.sliced(1), 10) > 9)
        return {};
    const SourceValue decimal = digitsIn(token, 10);
    return decimal ? decimal : markedNumber(token);
}

SourceValue SourceState::valueOf(TokenSpan tokens, bool condition) const
{
    return expressionValue(
        tokens, language, [this](QStringView token) { return operandValue(token); }, condition);
}

void SourceState::beginIf(SourceValue holds)
{
    branches_.append({line, false, skipping(), doubting() ? branches_.last().doubt : QString()});
    beginElse(holds);
}

SourceState::Branch& SourceState::openBranch()
{
    if (branches_.isEmpty())
        throw Error(Tr::tr("line %1: “%2” has no start; correct it").arg(QString::number(line), excerptOf(statement)));
    return branches_.last();
}

void SourceState::beginElse(SourceValue holds)
{
    Branch& branch = openBranch();
    branch.read = !branch.settled && holds != 0;
    if (branch.read && !holds && branch.doubt.isEmpty()) {
        spend(statement.size(), 0);
        branch.doubt = cannotWorkOut();
    }
    branch.settled = branch.settled || holds.value_or(0) != 0;
}

void SourceState::endIf()
{
    openBranch();
    branches_.removeLast();
}

void SourceState::checkIfsAreClosed() const
{
    if (!branches_.isEmpty())
        throw Error(
            Tr::tr("what starts in line %1 has no end; get a whole copy of the file").arg(branches_.last().line));
}

} // namespace filma
