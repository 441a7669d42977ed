#pragma once

#include "core/base/Progress.h"
#include "core/media/Medium.h"
#include "core/render/Stage.h"

namespace filma {

/// A program that shows sprites moving, ready to be put on a disk or a tape.
struct Demo {
    QList<MediaFile> files; ///< In the order in which they load.
    QList<Region> regions;  ///< The memory that it uses, for the memory map.
};

struct DemoOptions {
    QString name = "SPRITE";    ///< What a tape calls it, and the file that holds a lone sprite.
    std::optional<int> address; ///< A lone sprite's. If absent, the usual one, or lower if it needs the room.
};

/// Shows the stage as the preview does, with the same runtime. The scene player takes over the machine, so its
/// address is fixed. Throws an Error if the demo does not fit.
[[nodiscard]] Demo demoOf(const Stage& stage, const Medium& medium, DemoOptions options = {},
                          Progress& progress = Progress::unwatched());

/// What a file must be called for the medium's `start` to run it.
[[nodiscard]] QString starterNameOn(const Medium& medium, const QString& name);

/// The files that load `code` and run it from its entry.
[[nodiscard]] QList<MediaFile> selfStartingCode(const Machine& machine, const Medium& medium, MediaFile code);

} // namespace filma
