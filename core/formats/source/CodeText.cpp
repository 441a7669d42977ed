#include "core/formats/source/CodeText.h"

#include "core/base/Error.h"
#include "core/base/Numbers.h"
#include "core/codegen/Dialect.h"
#include "core/z80/Expression.h"

#include <QRegularExpression>

namespace filma {
namespace {

using z80::Token;
using z80::Tokens;

constexpr int kAlignment = 256;

/// Rewrites a program line by line.
class Translator {
public:
    Translator(const Program& program, Dialect dialect, const QString& label, Placement placement, const QString& stem)
        : program_(program)
        , dialect_(dialect)
        , rules_(rulesOf(dialect))
        , label_(label)
        , placement_(placement)
        , lines_(program.source.toUtf8().split('\n'))
    {
        while (lines_.size() > 1 && lines_.last().isEmpty())
            lines_.removeLast();
        findAddresses();
        nameLabels(stem.isEmpty() ? label : stem);
        if (placement == Placement::AnyPage)
            assembleInNextPage();
    }

    Bytes write()
    {
        for (line_ = 0; line_ < lines_.size(); ++line_)
            translate(lines_[line_]);
        if (inNextPage_)
            text_ += "\tALIGN 256\n"; // So that the next file starts a page too.
        if (fixed_)
            text_.prepend("; Some addresses are worked out already, so to move this code, export it again.\n");
        return toBytes(text_.replace('\n', rules_.lineEnd).toLatin1());
    }

private:
    /// Assembles the source again with a label before every line.
    void findAddresses()
    {
        QString marked;
        for (qsizetype line = 0; line <= lines_.size(); ++line)
            marked += QString("line.%1:\n%2\n").arg(line).arg(QString::fromUtf8(lines_.value(line)));
        const Program again = assemble(marked);
        for (qsizetype line = 0; line <= lines_.size(); ++line)
            addresses_.append(again.symbols["line." + QString::number(line)]);
    }

    void assembleInNextPage()
    {
        static const QRegularExpression origin(R"((?im)^\s*org\s.*$)");
        pageStep_ = program_.address < kAlignment ? 1 : -1;
        inNextPage_ = assemble(QString(program_.source)
                                   .replace(origin, QString(" org %1").arg(program_.address + pageStep_ * kAlignment)));
    }

    /// Several assemblers take small and capital letters to be the same.
    void nameLabels(const QString& stem)
    {
        QStringList names = program_.symbols.keys();
        names.sort();
        const auto isPublic = [&](const QString& name) { return name == stem || name.startsWith(stem + '_'); };
        std::ranges::stable_partition(names, isPublic);
        QSet<QString> taken;
        for (const QString& name : names) {
            QString unique = isPublic(name) ? label_ + name.mid(stem.size()) : label_ + '_' + name;
            while (taken.contains(unique.toLower()))
                unique += "_2";
            taken.insert(unique.toLower());
            names_[name] = unique;
        }
    }

    void translate(const QByteArray& line)
    {
        std::vector<Token> all;
        z80::tokenise({line.constData(), std::size_t(line.size())}, all);
        const auto lastString =
            std::find_if(all.rbegin(), all.rend(), [](auto& t) { return t.kind == Token::Kind::String; });
        const qsizetype semicolon = line.indexOf(
            ';', lastString == all.rend() ? 0 : std::to_address(lastString->text.end()) - line.constData());
        QString comment = semicolon < 0 ? QString() : QString::fromUtf8(line.sliced(semicolon)).trimmed();

        Tokens tokens = all;
        QString code;
        if (!tokens.empty() && tokens[0].kind == Token::Kind::Name) {
            const QString name = names_[textOf(tokens[0])];
            tokens = tokens.subspan(tokens.size() > 1 && tokens[1].is(":") ? 2 : 1);
            const bool constant = !tokens.empty() && tokens[0].is("equ");
            code = constant ? QString(rules_.constant).arg(name, expression(std::exchange(tokens, {}).subspan(1)))
                            : QString(rules_.label).arg(name) + (tokens.empty() ? "" : "\n");
        }
        if (!tokens.empty())
            code += statement(tokens[0], tokens.subspan(1), line.left(semicolon < 0 ? line.size() : semicolon));

        if (dialect_ == Dialect::Maxam) // A colon would start a new statement.
            comment.replace(':', ',');
        text_ += code + (code.isEmpty() || comment.isEmpty() ? "" : "\t") + comment + '\n';
    }

