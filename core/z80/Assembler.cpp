#include "core/z80/Assembler.h"

#include "core/base/Error.h"
#include "core/base/Files.h"
#include "core/z80/Expression.h"
#include "core/z80/Instructions.h"

#include <QScopedValueRollback>

#include <ranges>
#include <utility>

namespace filma {
namespace {

using z80::Token;
using z80::Tokens;

QString quotedSource(std::string_view text)
{
    return QString::fromUtf8(text.data(), qsizetype(text.size()));
}

struct SourceLine {
    int number = 0;
    std::vector<Token> tokens;
    std::string_view text; ///< With the comments above it. Empty if a macro has made the line.
};

std::string spelt(Tokens tokens)
{
    std::string text;
    for (const Token& token : tokens) {
        const bool joins = token.kind == Token::Kind::Sign && std::string_view("(),:+-").find(token.text) != text.npos;
        const bool followsWord = &token != tokens.data() && (&token)[-1].kind == Token::Kind::Keyword;
        if (followsWord || (!joins && !text.ends_with('(') && !text.ends_with(',')))
            text += ' ';
        if (token.kind == Token::Kind::String)
            text.append("\"").append(token.text).append("\"");
        else
            text += token.kind == Token::Kind::Number ? std::to_string(token.value) : std::string(token.text);
    }
    return text;
}

using SourceLines = std::span<const SourceLine>;

/// Goes through the source twice: to learn the labels, and then to use them.
class Assembly {
public:
    /// With one pass, the bytes are right in number only.
    explicit Assembly(int passes)
        : passes_(passes)
    {
    }

    Program run(std::string_view text)
    {
        try {
            std::vector<SourceLine> lines;
            std::vector<Token> tokens;
            const char* unused = text.data();
            for (const auto line : std::views::split(text, '\n')) {
                ++lineNumber_;
                tokens.clear();
                z80::tokenise({line.begin(), line.end()}, tokens);
                if (tokens.empty())
                    continue;
                lines.push_back({lineNumber_, tokens, {unused, line.end()}});
                unused = line.end() + (line.end() != text.end());
            }
            for (pass_ = 1; pass_ <= passes_; ++pass_) {
                program_ = {};
                macros_.clear();
                assembleLines(lines);
            }
        } catch (const Error& error) {
            throw Error(Tr::tr("Z80 source, line %1: %2").arg(lineNumber_).arg(error.message()));
        }
        for (const auto& [name, symbol] : symbols_)
            program_.symbols.insert(quotedSource(name), symbol.value);
        return program_;
    }

    /// If set, it receives each line that the last pass assembles.
    std::string* expansion = nullptr;

private:
    struct Symbol {
        int value = 0;
        int pass = 0; ///< The last to define it.
    };

    /// It keeps its own tokens, because it may be defined by an expansion that then ends.
    struct Macro {
        std::vector<Token> parameters;
        std::vector<SourceLine> body;
    };

    /// A line without its label.
    [[nodiscard]] Tokens statementOf(Tokens line) const
    {
        if (line[0].kind != Token::Kind::Name || macros_.contains(line[0].text))
            return line;
        return line.subspan(line.size() > 1 && line[1].is(":") ? 2 : 1);
    }

    /// Removes the lines up to the one that closes an IF, a REPT or a MACRO, and returns them.
    SourceLines takeBlock(SourceLines& lines, std::string_view closer, std::string_view divider = {}) const
    {
        int depth = 0;
        for (std::size_t i = 0; i < lines.size(); ++i) {
            const Tokens statement = statementOf(lines[i].tokens);
            if (statement.empty())
                continue;
            const Token& word = statement[0];
            if (depth == 0 && (word.is(closer) || word.is(divider)))
                return std::exchange(lines, lines.subspan(i + 1)).first(i);
            depth += (word.is("if") || word.is("rept") || word.is("macro")) - (word.is("endif") || word.is("endm"));
        }
        throw Error(Tr::tr("%1 is missing").arg(quotedSource(closer).toUpper()));
    }

    /// Counts work towards a limit far above what 64 KB of code needs.
    void spend(std::size_t tokens)
    {
        constexpr std::size_t most = 1 << 22;
        constexpr int deepest = 64;
        spent_ += tokens;
        if (spent_ > most || depth_ > deepest)
            throw Error(Tr::tr("a macro or a REPT expands without end"));
    }

    /// The lines of an IF, a REPT or a macro.
    void assembleBlock(SourceLines lines)
    {
        const QScopedValueRollback inside(depth_, depth_ + 1);
        spend(1);
        for (const SourceLine& line : lines)
            spend(line.tokens.size());
        assembleLines(lines);
    }

