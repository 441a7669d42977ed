#include "core/formats/listings/SourceExpression.h"

#include <algorithm>
#include <array>

namespace filma {
namespace {

/// Whose rules say which operator goes first. Maxam does its sums from left to right.
enum Grammar { kCGrammar, kPasmoGrammar, kMaxamGrammar };

using Wide = std::optional<qint64>;

struct SourceOperator {
    QStringView spellings;
    std::array<int, 3> rank; ///< In each grammar; the highest goes first.
    Wide (*apply)(qint64, qint64);
};

constexpr int kComparisonRank = 6;

// Tools differ in how they divide and shift a negative number.
constexpr SourceOperator kSourceInfixes[] = {
    {u" * ", {10, 10, 7}, [](qint64 a, qint64 b) -> Wide { return a * b; }},
    {u" / ", {10, 10, 7}, [](qint64 a, qint64 b) { return a >= 0 && b > 0 ? Wide(a / b) : Wide(); }},
    {u" % mod ", {10, 10, 7}, [](qint64 a, qint64 b) { return a >= 0 && b > 0 ? Wide(a % b) : Wide(); }},
    {u" + ", {9, 9, 7}, [](qint64 a, qint64 b) -> Wide { return a + b; }},
    {u" - ", {9, 9, 7}, [](qint64 a, qint64 b) -> Wide { return a - b; }},
    {u" << shl ", {8, 10, 7}, [](qint64 a, qint64 b) { return b >= 0 && b < 16 ? Wide(a << b) : Wide(); }},
    {u" >> shr ", {8, 10, 7}, [](qint64 a, qint64 b) { return a >= 0 && b >= 0 && b < 16 ? Wide(a >> b) : Wide(); }},
    {u" < lt ", {7, 6, 6}, [](qint64 a, qint64 b) -> Wide { return a < b; }},
    {u" <= le ", {7, 6, 6}, [](qint64 a, qint64 b) -> Wide { return a <= b; }},
    {u" > gt ", {7, 6, 6}, [](qint64 a, qint64 b) -> Wide { return a > b; }},
    {u" >= ge ", {7, 6, 6}, [](qint64 a, qint64 b) -> Wide { return a >= b; }},
    {u" = == eq ", {6, 6, 6}, [](qint64 a, qint64 b) -> Wide { return a == b; }},
    {u" != <> ne ", {6, 6, 6}, [](qint64 a, qint64 b) -> Wide { return a != b; }},
    {u" & and band ", {5, 4, 7}, [](qint64 a, qint64 b) -> Wide { return a & b; }},
    {u" ^ xor bxor ", {4, 3, 7}, [](qint64 a, qint64 b) -> Wide { return a ^ b; }},
    {u" | or bor ", {3, 3, 7}, [](qint64 a, qint64 b) -> Wide { return a | b; }},
    {u" && ", {2, 2, 2}, [](qint64 a, qint64 b) -> Wide { return a && b; }},
    {u" || ", {1, 1, 1}, [](qint64 a, qint64 b) -> Wide { return a || b; }},
};

constexpr SourceOperator kSourcePrefixes[] = {
    {u" - ", {11, 5, 11}, [](qint64, qint64 b) -> Wide { return -b; }},
    {u" + # ", {11, 11, 11}, [](qint64, qint64 b) -> Wide { return b; }},
    {u" ~ bnot ", {11, 5, 11}, [](qint64, qint64 b) -> Wide { return ~b; }},
    {u" ! ", {11, 5, 11}, [](qint64, qint64 b) -> Wide { return !b; }},
    {u" high hi ", {11, 1, 11}, [](qint64, qint64 b) -> Wide { return b >> 8 & 0xFF; }},
    {u" low lo ", {11, 1, 11}, [](qint64, qint64 b) -> Wide { return b & 0xFF; }},
};

struct SourceEvaluator {
    TokenSpan rest;
    Grammar grammar;
    const OperandValue& operandValue;

    bool take(QStringView sign)
    {
        const bool found = !rest.empty() && rest[0] == sign;
        rest = rest.subspan(found);
        return found;
    }

    const SourceOperator* take(std::span<const SourceOperator> operators, int rank)
    {
        for (const SourceOperator& known : operators)
            if (!rest.empty() && known.rank[grammar] >= rank && isAmong(rest[0], known.spellings) && take(rest[0]))
                return &known;
        return nullptr;
    }

