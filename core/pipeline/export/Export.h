#pragma once

#include "core/base/Progress.h"
#include "core/model/Project.h"
#include "core/pipeline/export/Writing.h"

namespace filma {

/// A recipe carried out, but not yet written.
struct Export {
    QList<OutputFile> files; ///< The recipe's output, then any header.
    Bytes data;              ///< What goes into the machine's memory; empty for a picture or a demo.
    QList<Region> regions;   ///< Where that goes, with anything else that it needs.
    QStringList commands;    ///< What to type on the machine.
    QStringList notes;
    QString saving; ///< What compression did, if there was any.

    /// The notes, and then the saving.
    [[nodiscard]] QStringList report() const { return saving.isEmpty() ? notes : notes + QStringList{saving}; }
};

/// Writes nothing. The recipe's output is relative to `folder`, or to the working folder. Errors name it.
[[nodiscard]] Export makeExport(const Project& project, const Recipe& recipe, const QString& folder = {},
                                Progress& progress = Progress::unwatched());

/// Some of a project's exports, carried out together.
struct Exports {
    QList<OutputFile> files;
    QStringList notes;    ///< Each starts with its output's name.
    QStringList overlaps; ///< Between exports that are loaded together.
};

/// Carries out all the recipes, or just the one at `only`, each at the address that it has among the others.
/// Throws an Error if two would write the same file, inside a disk or a tape or not.
[[nodiscard]] Exports makeExports(const Project& project, const QList<Recipe>& recipes, const QString& folder,
                                  std::optional<qsizetype> only = {}, Progress& progress = Progress::unwatched());

void writeExport(const Export& made, const Consent& consent = neverConsent);

} // namespace filma