    void assembleLines(SourceLines lines)
    {
        while (!lines.empty()) {
            const SourceLine& line = lines[0];
            lines = lines.subspan(1);
            lineNumber_ = line.number;
            here_ = program_.end();
            const Tokens statement = statementOf(line.tokens);
            const std::string_view label = statement.size() < line.tokens.size() ? line.tokens[0].text : "";
            if (expansion && pass_ == passes_)
                writeOut(line, statement);
            if (!label.empty() && !statement.empty() && statement[0].is("equ")) {
                forward_ = false;
                if (const int result = value(statement.subspan(1)); !forward_)
                    define(label, result);
            } else if (!label.empty() && !statement.empty() && statement[0].is("macro")) {
                const SourceLines body = takeBlock(lines, "endm");
                macros_[label] = {{statement.begin() + 1, statement.end()}, {body.begin(), body.end()}};
            } else {
                if (!label.empty())
                    define(label, here_);
                if (!statement.empty())
                    assembleStatement(statement[0], statement.subspan(1), lines);
            }
        }
    }

    void writeOut(const SourceLine& line, Tokens statement) const
    {
        const Token word = statement.empty() ? Token() : statement[0];
        if (word.is("macro"))
            return;
        if (word.is("if") || word.is("rept") || (word.kind == Token::Kind::Name && macros_.contains(word.text))) {
            expansion->append(line.text.substr(0, line.text.rfind('\n') + 1));
            if (statement.size() < line.tokens.size())
                expansion->append(line.tokens[0].text).append(":\n");
        } else {
            expansion->append(line.text.empty() ? spelt(line.tokens) : std::string(line.text)).append("\n");
        }
    }

    void assembleStatement(const Token& word, Tokens operands, SourceLines& following)
    {
        if (word.kind == Token::Kind::Name && macros_.contains(word.text)) {
            expand(macros_.at(word.text), operands);
        } else if (word.is("db")) {
            while (!operands.empty()) {
                const Tokens item = z80::takeItem(operands);
                if (item.size() == 1 && item[0].kind == Token::Kind::String)
                    append(program_.bytes, asSpan(item[0].text));
                else
                    emitByte(value(item));
            }
        } else if (word.is("dw")) {
            while (!operands.empty())
                appendWord(program_.bytes, value(z80::takeItem(operands)));
        } else if (word.is("ds")) {
            const int count = knownValue(z80::takeItem(operands));
            program_.bytes.insert(program_.bytes.end(), count, Byte(operands.empty() ? 0 : value(operands)));
        } else if (word.is("org")) {
            moveTo(knownValue(operands));
        } else if (word.is("if")) {
            const bool holds = knownValue(operands) != 0;
            const SourceLines then = takeBlock(following, "endif", "else");
            const bool divided = statementOf(std::to_address(then.end())->tokens)[0].is("else");
            const SourceLines otherwise = divided ? takeBlock(following, "endif") : SourceLines();
            assembleBlock(holds ? then : otherwise);
        } else if (word.is("rept")) {
            const int count = knownValue(operands);
            const SourceLines body = takeBlock(following, "endm");
            for (int i = 0; i < count; ++i)
                assembleBlock(body);
        } else if (word.is("end")) {
            following = {};
        } else {
            assembleInstruction(word, operands);
        }
        if (passes_ == 2 && program_.end() > 0x10000)
            throw Error(Tr::tr("the code passes the top of memory; use a lower address, or fewer or smaller phases"));
    }

    void expand(const Macro& macro, Tokens list)
    {
        std::unordered_map<std::string_view, Tokens> arguments;
        for (const Token& parameter : macro.parameters)
            if (parameter.kind == Token::Kind::Name)
                arguments[parameter.text] = z80::takeItem(list);
        std::vector<SourceLine> lines;
        for (const SourceLine& line : macro.body) {
            std::vector<Token> tokens;
            for (const Token& token : line.tokens) {
                const auto found = token.kind == Token::Kind::Name ? arguments.find(token.text) : arguments.end();
                spend(found == arguments.end() ? 1 : 1 + found->second.size());
                std::ranges::copy(found == arguments.end() ? Tokens(&token, 1) : found->second,
                                  std::back_inserter(tokens));
            }
            if (!tokens.empty())
                lines.push_back({line.number, std::move(tokens)});
        }
        assembleBlock(lines);
    }

    /// An instruction as the table of them names it, and the numbers in it.
    struct Shape {
        std::string text;
        int number = 0;
        int displacement = 0;
    };

