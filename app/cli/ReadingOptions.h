#pragma once

#include "app/cli/Arguments.h"
#include "core/pipeline/import/Import.h"

namespace filma {

/// The options that say how to read an input and what mask to give it.
void addReadingOptions(QCommandLineParser& parser);

/// Throws a UsageError if they make no sense.
[[nodiscard]] ImportOptions readingOptions(const QCommandLineParser& parser);

/// Imports the command's operand, and keeps the import's notes for the user.
[[nodiscard]] Imported readInput(const QCommandLineParser& parser, const ImportOptions& options);

} // namespace filma
