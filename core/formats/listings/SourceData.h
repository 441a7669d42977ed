#pragma once

#include "core/formats/listings/Listing.h"
#include "core/formats/listings/SourceExpression.h"

namespace filma {

/// Absent if the text has no db lines and no arrays.
[[nodiscard]] std::optional<SourceLanguage> languageOf(const QString& text);

/// The data in a source file. Each line that makes bytes is either read or recorded as a gap.
/// `hashBase` says what #10 means, where the text does not show it.
[[nodiscard]] Listing readSource(const QString& text, SourceLanguage language, NumberBase hashBase,
                                 const Includer& includer);

} // namespace filma
