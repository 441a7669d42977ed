#pragma once

#include "core/model/Project.h"
#include "core/pipeline/export/Writing.h"

#include <QCommandLineParser>

namespace filma {

/// The output, its format, and the settings of this content. With none, those of every content, and the choice of one.
void addExportOptions(QCommandLineParser& parser, std::optional<Content> content = {});

[[nodiscard]] Recipe recipeOptions(const QCommandLineParser& parser, std::optional<Content> content = {});

/// Notes each option given that makes no difference to this export.
void noteIdleOptions(const QCommandLineParser& parser, const Project& project, const Recipe& recipe);

/// Offers just the settings with these keys, and reads whichever are given into a recipe.
void addSettingOptions(QCommandLineParser& parser, const QStringList& keys);
void readSettingOptions(const QCommandLineParser& parser, const QStringList& keys, Recipe& recipe);

[[nodiscard]] QCommandLineOption forceOption();

/// Refuses every objection, unless there is --force.
[[nodiscard]] Consent consentOf(const QCommandLineParser& parser);

void checkInputIsKept(const QCommandLineParser& parser, const QString& output);

} // namespace filma
