#pragma once

#include "core/pipeline/export/Formats.h"
#include "core/pipeline/export/Payload.h"

/// What an export can hold, and which choices go with it. The dialog offers only those; the pipeline refuses the
/// others.
namespace filma {

struct ContentRow {
    Content id;
    QString title;
    QString option;       ///< What asks for it on the command line.
    QString help;         ///< Empty if that option is one of the settings.
    QStringList settings; ///< Those that can change it.
    MakePayload* make = nullptr;
};

[[nodiscard]] const QList<ContentRow>& contents();
[[nodiscard]] const ContentRow& rowOf(Content content);

/// Those that a project for this machine can give.
[[nodiscard]] QList<Content> contentsFor(const Machine& machine);

/// Whether the setting with this key makes any difference to the recipe's output.
[[nodiscard]] bool matters(const Project& project, const Recipe& recipe, const QString& setting);

/// Whether the bytes go wherever the assembler or the compiler puts them.
[[nodiscard]] bool floats(const Recipe& recipe);

/// Where the recipe's bytes go on the machine.
[[nodiscard]] int addressOf(const Machine& machine, const Recipe& recipe);

} // namespace filma
