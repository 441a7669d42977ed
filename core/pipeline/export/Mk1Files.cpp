#include "core/base/Error.h"
#include "core/edit/Fonts.h"
#include "core/edit/Tiles.h"
#include "core/formats/Sheet.h"
#include "core/formats/pictures/Look.h"
#include "core/formats/source/BasicText.h"
#include "core/layout/LayoutText.h"
#include "core/layout/SpriteBytes.h"
#include "core/pipeline/export/Blocks.h"
#include "core/pipeline/export/FontExport.h"
#include "core/pipeline/export/MapCells.h"
#include "core/pipeline/export/TileNumbers.h"
#include "core/pipeline/export/Writers.h"

/// The files that the Mojon Twins' MK1 engine is built from. On a machine with attributes, its sprites have masks.
namespace filma {
namespace {

constexpr int kMk1Rooms = 256;
constexpr int kMk1Frames = 16;
constexpr int kMk1Tiles = 48;
constexpr int kMk1Letters = 64; ///< From the space on.
constexpr int kMk1LockTile = 15;

QSize mk1Character(const Machine& machine)
{
    return {machine.pixelsPerByte * (machine.hasAttributes() ? 1 : 2), 8};
}

void checkMk1Size(const Sprite& sprite, QSize size)
{
    if (sprite.size != size)
        throw Error(Tr::tr("“%5” is %1×%2, but MK1 needs %3×%4 here; resize it, or export another")
                        .arg(sprite.size.width())
                        .arg(sprite.size.height())
                        .arg(size.width())
                        .arg(size.height())
                        .arg(sprite.name));
}

/// Every phase of the chosen sprites, as one sprite. Where some have MK1's usual size, the others are left out.
Sprite mk1FramesOf(ExportJob& job)
{
    const QList<Sprite> sprites = chosenPart(job.project, job.recipe).sprites;
    const auto usual = std::ranges::find(sprites, 2 * mk1Character(job.machine()), &Sprite::size);
    const Sprite& model = usual != sprites.end() ? *usual : sprites.first();
    Sprite frames{.name = model.name, .size = model.size, .layers = {Layer()}};
    for (const Sprite& sprite : sprites) {
        if (sprite.size != frames.size) {
            job.made.notes.append(
                Tr::tr("“%1” is left out, as it has another size than “%2”.").arg(sprite.name, model.name));
            continue;
        }
        for (const Facing facing : job.recipe.mirror ? QList{Facing::Right, Facing::Left} : QList{Facing::Right})
            for (const Phase& phase : sprite.phases)
                frames.phases.append({.right = poseOf(cutOut(sprite, phase.pose(facing)))});
    }
    return frames;
}

/// Adds blank phases until there are at least `count`.
Sprite withPhasesUpTo(int count, Sprite sprite)
{
    sprite.phases.resize(std::max<qsizetype>(count, sprite.phases.size()), blankPhaseOf(sprite));
    return sprite;
}

QString byteList(ByteSpan bytes)
{
    return decimalList(bytes, ", ");
}

/// MK1's own sprites.h includes these bytes from sprites.bin.
QStringList mk1PlainSpritesLines(ExportJob& job)
{
    const Machine& machine = job.machine();
    const Sprite frames = mk1FramesOf(job);
    job.made.data = layOut(machine, {}, parseLayout("plain"), packSprite(machine, frames));
    QStringList lines{"extern unsigned char sprites [0];", {}, "#asm", "    ._sprites"};
    const std::size_t width = machine.bytesFor(frames.size.width());
    for (ByteSpan rest = job.made.data; !rest.empty(); rest = rest.subspan(width))
        lines.append("        defb " + byteList(rest.first(width)));
    return lines + QStringList{"#endasm"};
}

QStringList mk1MaskedSpritesLines(ExportJob& job)
{
    const Machine& machine = job.machine();
    const Sprite frames = withPhasesUpTo(kMk1Frames, mk1FramesOf(job));
    checkMk1Size(frames, 2 * mk1Character(machine));
    if (frames.phases.size() > kMk1Frames)
        throw Error(Tr::tr("MK1's sprites.h holds %1 phases, and there are %2; export fewer, and write the others "
                           "apart in the mk1-extra layout")
                        .arg(kMk1Frames)
                        .arg(frames.phases.size()));
    const Layout layout = parseLayout("mk1");
    job.made.data = layOut(machine, {}, layout, packSprite(machine, frames));

    ByteSpan rest = job.made.data;
    QStringList declarations;
    QStringList assembly;
    const auto addPairs = [&](int count) {
        for (; count > 0; --count, rest = rest.subspan(2))
            assembly.append("        defb " + byteList(rest.first(2)));
    };
    addPairs(layout.leadingBlanks);
    for (int frame = 1; frame <= kMk1Frames; ++frame) {
        for (const char column : {'a', 'b', 'c'}) {
            const QString label = QString("sprite_%1_%2").arg(frame).arg(column);
            declarations.append("extern unsigned char " + label + " [];");
            assembly.append("    ._" + label);
            addPairs(frames.size.height() + layout.blankLines);
        }
    }
    return declarations + QStringList{{}, "#asm"} + assembly + QStringList{"#endasm"};
}

MapCells mk1RoomsOf(const Project& project, const Recipe& recipe)
{
    if (recipe.mapBits != 4 && recipe.mapBits != 8)
        throw Error(Tr::tr("MK1's maps have 4 or 8 bits a cell; choose one of those (--map-bits)"));
    MapCells rooms = mapCellsOf(project, recipe);
    if (rooms.layers.size() > 1)
        throw Error(Tr::tr("MK1's maps have one layer; name one of %1 (--map-layer)").arg(rooms.layers.join(", ")));
    if (rooms.screenCount() > kMk1Rooms)
        throw Error(Tr::tr("the map has %1 rooms, and MK1 can number only %2; make it smaller")
                        .arg(rooms.screenCount())
                        .arg(kMk1Rooms));
    return rooms;
}

/// Each lock's room, column and row, and the state that it starts in.
QList<Bytes> mk1LocksIn(const MapCells& rooms, Byte state)
{
    QList<Bytes> locks;
    for (qsizetype at = 0; at < std::ssize(rooms.numbers); ++at) {
        const qsizetype cell = at % rooms.pieceCells();
        if (rooms.numbers[at] == kMk1LockTile)
            locks.append({Byte(at / rooms.pieceCells()), Byte(cell % rooms.piece.width()),
                          Byte(cell / rooms.piece.width()), state});
    }
    return locks;
}

QStringList mk1MapLines(ExportJob& job)
{
    const int bits = job.recipe.mapBits;
    const MapCells rooms = mk1RoomsOf(job.project, job.recipe);
    job.made.data = rooms.packed(bits);
    job.made.notes = rooms.notes;
    QStringList lines{
        QString("// In my/config.h, MAP_W must be %1 and MAP_H %2.")
            .arg(rooms.screens.width())
            .arg(rooms.screens.height()),
        bits == 8 ? "#ifndef UNPACKED_MAP" : "#ifdef UNPACKED_MAP",
        QString("#error This map has %1 bits a cell. Change UNPACKED_MAP, or export it with --map-bits %2.")
            .arg(bits)
            .arg(bits == 8 ? 4 : 8),
        "#endif",
        {},
        "unsigned char mapa [] = {"};
    const qsizetype roomBytes = rooms.pieceBytes(bits);
    QStringList rows;
    for (int room = 0; room < rooms.screenCount(); ++room)
        rows.append("    " + byteList(ByteSpan(job.made.data).subspan(room * roomBytes, roomBytes)));
    QStringList locks;
    for (const Bytes& lock : mk1LocksIn(rooms, 0))
        locks.append("    {" + byteList(lock) + '}');
    return lines
           + QStringList{rows.join(",\n"),
                         "};",
                         {},
                         QString("#define MAX_CERROJOS %1").arg(locks.size()),
                         "typedef struct { unsigned char np, x, y, st; } CERROJOS;",
                         "#ifndef DEACTIVATE_KEYS",
                         locks.isEmpty() ? "CERROJOS *cerrojos;"
                                         : "CERROJOS cerrojos [MAX_CERROJOS] = {\n" + locks.join(",\n") + "\n};",
                         "#endif"};
}

/// Tiles cut into characters, and an attribute for each on a machine that has those.
struct Mk1Characters {
    Bytes bitmaps;
    Bytes attributes;

