#pragma once

#include "core/model/Project.h"

#include <QCommandLineParser>

namespace filma {

/// --actor, --scenery and the physics options.
void addActorOptions(QCommandLineParser& parser);

/// The project with the actors given, if any were, in place of its own.
[[nodiscard]] Project withActorOptions(const QCommandLineParser& parser, Project project);

} // namespace filma
