#include "core/pipeline/export/Contents.h"

#include "core/codegen/Rsx.h"
#include "core/edit/Fonts.h"
#include "core/formats/editors/CharacterSet.h"
#include "core/formats/project/Settings.h"
#include "core/pipeline/export/EngineExport.h"
#include "core/pipeline/export/FontExport.h"
#include "core/pipeline/export/PackedExport.h"
#include "core/pipeline/export/ScreenExport.h"

namespace filma {

const QList<ContentRow>& contents()
{
    const auto ofData = [](const QString& more) {
        return ("name address dialect generator compress packed-address " + more).split(' ', Qt::SkipEmptyParts);
    };
    static const QList<ContentRow> table{
        {Content::Sprites,
         Tr::tr("Sprites"),
         {},
         {},
         ofData(
             "sprite animation layout mirror shifts pointers tables ink-table ink-set columns zoom background border"),
         spritesPayload},
        {Content::Tiles, Tr::tr("Tiles"), "tiles", Tr::tr("Write the tile set, in --layout."),
         ofData(
             "sprite scene-name layout mirror shifts pointers ignore-flips sets-apart ink-table ink-set columns zoom "
             "background"),
         tilesPayload},
        {Content::Map, Tr::tr("Map"), "map", Tr::tr("Write the map by rows, with tiles counting from 0."),
         ofData("scene-name map-bits map-layer by-screens screen-cells ignore-flips sets-apart pointers tables zoom "
                "background"),
         mapPayload},
        {Content::TileFlags, Tr::tr("Tiles' flags"), "tile-flags", Tr::tr("Write a byte of flags for each tile."),
         ofData("sprite scene-name ignore-flips sets-apart"), tileFlagsPayload},
        {Content::Demo,
         Tr::tr("Demo"),
         "demo",
         Tr::tr("Write a disk or tape with a program that shows the scene moving."),
         {"sprite", "animation", "name", "address", "routine", "favour", "scene-name"}},
        {Content::Routine,
         Tr::tr("Drawing routine"),
         "routine",
         {},
         ofData("sprite animation mirror shifts routine favour steps"),
         routinePayload},
        {Content::Engine, Tr::tr("Game engine"), "engine",
         Tr::tr("Write the engine, with the project's sprites and scenes."),
         ofData("mirror shifts slots basic no-loader screen-address screen-bytes"), enginePayload},
        {Content::ActorTable, Tr::tr("Actor table"), "actor-table",
         Tr::tr("Write the actors' 20-byte records, then their graphics."), ofData("scene-name layout mirror shifts"),
         actorTablePayload},
        {Content::Scene,
         Tr::tr("Picture of the scene"),
         "scene",
         Tr::tr("Make the GIF or PNG a picture of the scene, in place of the sprites."),
         {"sprite", "animation", "scene-name", "frames", "zoom", "background", "keys", "skip", "compress"}},
        {Content::Screen, Tr::tr("Screen"), "screen",
         Tr::tr("Write a picture as screen memory. On a disk or tape, a loader shows it."),
         ofData("sprite scene-name ink-table ink-set no-loader"), screenPayload},
        {Content::Font,
         Tr::tr("Font"),
         "font",
         Tr::tr("Write a font as 8 bytes for each character, or as a BASIC program that defines them."),
         {"sprite", "name", "address", "dialect", "no-loader", "compress"},
         fontPayload},
        {Content::UserGraphics,
         Tr::tr("User graphics"),
         "user-graphics",
         Tr::tr("The same for sprites, cut into characters that BASIC can print."),
         {"sprite", "animation", "name", "address", "dialect", "no-loader", "compress"},
         userGraphicsPayload},
        {Content::Inks, Tr::tr("Inks"), "inks-only", Tr::tr("Write the inks alone."), ofData("ink-table ink-set"),
         inksPayload},
        {Content::MaskTable, Tr::tr("Transparency table"), "mask-table", {}, ofData("mask-table"), maskTablePayload},
        {Content::Extension, Tr::tr("BASIC extension"), {}, {}, ofData({}), extensionPayload},
        {Content::Unpacker,
         Tr::tr("Unpacking routine"),
         {},
         {},
         {"name", "address", "dialect", "generator", "compress"},
         unpackerPayload},
        {Content::File,
         Tr::tr("A file's bytes"),
         "as-bytes",
         Tr::tr("Take every byte of the input as it is, whatever kind of file it is."),
         {"name", "address", "dialect", "generator", "compress", "start"},
         filePayload},
    };
    return table;
}

const ContentRow& rowOf(Content content)
{
    return *std::ranges::find(contents(), content, &ContentRow::id);
}

QList<Content> contentsFor(const Machine& machine)
{
    QList<Content> ids;
    for (const ContentRow& row : contents())
        if (row.id != Content::File && (row.id != Content::Extension || machine.platform().basic.takesExtension))
            ids.append(row.id);
    return ids;
}

bool matters(const Project& project, const Recipe& recipe, const QString& setting)
{
    if (!rowOf(recipe.content).settings.contains(setting) || !formatOf(recipe).settings.contains(setting))
        return false;
    const Setting::Condition applies = settingNamed(setting).applies;
    return !applies || applies(project, recipe);
}

bool floats(const Recipe& recipe)
{
    const bool movable = recipe.isPlainData() || recipe.content == Content::Unpacker;
    return isLinked(recipe) || (formatOf(recipe).isSource() && movable && !recipe.address);
}

int addressOf(const Machine& machine, const Recipe& recipe)
{
    const MemoryMap& memory = machine.platform().memory;
    if (recipe.address)
        return *recipe.address;
    if (recipe.content == Content::Screen && recipe.compression == Compression::None) {
        const bool isPoked = recipe.generator || formatOf(recipe).kind == Format::Kind::Listing;
        return isPoked ? memory.basicEnd - machine.screenBytes : machine.screenAddress;
    }
    if (hasCharacterListing(recipe))
        return memory.basicEnd - kUsualCharacters * kCharacterBytes;
    if (recipe.content == Content::Engine && recipe.forBasic)
        return memory.basicEngine;
    if (recipe.content == Content::Extension)
        return kRsxAddress;
    if (recipe.content != Content::MaskTable)
        return memory.usualAddress;
    // CPCtelera's programs start at &4000, and keep the table as low as it goes.
    return formatOf(recipe).isSource() ? memory.fastStart : divideUp(memory.usualAddress, 256) * 256;
}

} // namespace filma
