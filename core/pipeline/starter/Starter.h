#pragma once

#include "core/base/Progress.h"
#include "core/pipeline/export/Writing.h"

/// A folder with the engine, a small game that uses the project's art, and a makefile. The templates are in
/// resources/starter, and docs/first-game.md is the user's guide.
namespace filma {

enum class StarterLanguage { Basic, C, Assembly };
[[nodiscard]] QStringList keysOf(StarterLanguage);

struct StarterRequest {
    StarterLanguage language = StarterLanguage::Basic;
    QString folder;

    /// The makefile exports the art from this file. If that does not hold the project, the folder gets a copy.
    QString projectPath;

    /// Only the starterSettings() count. The game gets more slots if its actors need them.
    Recipe engine{.content = Content::Engine, .slotCount = 1};
};

/// The keys of the settings that choose the game's scene and shape its engine.
[[nodiscard]] QStringList starterSettings();

struct Starter {
    QList<OutputFile> files; ///< The game comes first.
    QStringList commands;    ///< What to type in a terminal to play it.
    QStringList notes;
};

/// Writes nothing. Throws an Error if the game would not fit in the machine.
[[nodiscard]] Starter makeStarter(const Project& project, const StarterRequest& request,
                                  Progress& progress = Progress::unwatched());

/// Throws an Error, and writes nothing, rather than replace a file that the user has changed.
void writeStarter(const Starter& starter);

} // namespace filma
