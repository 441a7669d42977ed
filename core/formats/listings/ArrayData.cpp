#include "core/formats/listings/ArrayData.h"

#include "core/base/Limits.h"

namespace filma {
namespace {

constexpr int kLongestDeclaration = 256;

SourceTokens viewsOf(const QStringList& words, qsizetype from, qsizetype to)
{
    return {words.begin() + from, words.begin() + to};
}

} // namespace

ArrayReader::ArrayReader(SourceState& source)
    : source_(source)
{
}

void ArrayReader::readLine(QStringView code)
{
    const bool boriel = source_.language == SourceLanguage::Boriel;
    const SourceTokens tokens = source_.tokensOf(code);
    for (const QStringView token : tokens)
        if (!boriel || token != u"_")
            inArray() ? readInside(token) : readOutside(token);
    if (boriel && !inArray() && !tokens.empty() && tokens.back() != u"_" && tokens.back() != u"=>")
        readBorielStatement();
}

void ArrayReader::finish() const
{
    if (inArray())
        throw Error(Tr::tr("the text ends inside an array; get a whole copy of the file"));
}

void ArrayReader::readOutside(QStringView token)
{
    if (token == u"{" && !pending_.isEmpty() && isAmong(pending_.last(), u" = => "))
        beginArray();
    else if (token == u"{" || token == u"}" || token == u";")
        endDeclaration(token);
    else if (pending_.size() < kLongestDeclaration)
        pending_.append(token.toString());
}

void ArrayReader::readBorielStatement()
{
    const qsizetype equals = pending_.indexOf("=");
    if (equals > 1 && isAmong(pending_[0], u" const "))
        source_.setConstant(pending_[1], source_.valueOf(viewsOf(pending_, equals + 1, pending_.size())));
    else if (pending_.size() == 2 && pending_[1] == ":")
        source_.addLabel(pending_[0]);
    else if (!pending_.isEmpty() && isAmong(pending_[0], u" data "))
        source_.addGap(Listing::Gap::Kind::Unread);
    pending_.clear();
}

/// Ends a statement that has no braces of data. It may still name a type, or hold data in some other way.
void ArrayReader::endDeclaration(QStringView sign)
{
    const QStringList words = std::exchange(pending_, {});
    const qsizetype equals = words.indexOf("=");
    const qsizetype bracket = words.indexOf("[");
    const bool called = words.value(1) == "(" && words.last() == ")";
    const bool macro = blocks_ == 0 && sign == u";" && called && words.contains(",");
    const bool literal = sign == u"{" && equals >= 0 && words.mid(words.size() - 2) == QStringList{"]", ")"}
                         && words.value(equals + 1) == "(" && widthOf(words.mid(equals + 2, 2)) > 0;
    blocks_ += (sign == u"{") - (sign == u"}");
    if (macro || literal) {
        source_.addLabel(words[literal ? qMax<qsizetype>(0, equals - 1) : 0]);
        source_.addGap(Listing::Gap::Kind::Unread);
    } else if (words.value(0) == "typedef" && !words.contains("*")) {
        widths_[words.last()] = widthOf(words);
    } else if (bracket > 1 && equals > bracket && words[equals - 1] == "]" && widthOf(words.first(bracket)) > 0
               && !words.first(bracket).contains("*") && !words.first(bracket).contains("(")) {
        source_.addLabel(words[bracket - 1]);
        source_.addGap(Listing::Gap::Kind::Unread);
    } else if (isAmong(words.value(0), u" asm __asm__ ")) {
        const bool data =
            words.value(2).contains("def", Qt::CaseInsensitive) || words.value(2).contains("db", Qt::CaseInsensitive);
        source_.addGap(data ? Listing::Gap::Kind::Unread : Listing::Gap::Kind::Code);
    }
}

int ArrayReader::widthOf(const QStringList& words) const
{
    int width = 0;
    for (const QString& word : words) {
        if (isAmong(word, u" long float double struct union "))
            return 0;
        if (widths_.contains(word))
            return widths_[word];
        if (isAmong(word, u" char uchar u8 i8 s8 uint8 int8 uint8_t int8_t byte ubyte u_char "))
            return 1;
        if (isAmong(
                word,
                u" unsigned int uint short ushort u16 i16 s16 uint16 uint16_t int16_t word uword integer uinteger "))
            width = 2;
    }
    return width;
}

void ArrayReader::beginArray()
{
    const bool boriel = source_.language == SourceLanguage::Boriel;
    const qsizetype bracket = pending_.indexOf(boriel ? "(" : "[");
    const QStringList before = pending_.first(bracket < 0 ? pending_.size() - 1 : bracket);
    source_.addLabel(before.value(before.size() - 1));
    if (before.value(0) != ",") // A second array in one declaration has the type of the first.
        width_ = widthOf(boriel ? pending_.mid(bracket) : before.mid(0, before.size() - 1));
    sizes_.clear();
    if (!boriel)
        measure(bracket);
    if (before.contains("*")) {
        width_ = 0;
        source_.addGap(Listing::Gap::Kind::Code);
    } else if (width_ == 0) {
        source_.addGap(Listing::Gap::Kind::Unread);
    }
    pending_.clear();
    count_ = 0;
    braces_ = {Brace()};
}

/// Reads the sizes in square brackets. Only the first may be unknown.
void ArrayReader::measure(qsizetype bracket)
{
    for (qsizetype end = 0; pending_.value(bracket) == "[" && (end = pending_.indexOf("]", bracket)) > 0;
         bracket = end + 1)
        sizes_.append(qMax(0, source_.valueOf(viewsOf(pending_, bracket + 1, end)).value_or(0)));
    sizes_.append(1);
    for (qsizetype i = sizes_.size() - 2; i >= 0; --i)
        sizes_[i] = qMin(sizes_[i] * sizes_[i + 1], limits::kFileBytes + 1);
    if (sizes_.value(1) == 0)
        width_ = 0;
}

void ArrayReader::readInside(QStringView token)
{
    if (source_.doubting() && width_ > 0)
        source_.addGap(Listing::Gap::Kind::Unread);
    if (token == u"," || token == u"}") {
        if (token == u"," && pending_.isEmpty() && !afterBrace_ && width_ > 0)
            source_.addGap(Listing::Gap::Kind::Unread);
        endItem();
        if (token == u"}")
            closeBrace();
    } else if (token == u"{") {
        openBrace();
    } else if (pending_.size() <= kLongestDeclaration) {
        pending_.append(token.toString());
    }
    afterBrace_ = token == u"}";
}

void ArrayReader::endItem()
{
    QStringList item = std::exchange(pending_, {});
    if (item.isEmpty() || width_ == 0)
        return;
    if (const qsizetype cast = item[0] == u"(" ? item.indexOf(")") : -1; cast > 0 && widthOf(item.first(cast)) == width_
                                                                         && !item.first(cast).contains("sizeof")
                                                                         && item.size() == cast + 2)
        item.remove(0, cast + 1);
    if (item.size() == 2 && isAmong(item[0], u" bin "))
        item = {"%" + item[1]};
    if (item.size() > kLongestDeclaration)
        item.clear();
    source_.addItem(viewsOf(item, 0, item.size()), width_);
    ++count_;
}

void ArrayReader::openBrace()
{
    if (!pending_.isEmpty() && width_ > 0)
        source_.addGap(Listing::Gap::Kind::Unread);
    // After rows with no braces of their own, a brace opens the largest part that can start here.
    qsizetype dimension = braces_.last().dimension + 1;
    while (width_ > 0 && dimension < sizes_.size() && count_ % sizes_[dimension] != 0)
        ++dimension;
    braces_.append({dimension, count_});
}

/// What the braces leave out is zero.
void ArrayReader::closeBrace()
{
    const Brace brace = braces_.takeLast();
    if (width_ == 0 || sizes_.isEmpty())
        return;
    const qint64 size = sizes_.value(brace.dimension, 1);
    const qint64 missing = size > 0 ? brace.start + size - count_ : (sizes_[1] - count_ % sizes_[1]) % sizes_[1];
    if (missing < 0)
        source_.addGap(
            Listing::Gap::Kind::Unread,
            Tr::tr("line %1: the array has more numbers than its size allows; correct the size").arg(source_.line));
    else if (missing > 0)
        source_.addBytes(0, missing * width_);
    count_ += qMax<qint64>(0, missing);
}

} // namespace filma
