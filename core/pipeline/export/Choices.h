#pragma once

#include "core/model/Project.h"

/// Which of a recipe's choices go together. The dialog offers only those; the pipeline refuses the others.
namespace filma {

[[nodiscard]] QList<Content> contentsFor(const Machine& machine);
[[nodiscard]] QList<Format> formatsFor(const Machine& machine, Content content);

[[nodiscard]] QString titleOf(Content content);
[[nodiscard]] QString titleOf(Format format);

/// In small letters with no dot, the usual one first.
[[nodiscard]] QStringList endingsOf(Format format);
[[nodiscard]] std::optional<Format> formatByEnding(const QString& path);

[[nodiscard]] bool isSourceText(Format format);
[[nodiscard]] bool isPicture(Format format);
[[nodiscard]] bool isMedium(Format format);

/// Whether the file is just the machine's bytes, with no place for a comment.
[[nodiscard]] bool isBare(Format format);

/// Whether the bytes reach memory through a DATA generator.
[[nodiscard]] bool isPoked(const Recipe& recipe);

/// The parts of a Recipe beyond its output, content and format.
enum class Setting {
    Sprite,
    Animation,
    Name,
    Address,
    Dialect,
    Generator,
    Layout,
    Mirror,
    Shifts,
    InkTable,
    TablePen,
    Routine,
    Favour,
    Steps,
    Frames,
    Columns,
};

/// Whether a setting makes any difference to this recipe's output.
[[nodiscard]] bool matters(const Project& project, const Recipe& recipe, Setting setting);

/// A lone sprite has a demo of its own on the CPC, and on the Spectrum if a routine is chosen for it. Anything else
/// uses the scene player.
[[nodiscard]] bool hasSpriteDemo(const Project& project, const Recipe& recipe);

/// Reads DX,DY.
[[nodiscard]] std::optional<QPoint> parseStep(const QString& text);

/// Where the recipe's bytes go on the machine.
[[nodiscard]] int addressOf(const Machine& machine, const Recipe& recipe);

} // namespace filma
