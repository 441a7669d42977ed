#pragma once

#include "core/pipeline/starter/Cast.h"
#include "core/pipeline/starter/Starter.h"

#include <QHash>

namespace filma {

/// What goes in the place of each {{name}} in a template.
using TemplateValues = QHash<QString, QString>;

/// A file of resources/starter, filled in.
[[nodiscard]] QString filledTemplate(const QString& name, const TemplateValues& values);

/// What the games' templates need to know of the cast and the machine.
[[nodiscard]] TemplateValues gameValues(const Project& project, const Cast& cast, StarterLanguage language);

} // namespace filma