    QString statement(const Token& word, Tokens operands, const QByteArray& original)
    {
        const int size = (addresses_[line_ + 1] - addresses_[line_]) & 0xFFFF;
        if (word.is("org") && placement_ == Placement::Anywhere)
            return rules_.section;
        if (word.is("org") && inNextPage_)
            return QString(rules_.align).replace("%1", label_) + '\n' + space(program_.address % kAlignment, 0);
        if (word.is("org"))
            return QString(rules_.origin).replace("%1", label_).replace("%2", expression(operands));
        if (word.is("ds") && dialect_ != Dialect::Pasmo)
            return space(size, size > 0 ? lineBytes(size)[0] : 0);

        // Maxam and sdas do not know the halves of IX and IY, nor do all assemblers agree about strings.
        const bool asBytes = std::ranges::any_of(operands, [&](const Token& token) {
            const bool half = token.is("ixh") || token.is("ixl") || token.is("iyh") || token.is("iyl");
            return token.kind == Token::Kind::String
                   || (half && (dialect_ == Dialect::Maxam || dialect_ == Dialect::Sdas));
        });
        QStringList items;
        if (asBytes) {
            for (const Byte byte : lineBytes(size))
                items.append(hex(byte, 2));
            return QString("\t%1 %2\t; %3").arg(rules_.bytes, items.join(','), original.simplified().replace(':', ' '));
        }
        const bool data = word.is("db") || word.is("dw") || word.is("ds");
        while (!operands.empty())
            items.append(data ? expression(z80::takeItem(operands)) : operand(word, z80::takeItem(operands)));
        const QString mnemonic = word.is("db") ? rules_.bytes : word.is("dw") ? rules_.words : textOf(word);
        return '\t' + (mnemonic + ' ' + items.join(',')).trimmed();
    }

    [[nodiscard]] QString space(int size, Byte fill) const
    {
        if (size == 0)
            return {};
        if (dialect_ == Dialect::Sdas) // Its .ds leaves a hole in the file.
            return QString("\t.rept %1\n\t.db %2\n\t.endm").arg(size).arg(fill);
        return "\tdefs " + QString::number(size) + (fill == 0 ? "" : ',' + QString::number(fill));
    }

    QString operand(const Token& mnemonic, Tokens tokens)
    {
        if (tokens.size() == 1 && tokens[0].kind == Token::Kind::Register)
            return textOf(tokens[0]);
        if (tokens[0].is("(")) {
            const Tokens inner = tokens.subspan(1, tokens.size() - 2);
            if (inner[0].kind != Token::Kind::Register)
                return '(' + expression(inner) + ')';
            if (inner.size() == 1)
                return '(' + textOf(inner[0]) + ')';
            const int offset = std::int16_t(value(inner.subspan(inner[1].is("+") ? 2 : 1)));
            return dialect_ == Dialect::Sdas ? QString("%1(%2)").arg(offset).arg(textOf(inner[0]))
                                             : '(' + textOf(inner[0]) + QString::asprintf("%+d)", offset);
        }
        static const QStringList withoutHash{"jp", "jr", "call", "djnz", "rst", "im", "bit", "set", "res"};
        return (dialect_ == Dialect::Sdas && !withoutHash.contains(textOf(mnemonic)) ? "#" : "") + expression(tokens);
    }

