#pragma once

#include "core/model/Scene.h"

#include <QCommandLineParser>

namespace filma {

/// --gravity, --jump-height, --jump-time and --tile-rules.
void addPhysicsOptions(QCommandLineParser& parser);

/// Throws an Error if one is given for a scene that has no map.
void readPhysicsOptions(const QCommandLineParser& parser, const QStringList& flagNames, Scene& scene);

} // namespace filma
