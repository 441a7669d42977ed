#pragma once

#include "core/pipeline/export/Formats.h"

/// What an export is called, on the machine and among the project's other exports.
namespace filma {

/// The name on a disk or tape, and the root of labels, before it is made to fit.
[[nodiscard]] QString nameOf(const Recipe& recipe);

/// The recipe's own disk or tape, or else the one that its file is likely to be put on.
[[nodiscard]] const Medium& mediumOf(const Machine& machine, const Recipe& recipe);

/// The name as the machine takes it. One that the user gave must do as it is; one taken from the output is made to fit.
[[nodiscard]] QString mediaNameOf(const Machine& machine, const Recipe& recipe);

/// `recipe` in another format, with that format's ending if its output had the old one's.
[[nodiscard]] Recipe inFormat(Recipe recipe, const Format& format);

/// `recipe`, with a number added to its output if one of `others` writes that file.
[[nodiscard]] Recipe withOwnOutput(Recipe recipe, const QList<Recipe>& others);

/// Adds an export to the project, or puts it in the place of one that writes the same thing, and returns its index.
/// If it has no name, and another export has the usual one on the same disk or tape, it is given one.
qsizetype keepExport(Project& project, Recipe recipe);

} // namespace filma