    /// Sums and differences mean the same to every assembler, and pasmo's own to pasmo. Others become their value.
    QString expression(Tokens tokens)
    {
        const bool isSum = std::ranges::all_of(tokens, [&](const Token& token) {
            return token.kind != Token::Kind::Sign || token.is("$") || token.is("+")
                   || (token.is("-") && (&token != &tokens[0] || tokens.size() == 2));
        });
        if (!isSum && inNextPage_)
            return linkedValue(tokens);
        if (!isSum && dialect_ != Dialect::Pasmo) {
            fixed_ = true;
            return number(value(tokens));
        }
        QString text;
        for (const Token& token : tokens) {
            if (token.kind == Token::Kind::Name)
                text += (QString(rules_.label).contains("_%1") ? "_" : "") + names_[textOf(token)];
            else if (token.kind == Token::Kind::Number)
                text += isDecimal(token) ? textOf(token) : hex(token.value, token.text.size() <= 2 ? 2 : 4);
            else if (token.is("$"))
                text += dialect_ == Dialect::Sdas ? '.' : '$';
            else
                text += QString("+-*/()").contains(textOf(token)) ? textOf(token) : ' ' + textOf(token) + ' ';
        }
        return text.trimmed();
    }

    [[nodiscard]] bool isDecimal(const Token& number) const
    {
        const bool prefixed = QByteArrayView("$#&%xX").contains(*(number.text.data() - 1));
        return !prefixed && textOf(number) == QString::number(number.value);
    }

    /// An expression for the linker to finish. How it differs a page away tells an address from its high byte, or from
    /// the sum of two high bytes.
    [[nodiscard]] QString linkedValue(Tokens tokens) const
    {
        const int here = value(tokens);
        const int growth = (valueIn(*inNextPage_, tokens) - here) * pageStep_ & 0xFFFF;
        const int page = program_.address / kAlignment;
        if (growth == 0)
            return number(here);
        if (growth == kAlignment)
            return label_ + "_first_page" + QString::asprintf("%+d", here - page * kAlignment);
        if (const int pages = growth % kAlignment; pages == 1 || pages == 2)
            return QString("255 & %1_first_page/%2+%3")
                .arg(label_)
                .arg(kAlignment / pages)
                .arg((here - pages * page) & 0xFF);
        throw Error(Tr::tr("a linker cannot move this code; choose another assembler"));
    }

    [[nodiscard]] QString number(int word) const
    {
        return word >= 0xFF80 ? QString::number(word - 0x10000) : hex(word, word < 256 ? 2 : 4);
    }

    [[nodiscard]] int value(Tokens tokens) const { return valueIn(program_, tokens); }

    [[nodiscard]] int valueIn(const Program& program, Tokens tokens) const
    {
        return z80::evaluate(tokens, [&](std::string_view name) {
            return name == "$" ? addresses_[line_] + program.address - program_.address
                               : program.symbols[QString::fromUtf8(name.data(), qsizetype(name.size()))];
        });
    }

    [[nodiscard]] ByteSpan lineBytes(int size) const
    {
        return ByteSpan(program_.bytes).subspan(addresses_[line_] - program_.address, size);
    }

    [[nodiscard]] QString hex(int number, int digits) const { return rules_.hex + hexDigits(number, digits); }

    [[nodiscard]] static QString textOf(const Token& token)
    {
        return QString::fromUtf8(token.text.data(), qsizetype(token.text.size()));
    }

    const Program& program_;
    Dialect dialect_;
    const DialectRules& rules_;
    const QString& label_;
    Placement placement_;
    QByteArrayList lines_;
    QList<int> addresses_; ///< Of each line, and of the end.
    QHash<QString, QString> names_;
    std::optional<Program> inNextPage_; ///< The program a page away, if the linker is to choose its page.
    int pageStep_ = 0;                  ///< 1 if that is the page above, and -1 if it is the one below.
    qsizetype line_ = 0;
    QString text_;
    bool fixed_ = false; ///< Whether an expression has been replaced by its value.
};

} // namespace

Bytes codeText(const Program& program, Dialect dialect, const QString& label, Placement placement, const QString& stem)
{
    return Translator(program, dialect, label, placement, stem).write();
}

} // namespace filma