    Wide operand(int depth)
    {
        constexpr int deepest = 64;
        if (rest.empty() || depth > deepest)
            return {};
        if (take(u"(")) {
            const Wide inner = value(0, depth + 1);
            return take(u")") ? inner : Wide();
        }
        if (const SourceValue known = operandValue(rest[0]); known && take(rest[0]))
            return *known;
        const SourceOperator* prefix = take(kSourcePrefixes, 0);
        const Wide inner = prefix ? value(prefix->rank[grammar], depth + 1) : Wide();
        return inner ? prefix->apply(0, *inner) : Wide();
    }

    Wide value(int rank, int depth)
    {
        Wide left = operand(depth);
        while (left && qAbs(*left) <= 0xFFFF) {
            const SourceOperator* infix = take(kSourceInfixes, rank);
            if (!infix)
                return left;
            const Wide right = value(infix->rank[grammar] + 1, depth + 1);
            left = right ? infix->apply(*left, *right) : Wide();
            if (left && grammar == kPasmoGrammar && infix->rank[grammar] == kComparisonRank)
                left = -*left; // Its true has every bit set.
        }
        return {};
    }
};

bool isTokenLetter(QChar c)
{
    return c.isLetterOrNumber() || c == '_' || c == '.';
}

} // namespace

qsizetype quotedLength(QStringView code, qsizetype at, SourceLanguage language)
{
    const QChar quote = code[at];
    if (quote != '"' && (quote != '\'' || (at > 0 && code[at - 1].isLetterOrNumber())))
        return 0;
    for (qsizetype end = at + 1; end < code.size(); end += language == SourceLanguage::C && code[end] == '\\' ? 2 : 1)
        if (code[end] == quote)
            return end + 1 - at;
    return code.size() - at;
}

SourceTokens sourceTokens(QStringView code, SourceLanguage language)
{
    SourceTokens tokens;
    bool afterOperand = false;
    for (qsizetype at = 0; at < code.size(); ++at) {
        const QChar first = code[at];
        if (first.isSpace())
            continue;
        const bool prefixed = language != SourceLanguage::C && !afterOperand && QStringView(u"$&%#@").contains(first);
        const qsizetype body = at + (prefixed && at + 1 < code.size());
        qsizetype end = body + quotedLength(code, body, language);
        if (end == body)
            end = std::find_if_not(code.begin() + body, code.end(), isTokenLetter) - code.begin();
        const bool sign = end == body;
        if (sign)
            end = at
                  + (QStringView(u"<>=!&|").contains(first)
                             && isAmong(code.mid(at, 2), u" << >> <= >= == != <> && || => ")
                         ? 2
                         : 1);
        tokens.push_back(code.mid(at, end - at));
        afterOperand = sign
                           ? first == ')' || first == '$'
                           : !first.isLetter()
                                 || !isAmong(tokens.back(),
                                             u" and or xor mod shl shr high low band bor bxor bnot eq ne lt le gt ge ");
        at = end - 1;
    }
    return tokens;
}

std::vector<TokenSpan> itemsOf(TokenSpan list)
{
    std::vector<TokenSpan> items;
    while (!list.empty()) {
        items.emplace_back(list.begin(), std::ranges::find(list, QStringView(u",")));
        list = list.subspan(std::min(items.back().size() + 1, list.size()));
    }
    return items;
}

bool isAmong(QStringView word, QStringView list)
{
    constexpr int longest = 20;
    if (word.isEmpty() || word.size() > longest)
        return false;
    std::array<QChar, longest + 2> spaced;
    spaced.fill(' ');
    std::ranges::transform(word, spaced.begin() + 1, [](QChar c) { return c.toLower(); });
    return list.contains(QStringView(spaced.data(), word.size() + 2));
}

SourceValue expressionValue(TokenSpan tokens, SourceLanguage language, const OperandValue& operand, bool condition)
{
    if (tokens.size() == 1 && !condition)
        return operand(tokens[0]);
    const auto valueIn = [&](Grammar grammar) -> SourceValue {
        SourceEvaluator evaluator{tokens, grammar, operand};
        const Wide value = evaluator.value(0, 0);
        if (!value || !evaluator.rest.empty())
            return {};
        return condition ? *value != 0 : int(*value);
    };
    const SourceValue value = valueIn(kCGrammar);
    if (language == SourceLanguage::C)
        return value;
    const bool bracketed = std::ranges::count(tokens, QStringView(u"(")) > 0; // Maxam has no brackets.
    const bool power = language == SourceLanguage::Boriel && std::ranges::count(tokens, QStringView(u"^")) > 0;
    return !power && value == valueIn(kPasmoGrammar) && (bracketed || value == valueIn(kMaxamGrammar)) ? value
                                                                                                       : SourceValue();
}

} // namespace filma
