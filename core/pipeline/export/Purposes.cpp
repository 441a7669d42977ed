#include "core/pipeline/export/Purposes.h"

#include "core/formats/project/Settings.h"
#include "core/pipeline/export/Contents.h"

#include <QDir>

namespace filma {
namespace {

QList<Purpose> allPurposes(const Machine& machine)
{
    using enum Content;
    const QString demo = Tr::tr("A demo that starts by itself, for an emulator or the real machine.");
    return {
        {"disk", "disk", Tr::tr("A disk to try"), demo, "dsk", {{Demo, "dsk"}}},
        {"tape", "tape", Tr::tr("A tape to try"), demo, "cdt", {{Demo, "cdt"}}},
        {"tape", "tape", Tr::tr("A tape to try"), demo, "tap", {{Demo, "tap"}}},
        {"basic",
         "code",
         Tr::tr("A BASIC program"),
         Tr::tr("A disk with the sprite, and the commands that move it."),
         "dsk",
         {{Sprites, "dsk", "sprite"}, {Extension, "dsk"}}},
        {"basic",
         "code",
         Tr::tr("A BASIC program"),
         Tr::tr("A tape with the sprite as 8×8 characters, to load as code."),
         "tap",
         {{Sprites, "tap", "sprite layout=putchars"}}},
        {"cpctelera",
         "game",
         Tr::tr("A CPCtelera game"),
         Tr::tr("C arrays of the sprites, with their masks and inks."),
         "dsk",
         {{Sprites, "c", "layout=cpctelera ink-table=hardware"}}},
        {"cpcrslib",
         "game",
         Tr::tr("A cpcrslib game"),
         Tr::tr("C arrays of the sprites, with their sizes and masks."),
         "dsk",
         {{Sprites, "c", "layout=cpcrslib"}}},
        {"8bp",
         "game",
         Tr::tr("An 8BP game"),
         Tr::tr("The sprites as assembly for WinAPE, with their sizes."),
         "dsk",
         {{Sprites, "asm", "layout=8bp dialect=maxam"}}},
        {"boriel",
         "game",
         Tr::tr("A Boriel BASIC game"),
         Tr::tr("Arrays of the sprites and their colours, for putChars."),
         "tap",
         {{Sprites, "boriel", "layout=putchars"}}},
        {"sp1",
         "game",
         Tr::tr("An SP1 game"),
         Tr::tr("The sprites and their masks as assembly for z88dk."),
         "tap",
         {{Sprites, "asm", "layout=sp1 dialect=z88dk"}}},
        {"mk1",
         "game",
         Tr::tr("An MK1 game"),
         Tr::tr("The sprites and their masks as a binary for La Churrera."),
         "tap",
         {{Sprites, "bin", "layout=mk1"}}},
        {"assembly",
         "code",
         Tr::tr("An assembly program"),
         Tr::tr("The source of a fast routine that moves the sprite."),
         {},
         {{Routine, "asm"}}},
        {"sheet",
         "sheet",
         Tr::tr("A sprite sheet"),
         Tr::tr("One PNG with every phase of every sprite."),
         {},
         {{Sprites, "png"}}},
        {"aseprite",
         "pencil",
         Tr::tr("An Aseprite file"),
         Tr::tr("The sprite with its layers and animations, to edit and bring back."),
         {},
         {{Sprites, "aseprite"}}},
        {"other",
         "export",
         Tr::tr("Something else"),
         Tr::tr("Choose the contents, the format and the layout yourself."),
         {},
         {{Sprites, usualMediumOf(machine).key}}},
    };
}

} // namespace

QList<Purpose> purposesFor(const Machine& machine)
{
    QList<Purpose> purposes = allPurposes(machine);
    purposes.removeIf([&](const Purpose& purpose) {
        return !purpose.medium.isEmpty() && !machine.platform().formats.contains(purpose.medium);
    });
    return purposes;
}

QList<Recipe> recipesFor(const Purpose& purpose, const Project& project, const QString& stem, const Focus& focus)
{
    QList<Recipe> recipes;
    for (const auto& [content, format, changes] : purpose.parts) {
        Recipe recipe{.output = stem + '.' + formatNamed(format).endings.first(), .content = content, .format = format};
        // A setting with no value takes the user's.
        for (const QString& change : changes.split(' ', Qt::SkipEmptyParts))
            settingNamed(change.section('=', 0, 0)).value.write(recipe, focus.value(change, change.section('=', 1)));
        recipes.append(focused(recipe, project, focus));
    }
    return recipes;
}

Recipe focused(Recipe recipe, const Project& project, const Focus& focus)
{
    if (recipe.content == Content::Inks || (recipe.content == Content::Sprites && !formatOf(recipe).holdsOneSprite))
        return recipe;
    const bool ofAnotherSprite = !recipe.sprite.isEmpty() && recipe.sprite != focus["sprite"];
    for (const Setting& setting : settings())
        if (focus.contains(setting.key) && setting.value.read(recipe).isEmpty() && matters(project, recipe, setting.key)
            && !(ofAnotherSprite && setting.key == "animation"))
            setting.value.write(recipe, focus[setting.key]);
    return recipe;
}

QList<qsizetype> exportsSharingFile(const QList<Recipe>& recipes, qsizetype index)
{
    const Recipe& recipe = recipes[index];
    QList<qsizetype> sharing;
    for (qsizetype other = 0; other < recipes.size(); ++other)
        if (other == index
            || (formatOf(recipe).medium && recipes[other].format == recipe.format
                && QDir::cleanPath(recipes[other].output) == QDir::cleanPath(recipe.output)))
            sharing.append(other);
    return sharing;
}

} // namespace filma
