#pragma once

#include <QStringView>

#include <functional>
#include <optional>
#include <span>
#include <vector>

namespace filma {

enum class SourceLanguage { Assembly, C, Boriel };

/// Names, numbers with their prefixes, strings with their quotes, and signs.
using SourceTokens = std::vector<QStringView>;
using TokenSpan = std::span<const QStringView>;

/// The length of the string that starts at `at`, or 0 if none does.
[[nodiscard]] qsizetype quotedLength(QStringView code, qsizetype at, SourceLanguage language);

[[nodiscard]] SourceTokens sourceTokens(QStringView code, SourceLanguage language);

/// The pieces between the commas.
[[nodiscard]] std::vector<TokenSpan> itemsOf(TokenSpan list);

/// Whether `word` is in a list of small-letter words that has a space on both sides of each.
[[nodiscard]] bool isAmong(QStringView word, QStringView list);

using SourceValue = std::optional<int>;
using OperandValue = std::function<SourceValue(QStringView token)>;

/// Works out a 16-bit expression. Absent if an operand is unknown, or if assemblers disagree about the result, as
/// they do for 1+2*3. A condition comes to 0 or 1.
[[nodiscard]] SourceValue expressionValue(TokenSpan tokens, SourceLanguage language, const OperandValue& operand,
                                          bool condition = false);

} // namespace filma