    Mk1Characters(const Project& project, const Sprite& tiles)
    {
        const Machine& machine = project.machine();
        const Layout layout = parseLayout(machine.hasAttributes() ? "characters,attributes=last" : "mk1-cpc");
        bitmaps = layOut(machine, project.inks(), layout, packSprite(machine, tiles));
        const qsizetype size = machine.bytesFor(tiles.size.width()) * tiles.size.height() * tiles.phases.size();
        attributes = toBytes(ByteSpan(bitmaps).subspan(size));
        bitmaps.resize(size);
    }
};

Mk1Characters mk1FontOf(const Project& project, const Sprite& font)
{
    checkMk1Size(font, mk1Character(project.machine()));
    Sprite letters = font;
    letters.phases.clear();
    letters = withPhasesUpTo(kMk1Letters, letters);
    for (int letter = 0; letter < kMk1Letters; ++letter)
        if (const int tile = tileOf(font, QChar(kFirstCode + letter)); tile >= 0)
            letters.phases[letter] = font.phases[tile];
    return {project, letters};
}

const Sprite* firstFontIn(const Project& project)
{
    const auto font = std::ranges::find_if(project.sprites, &Sprite::isFont);
    return font != project.sprites.end() ? &*font : nullptr;
}

/// With attributes, the font is part of the file. A level's own tiles have none, but keep the place of its attributes.
Bytes mk1TileBytes(const Project& project, const Recipe& recipe, QStringList& notes)
{
    const QList<Sprite> sets = chosenTiles(project, recipe);
    Sprite tiles = withPhasesUpTo(kMk1Tiles, sets.first());
    checkMk1Size(tiles, 2 * mk1Character(project.machine()));
    if (sets.size() > 1)
        throw Error(Tr::tr("MK1 takes one tile set; name one, such as “%1” (--sprite)").arg(tiles.name));
    if (tiles.phases.size() > kMk1Tiles)
        notes.append(
            Tr::tr("MK1 has room for only the first %1 of the %2 tiles.").arg(kMk1Tiles).arg(tiles.phases.size()));
    tiles.phases.resize(kMk1Tiles);
    const Mk1Characters characters(project, tiles);
    if (!project.machine().hasAttributes())
        return characters.bitmaps;
    Bytes bytes;
    Bytes fontAttributes(kMk1Letters);
    if (const Sprite* font = firstFontIn(project); font && recipe.sprite.isEmpty()) {
        const Mk1Characters letters = mk1FontOf(project, *font);
        bytes = letters.bitmaps;
        fontAttributes = letters.attributes;
    } else {
        notes.append(Tr::tr("There is no font, so this is not a whole tileset.bin. Add a font to the project, or put "
                            "MK1's font.bin before it."));
    }
    for (const Bytes& part : {characters.bitmaps, fontAttributes, characters.attributes})
        append(bytes, part);
    return bytes;
}

} // namespace

Bytes writeMk1Source(ExportJob& job)
{
    const QStringList lines = job.recipe.content == Content::Map ? mk1MapLines(job)
                              : job.machine().hasAttributes()    ? mk1MaskedSpritesLines(job)
                                                                 : mk1PlainSpritesLines(job);
    return toBytes(bannerLine("// ") + '\n' + lines.join('\n').toLatin1() + '\n');
}

Bytes writeMk1Picture(ExportJob& job)
{
    constexpr int kFramesAcross = 8;
    const Machine& machine = job.machine();
    const bool masked = machine.hasAttributes();
    Sprite frames = mk1FramesOf(job);
    if (masked && frames.size == 2 * mk1Character(machine)) // The converter reads all that sprites.h holds.
        frames = withPhasesUpTo(kMk1Frames, frames);
    QList<Picture> cells;
    for (const Phase& phase : std::as_const(frames.phases)) {
        const Cutout cutout = cutOut(frames, phase.right);
        cells.append(cutout.graphic);
        if (masked)
            cells.append(cutout.mask.mapped([](bool clear) { return Pen(clear); }));
    }
    Project sheet = Project::of(machine.id, {Sprite::of(frames.name, cells)});
    // The converter takes any colour but black as a set bit.
    sheet.inks() = masked ? Inks{0, colourCount(machine) - 1} : inChosenInks(job.project, job.recipe).inks();
    const int across = masked ? machine.screen.width() / frames.size.width() : kFramesAcross;
    return pngOf(sheetPicture(sheet, false, across, job.progress));
}

Payload mk1Payload(const Project& project, const Recipe& recipe, const QString& label, Progress& /*progress*/)
{
    DataBlock block{.label = label + "_data"};
    QStringList notes;
    const Project inked = inChosenInks(project, recipe);
    if (recipe.content == Content::Map) {
        const MapCells rooms = mk1RoomsOf(project, recipe);
        block.bytes = rooms.packed(recipe.mapBits);
        for (const Bytes& lock : mk1LocksIn(rooms, 1))
            append(block.bytes, lock);
        notes = rooms.notes;
    } else if (recipe.content == Content::Font) {
        block.bytes = mk1FontOf(project, fontOf(project, recipe)).bitmaps;
    } else {
        block.bytes = mk1TileBytes(inked, recipe, notes);
    }
    return {.data = {label, {block}}, .notes = notes};
}

} // namespace filma
