#pragma once

#include "core/base/Bytes.h"

#include <QString>

namespace filma {

/// A program as the Spectrum stores it, from numbered lines. Keywords may be in either case, and GOTO is GO TO.
[[nodiscard]] Bytes tokeniseSinclairBasic(const QString& listing);

/// The listing of a stored program.
[[nodiscard]] QString listSinclairBasic(ByteSpan program);

} // namespace filma