    void addOperand(Shape& shape, const Token& mnemonic, Tokens operand)
    {
        const bool indirect = operand.size() > 2 && operand[0].is("(");
        const Tokens inner = indirect ? operand.subspan(1, operand.size() - 2) : operand;
        if (inner.empty() || (indirect && !operand.back().is(")")))
            throw Error(Tr::tr("an operand is missing, or starts with a bracket that does not enclose it"));
        shape.text += indirect ? "(" : "";
        if (indirect && (inner[0].is("ix") || inner[0].is("iy")) && !mnemonic.is("jp")) {
            shape.text.append(inner[0].text).append("+d");
            if (inner.size() > 1)
                shape.displacement = inner[1].is("+") ? value(inner.subspan(2)) : std::int16_t(value(inner.subspan(1)));
        } else if (inner.size() == 1 && inner[0].kind == Token::Kind::Register) {
            shape.text += inner[0].text;
        } else if (mnemonic.is("bit") || mnemonic.is("res") || mnemonic.is("set") || mnemonic.is("rst")
                   || mnemonic.is("im")) {
            shape.text += std::to_string(value(inner));
        } else {
            shape.text += 'n';
            shape.number = value(inner);
        }
        shape.text += indirect ? ")" : "";
    }

    void assembleInstruction(const Token& mnemonic, Tokens operands)
    {
        Shape shape{std::string(mnemonic.text)};
        for (char separator = ' '; !operands.empty(); separator = ',') {
            shape.text += separator;
            addOperand(shape, mnemonic, z80::takeItem(operands));
        }
        const auto found = z80::instructions().find(shape.text);
        if (found == z80::instructions().end())
            throw Error(Tr::tr("there is no instruction %1").arg(quotedSource(shape.text)));
        for (const int slot : found->second) {
            if (slot == z80::kWordSlot)
                appendWord(program_.bytes, shape.number);
            else if (slot == z80::kJumpSlot)
                emitOffset(shape.number - (here_ + 2));
            else if (slot == z80::kIndexSlot)
                emitOffset(shape.displacement);
            else
                emitByte(slot == z80::kByteSlot ? shape.number : slot);
        }
    }

    void emitByte(int byte)
    {
        if (pass_ == 2 && byte > 0xFF && byte < 0xFF00)
            throw Error(Tr::tr("%1 does not fit in a byte").arg(byte));
        program_.bytes.push_back(Byte(byte));
    }

    void emitOffset(int offset)
    {
        if (pass_ == 2 && (offset < -128 || offset > 127))
            throw Error(Tr::tr("an offset of %1 is out of reach").arg(offset));
        program_.bytes.push_back(Byte(offset));
    }

    void moveTo(int address)
    {
        if (program_.bytes.empty())
            program_.address = address;
        if (address < program_.end())
            throw Error(Tr::tr("ORG goes back over code"));
        program_.bytes.resize(address - program_.address);
    }

    void define(std::string_view name, int value)
    {
        Symbol& symbol = symbols_[name];
        if (symbol.pass == pass_)
            throw Error(Tr::tr("%1 is defined twice").arg(quotedSource(name)));
        symbol = {value & 0xFFFF, pass_};
    }

    int lookUp(std::string_view name)
    {
        if (name == "$")
            return here_ & 0xFFFF;
        if (const auto found = symbols_.find(name); found != symbols_.end())
            return found->second.value;
        if (pass_ == 2)
            throw Error(Tr::tr("%1 is not defined").arg(quotedSource(name)));
        forward_ = true;
        return 0;
    }

    int value(Tokens expression)
    {
        return z80::evaluate(expression, [this](std::string_view name) { return lookUp(name); });
    }

    /// A value on which later addresses depend.
    int knownValue(Tokens expression)
    {
        forward_ = false;
        const int result = value(expression);
        if (forward_)
            throw Error(Tr::tr("this needs a label that is defined later or not at all"));
        return result;
    }

    Program program_;
    std::unordered_map<std::string_view, Symbol> symbols_;
    std::unordered_map<std::string_view, Macro> macros_;
    int passes_;
    int pass_ = 0;
    int lineNumber_ = 0;
    int depth_ = 0;
    std::size_t spent_ = 0;
    int here_ = 0;
    bool forward_ = false; ///< Whether an expression has used a label not yet met.
};

} // namespace

Program assemble(const QString& source)
{
    const std::string text = source.toStdString();
    Program program = Assembly(2).run(text);
    program.source = source;
    return program;
}

int assembledSize(const QString& source)
{
    return int(Assembly(1).run(source.toStdString()).bytes.size());
}

QString expandedSource(const QString& source)
{
    std::string expansion;
    Assembly assembly(2);
    assembly.expansion = &expansion;
    assembly.run(source.toStdString());
    return QString::fromStdString(expansion);
}

QString z80Source(const QString& name)
{
    return QString::fromUtf8(asView(readFile(":/z80/" + name)));
}

QString z80Source(const QString& name, int address, const QMap<QString, int>& constants)
{
    QString source = QString(" org %1\n").arg(address);
    for (auto constant = constants.begin(); constant != constants.end(); ++constant)
        source += QString("%1 equ %2\n").arg(constant.key()).arg(constant.value());
    return source + z80Source(name);
}

} // namespace filma
