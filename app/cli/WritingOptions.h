#pragma once

#include "core/model/Project.h"
#include "core/pipeline/export/Writing.h"

#include <QCommandLineParser>

namespace filma {

/// The output, its format, and where it goes on the machine.
void addOutputOptions(QCommandLineParser& parser);

/// What the output holds, and how that is laid out.
void addContentOptions(QCommandLineParser& parser);

[[nodiscard]] Recipe outputRecipe(const QCommandLineParser& parser);
[[nodiscard]] Recipe contentRecipe(const QCommandLineParser& parser);

/// Notes each option given that makes no difference to this export.
void noteIdleOptions(const QCommandLineParser& parser, const Project& project, const Recipe& recipe);

[[nodiscard]] QCommandLineOption forceOption();

/// Refuses every objection, unless there is --force.
[[nodiscard]] Consent consentOf(const QCommandLineParser& parser);

void checkInputIsKept(const QCommandLineParser& parser, const QString& output);

} // namespace filma
