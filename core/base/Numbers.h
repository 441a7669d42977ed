#pragma once

#include <QSize>
#include <QStringList>

#include <optional>

namespace filma {

/// Reads 20000, &4E20, #4E20, $4E20 or 0x4E20, with an optional sign.
[[nodiscard]] std::optional<int> parseNumber(QStringView text);

/// The same, but throws an Error for anything else, or for a number outside these bounds.
[[nodiscard]] int parseNumber(const QString& text, int lowest, int highest);

/// Reads 16x24. Throws an Error for anything else.
[[nodiscard]] QSize parseSize(const QString& text);

/// The place of `text` among `keys`, in any letter case. Throws an Error, listing them, if it is not one.
[[nodiscard]] int parseKey(const QString& text, const QStringList& keys);

/// Upper-case hexadecimal with no prefix.
[[nodiscard]] QString hexDigits(int value, int digits);

} // namespace filma
