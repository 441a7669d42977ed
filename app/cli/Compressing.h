#pragma once

#include "app/cli/Arguments.h"
#include "core/model/Recipe.h"

namespace filma {

/// Whether convert is to take its input as bytes, and not as graphics. It does when it is told to, and when all that
/// it is asked is to pack or unpack a file that is no picture, map, project or source text.
[[nodiscard]] bool convertsBytes(const QCommandLineParser& parser, const Recipe& recipe);

void convertBytes(const QCommandLineParser& parser, Recipe recipe);

[[nodiscard]] Command unpackerCommand();

} // namespace filma
