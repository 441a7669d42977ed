#include "core/formats/source/DataText.h"

#include "core/base/Numbers.h"
#include "core/codegen/Dialect.h"

namespace filma {
namespace {

/// Lines of ASCII in one language.
class SourceText {
public:
    SourceText(const LabelledData& data, const char* comment, const char* hex, const char* lineEnd = "\n")
        : comment_(comment)
        , hex_(hex)
        , lineEnd_(lineEnd)
    {
        qsizetype size = 0;
        for (const DataBlock& block : data.blocks)
            size += std::ssize(block.bytes) * (hex_.size() + 5);
        text_.reserve(size);
        add(bannerLine(comment, lineEnd));
    }

    void line(const QString& text = {}) { add(text.toLatin1().replace('\n', lineEnd_) + lineEnd_); }

    void comments(const QStringList& comments)
    {
        for (const QString& comment : comments)
            line(comment_ + commentFrom(comment));
    }

    /// Each line is `start`, the numbers, and `end`, or `lastEnd` for the last.
    void rows(ByteSpan bytes, int perLine, QByteArrayView start, QByteArrayView end = {}, QByteArrayView lastEnd = {})
    {
        while (!bytes.empty()) {
            const auto row = bytes.first(std::min<std::size_t>(perLine, bytes.size()));
            bytes = bytes.subspan(row.size());
            add(start);
            const std::size_t at = text_.size();
            text_.resize(at + std::ssize(row) * (hex_.size() + 3));
            Byte* next = text_.data() + at;
            for (const Byte byte : row) {
                for (const char letter : hex_)
                    *next++ = letter;
                *next++ = "0123456789ABCDEF"[byte >> 4];
                *next++ = "0123456789ABCDEF"[byte & 15];
                *next++ = ',';
            }
            text_.pop_back();
            add(bytes.empty() ? lastEnd : end);
            add(lineEnd_);
        }
    }

    /// The same for a table, in decimal.
    void wordRows(const DataBlock& table, const QString& start, const QString& end = {}, const QString& lastEnd = {})
    {
        QStringList row;
        for (std::size_t at = 0; at < table.bytes.size(); at += 2) {
            const int word = wordAt(table.bytes, at);
            row.append(QString::number(table.unit == DataBlock::Unit::SignedWord ? qint16(word) : word));
            if (row.size() == table.perLine)
                line(start + std::exchange(row, {}).join(',') + (at + 2 < table.bytes.size() ? end : lastEnd));
        }
    }

    /// The same for a table of pointers, with one on each line.
    void pointerRows(const DataBlock& table, const QString& start, const QString& end = {})
    {
        for (const auto& [label, offset] : table.targets)
            line(start + label + '+' + QString::number(offset) + end);
    }

    [[nodiscard]] QString address(int value) const { return QLatin1String(hex_) + hexDigits(value, 4); }
    [[nodiscard]] Bytes take() { return std::move(text_); }

private:
    void add(QByteArrayView text) { append(text_, asSpan(text)); }

