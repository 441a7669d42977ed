#pragma once

#include "core/model/Project.h"

/// Where exports go, and where a project may not send them unasked: it may have come from a stranger.
namespace filma {

/// The recipe's output, then any header.
[[nodiscard]] QStringList pathsOf(const Recipe& recipe, const QString& folder);

/// An absolute path with its links followed, whether or not the file exists. A link that leads nowhere ends it.
[[nodiscard]] QString resolvedPath(const QString& path);

/// Why this recipe of the project at `projectPath` needs the user's say, starting with the file's path;
/// empty if it does not.
[[nodiscard]] QString objectionTo(const Recipe& recipe, const QString& projectPath);

/// Whether these paths lead to one file that exists, whatever their links and letter case.
[[nodiscard]] bool areOneFile(const QString& a, const QString& b);

/// The folder that outputs are relative to; empty for a project with no path.
[[nodiscard]] QString folderOf(const QString& projectPath);

/// An absolute path made relative to `folder`, unless that is empty.
[[nodiscard]] QString relativeOutput(const QString& path, const QString& folder);

/// The recipes with their absolute outputs made relative, for a project that is saved at `projectPath`.
[[nodiscard]] QList<Recipe> withRelativeOutputs(QList<Recipe> recipes, const QString& projectPath);

} // namespace filma
