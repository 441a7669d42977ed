#pragma once

#include "core/pipeline/export/Writing.h"

namespace filma {

/// The start of every label in an export: its name, made valid. Names such as hero-1 and hero_1 come out alike, so a
/// label is numbered if source text that Filma wrote beside the output, under such a name, has it already.
/// That includes the `earlier` files of the same run.
[[nodiscard]] QString labelOf(const Recipe& recipe, const QString& folder, const QList<OutputFile>& earlier);

} // namespace filma