    QString comment_;
    QByteArrayView hex_;
    QByteArray lineEnd_;
    Bytes text_;
};

/// Calls `write(bytes)` for the stretches of a block, and `mark(label)` between them.
template <class Write, class Mark>
void forEachStretch(const DataBlock& block, Write write, Mark mark)
{
    int from = 0;
    for (const DataSymbol& symbol : block.marks) {
        write(std::span(block.bytes).subspan(from, symbol.value - from));
        mark(symbol.label);
        from = symbol.value;
    }
    write(std::span(block.bytes).subspan(from));
}

QString filledPattern(const char* pattern, const QString& name, const QString& value = {})
{
    return QString(pattern).replace("%1", name).replace("%2", value);
}

bool isTable(const DataBlock& block)
{
    return block.unit != DataBlock::Unit::Byte;
}

QString cDeclaration(const DataBlock& block)
{
    if (!block.targets.isEmpty())
        return QString("const unsigned char* const %1[%2]").arg(block.label).arg(block.targets.size());
    if (!isTable(block))
        return QString("const unsigned char %1[%2]").arg(block.label).arg(block.bytes.size());
    return QString("const %1short %2[%3]%4")
        .arg(block.unit == DataBlock::Unit::Word ? "unsigned " : "", block.label,
             QString::number(block.bytes.size() / 2 / block.perLine),
             block.perLine > 1 ? QString("[%1]").arg(block.perLine) : QString());
}

} // namespace

QByteArray bannerLine(const char* comment, const char* lineEnd)
{
    return QByteArray(comment) + "Written " + kByFilma + ", and yours to use with no conditions." + lineEnd;
}

Bytes LabelledData::bytes() const
{
    Bytes all;
    for (const DataBlock& block : blocks)
        append(all, block.bytes);
    return all;
}

QString LabelStems::claim(const QString& wanted)
{
    QString stem = wanted;
    while (taken_.contains(stem.toLower()))
        stem = wanted + "_v" + QString::number(++repeats_);
    taken_.insert(stem.toLower());
    return stem;
}

Bytes assemblyText(const LabelledData& data, Dialect dialect)
{
    const DialectRules& rules = rulesOf(dialect);
    SourceText text(data, "; ", rules.hex, rules.lineEnd);
    const char* start = data.address ? rules.origin : data.pageAligned ? rules.align : rules.section;
    if (*start)
        text.line(filledPattern(start, data.label, text.address(data.address.value_or(0))));
    const QByteArray directive = QByteArray("\t") + rules.bytes + ' ';
    for (const DataBlock& block : data.blocks) {
        text.line();
        text.comments(block.comments);
        for (const DataSymbol& constant : block.constants)
            text.line(filledPattern(rules.constant, constant.label, QString::number(constant.value)));
        const auto mark = [&](const QString& label) { text.line(filledPattern(rules.label, label)); };
        mark(block.label);
        if (!block.targets.isEmpty())
            text.pointerRows(block, QString("\t%1 %2").arg(rules.words, rules.prefix));
        else if (isTable(block))
            text.wordRows(block, QString("\t%1 ").arg(rules.words));
        else
            forEachStretch(
                block, [&](ByteSpan bytes) { text.rows(bytes, block.perLine, directive); }, mark);
    }
    return text.take();
}

Bytes cText(const LabelledData& data)
{
    SourceText text(data, "// ", "0x");
    if (data.address) {
        text.line("\n#ifdef __SDCC\n// Never called. The linker would misplace a second file's __at array.");
        text.line(QString("void %1_contents(void) __naked\n{\n\t__asm").arg(data.label));
        text.line(filledPattern(rulesOf(Dialect::Sdas).origin, data.label, text.address(*data.address)));
        for (const DataBlock& block : data.blocks) {
            text.line(filledPattern(rulesOf(Dialect::Sdas).label, block.label));
            text.rows(block.bytes, block.perLine, "\t.db ");
        }
        text.line("\t.area _CODE\n\t__endasm;\n}\n#else");
    }
    for (const DataBlock& block : data.blocks) {
        text.line();
        text.comments(block.comments);
        text.line(cDeclaration(block) + " = {");
        if (!block.targets.isEmpty())
            text.pointerRows(block, "    ", ",");
        else if (isTable(block) && block.perLine > 1)
            text.wordRows(block, "    {", "},", "},");
        else if (isTable(block))
            text.wordRows(block, "    ", ",", ",");
        else
            forEachStretch(
                block, [&](ByteSpan bytes) { text.rows(bytes, block.perLine, "    ", ",", ","); },
                [&](const QString& label) { text.line("    // " + label); });
        text.line("};");
    }
    if (data.address)
        text.line("#endif");
    return text.take();
}

Bytes cHeaderText(const LabelledData& data)
{
    SourceText text({}, "// ", "0x");
    text.line(QString("#ifndef %1_included\n#define %1_included").arg(data.label));
    for (const DataBlock& block : data.blocks) {
        text.line("\nextern " + cDeclaration(block) + ';');
        for (const DataSymbol& constant : block.constants)
            text.line(QString("#define %1 %2").arg(constant.label).arg(constant.value));
        for (const DataSymbol& mark : block.marks)
            text.line(QString("#define %1 (%2 + %3)").arg(mark.label, block.label).arg(mark.value));
    }
    text.line("\n#endif");
    return text.take();
}

Bytes borielText(const LabelledData& data)
{
    SourceText text(data, "' ", "$");
    for (const DataBlock& block : data.blocks) {
        text.line();
        text.comments(block.comments);
        for (const DataSymbol& constant : block.constants + block.marks)
            text.line(QString("CONST %1 AS UINTEGER = %2").arg(constant.label).arg(constant.value));
        constexpr std::array kTypes{"UBYTE", "UINTEGER", "INTEGER"};
        text.line(QString("DIM %1(0 TO %2) AS %3 => { _")
                      .arg(block.label)
                      .arg(block.bytes.size() / (isTable(block) ? 2 : 1) - 1)
                      .arg(kTypes[int(block.unit)]));
        if (isTable(block))
            text.wordRows(block, "    ", ", _", " _");
        else
            text.rows(block.bytes, block.perLine, "    ", ", _", " _");
        text.line("}");
    }
    return text.take();
}

} // namespace filma
