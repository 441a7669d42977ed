#pragma once

#include "core/base/Progress.h"
#include "core/formats/source/DataText.h"
#include "core/model/Project.h"

/// A project's data as labelled blocks. Every label starts with `label`.
namespace filma {

/// The project with only the recipe's set of inks, if it names one. Throws an Error if there is no such set.
[[nodiscard]] Project inChosenInks(Project project, const Recipe& recipe);

/// The same with only the recipe's sprites or tiles, and only its animation's phases if it names one. Sprites
/// that it mirrors are made ready for that.
[[nodiscard]] Project chosenPart(const Project& project, const Recipe& recipe);

/// Where there are no figures, a tile set or a screen stands in for them. Beside a map that would be a guess, so this
/// throws an Error, unless the export is a picture or a document.
void checkThereAreSprites(const Project& project, const Recipe& recipe);

/// The recipe's layout, with a place for this sprite's colours if they are to be added automatically.
[[nodiscard]] Layout layoutFor(const Machine& machine, const Sprite& sprite, const Recipe& recipe);

/// The size of a sprite's block.
[[nodiscard]] qint64 bitmapBytes(const Machine& machine, const Sprite& sprite, const Recipe& recipe);

/// How the labels of a sprite and of its animations start.
struct SpriteStems {
    QString sprite;
    QStringList animations;
};

[[nodiscard]] QList<SpriteStems> claimStems(const Project& project, const QString& label, LabelStems& taken);

/// A block for each sprite, and then one for each sprite whose attributes come last, so that those move no bitmap.
/// A block's first comment tells Filma how to read it back.
[[nodiscard]] QList<DataBlock> spriteBlocks(const Project& project, const Recipe& recipe, const QString& label,
                                            Progress& progress);

/// A number for each pen or, on the Spectrum, the one attribute that the inks stand for.
[[nodiscard]] DataBlock inkBlock(const Machine& machine, const Inks& inks, InkNumbers numbers, const QString& label);

/// The project's inks. Source text has a block for each set, unless the recipe names one.
[[nodiscard]] QList<DataBlock> inkBlocks(const Project& project, const Recipe& recipe, const QString& label);

[[nodiscard]] DataBlock maskTableBlock(const Machine& machine, int pen, const QString& label);

} // namespace filma
