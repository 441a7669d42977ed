#pragma once

#include "core/pipeline/import/Input.h"

/// Anything that Filma reads, as a project. docs/importing.md gives the rules.
namespace filma {

/// Errors name the path.
[[nodiscard]] Imported importFile(const QString& path, const ImportOptions& options = {},
                                  Progress& progress = Progress::unwatched());

[[nodiscard]] Imported importInput(const Input& input, const ImportOptions& options,
                                   Progress& progress = Progress::unwatched());

/// Options that read an input for this one export.
[[nodiscard]] ImportOptions optionsForExport(const Recipe& recipe, ImportOptions options = {});

/// Characters need no mask and no colours, so nothing is asked about those.
[[nodiscard]] ImportOptions optionsForCharacters(ImportOptions options);

/// Options that bring a picture into `project`, on its machine and in its inks.
[[nodiscard]] ImportOptions optionsToJoin(const Project& project, ImportOptions options = {});

/// A colour that a project's inks lack, and a pen that could take it.
struct NewInk {
    Pen pen = 0;
    int colour = 0;
};

/// Finds pens for as many of an import's missing colours as it can, among those that neither it nor `project` uses.
[[nodiscard]] QList<NewInk> inksForFreePens(const Project& project, const Imported& imported);

/// As optionsToJoin(), for a picture that is to be the scenery: nothing is see-through.
[[nodiscard]] ImportOptions optionsForScenery(const Project& project, ImportOptions options = {});

/// Adds the first phase of `sprite` as a screen, and makes that the scenery. What the screen cannot show is cut off.
[[nodiscard]] Project withScenery(Project project, int scene, const Sprite& sprite);

/// The first frame of a PNG, GIF, BMP or Aseprite file, in ARGB32. Errors name the path.
[[nodiscard]] QImage loadPicture(const QString& path);

} // namespace filma
