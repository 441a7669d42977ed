#include "core/pipeline/export/FontExport.h"

#include "core/base/Error.h"
#include "core/base/Sizes.h"
#include "core/edit/Fonts.h"
#include "core/formats/editors/CharacterSet.h"
#include "core/formats/source/BasicText.h"
#include "core/model/Subjects.h"
#include "core/pipeline/export/Blocks.h"
#include "core/pipeline/export/Contents.h"
#include "core/render/Cutout.h"

namespace filma {
namespace {

/// Sinclair BASIC prints its user graphics, A to U, with these codes.
constexpr int kFirstUserGraphic = 144;
constexpr int kUserGraphics = 21;

/// Locomotive BASIC can redefine the codes from this one on without being asked to.
constexpr int kFirstSymbol = 240;

/// The characters that an export defines, by their codes.
struct Characters {
    QMap<int, Bytes> shapes;
    QStringList notes;

    [[nodiscard]] Bytes bytes() const
    {
        Bytes all;
        for (const Bytes& shape : shapes)
            append(all, shape);
        return all;
    }
};

Bytes shapeOf(const Sprite& font, int tile)
{
    return tile < 0 ? Bytes(kCharacterBytes) : characterBytes(flatten(font, font.phases[tile].right));
}

/// `tiles` has the tile for each code, or -1 for a blank.
Characters charactersFrom(const Sprite& font, const QMap<int, int>& tiles)
{
    Characters characters;
    for (const auto [code, tile] : tiles.asKeyValueRange())
        characters.shapes.insert(code, shapeOf(font, tile));
    const QList<int> used = tiles.values();
    QString left;
    for (int tile = 0; tile < std::min(font.characters.size(), font.phases.size()); ++tile)
        if (!used.contains(tile))
            left.append(font.characters[tile].isPrint() ? font.characters[tile] : QChar(u'·'));
    if (!left.isEmpty())
        characters.notes.append(Tr::tr("Characters that have no code here, and are left out: %1").arg(left.left(64)));
    return characters;
}

/// One character for every code in a run.
Characters runOf(const Sprite& font, int first, int count)
{
    QMap<int, int> tiles;
    for (int code = first; code < first + count; ++code)
        tiles.insert(code, tileOf(font, QChar(code)));
    return charactersFrom(font, tiles);
}

/// Just the font's own characters.
Characters symbolsOf(const Sprite& font)
{
    QMap<int, int> tiles;
    for (int tile = 0; tile < std::min(font.characters.size(), font.phases.size()); ++tile)
        if (const int code = font.characters[tile].unicode(); code < kAllCodes)
            tiles.insert(code, tile);
    if (tiles.isEmpty())
        throw Error(Tr::tr("no character of “%1” has a code below 256; export it as user graphics (--user-graphics)")
                        .arg(font.name));
    return charactersFrom(font, tiles);
}

/// Each phase's cells, by rows.
Characters userGraphicsOf(const Project& project, const Recipe& recipe)
{
    const bool symbols = project.machine().platform().basic.hasSymbols;
    const int most = symbols ? kAllCodes - kFirstCode : kUserGraphics;
    QList<Bytes> shapes;
    Characters characters;
    for (const Sprite& sprite : chosenPart(project, recipe).sprites) {
        if (sprite.isFont() && sprite.phases.size() > most && fitsIn(sprite.size, kCharacterSize)) {
            shapes += runOf(sprite, 'A', kUserGraphics).shapes.values();
            characters.notes.append(Tr::tr("Of the font “%1”, only the letters A to U are taken.").arg(sprite.name));
            continue;
        }
        const QSize cells = cellsFor(sprite.size);
        if (shapes.size() + sprite.phases.size() * cells.width() * cells.height() > most)
            throw Error(Tr::tr("“%1” takes the user graphics past the %2 that BASIC has; choose one sprite (--sprite) "
                               "or fewer phases (--animation)")
                            .arg(sprite.name, QString::number(most)));
        for (const Phase& phase : sprite.phases) {
            const Picture picture = flatten(sprite, phase.right);
            for (int cell = 0; cell < cells.width() * cells.height(); ++cell)
                shapes.append(
                    characterBytes(picture, QPoint(cell % cells.width(), cell / cells.width()) * Attribute::kCell));
        }
    }
    int code = symbols ? std::min(kFirstSymbol, kAllCodes - int(shapes.size())) : kFirstUserGraphic;
    for (const Bytes& shape : std::as_const(shapes))
        characters.shapes.insert(code++, shape);
    return characters;
}

Payload charactersPayload(const Project& project, const Recipe& recipe, const QString& label, const QString& ending,
                          const Characters& characters)
{
    const QString comment = QString("%1 characters from code %2, with a byte for each line.")
                                .arg(characters.shapes.size())
                                .arg(characters.shapes.firstKey());
    Payload payload = dataPayload(
        project, recipe, label,
        {{.label = label + ending, .bytes = characters.bytes(), .comments = {comment}, .perLine = kCharacterBytes}});
    payload.notes = characters.notes;
    return payload;
}

QString printingLine(const Characters& characters)
{
    return QString("CLS:FOR i=%1 TO %2:PRINT CHR$(i);:NEXT i")
        .arg(std::max(kFirstCode, characters.shapes.firstKey()))
        .arg(characters.shapes.lastKey());
}

CharacterListing symbolListing(const Characters& characters)
{
    QStringList lines{QString("SYMBOL AFTER %1").arg(characters.shapes.firstKey())};
    for (const auto [code, shape] : characters.shapes.asKeyValueRange())
        lines << QString("SYMBOL %1,").arg(code) + decimalList(shape);
    return {lines << printingLine(characters), {}, characters.notes};
}

/// `first` pokes the bytes, and makes BASIC use them.
CharacterListing pokedListing(const QStringList& first, const Characters& characters, const QList<Region>& regions = {})
{
    return {first + QStringList{printingLine(characters)} + dataLines(characters.bytes(), kCharacterBytes), regions,
            characters.notes};
}

/// Sinclair BASIC finds its font through CHARS, which holds the address that code 0 would have.
CharacterListing wholeFontListing(const Machine& machine, const Characters& characters, int address)
{
    constexpr int kChars = 23606;
    constexpr int kProgramBytes = 10'000; // With 768 numbers of DATA, and room to run.
    const Platform& platform = machine.platform();
    const Region font{Tr::tr("Font"), Region::Use::Sprites, address, kUsualCharacters * kCharacterBytes};
    const Region program{Tr::tr("BASIC program"), Region::Use::Program, platform.memory.loader.start, kProgramBytes};
    if (font.start < program.end() || font.end() > kMemoryBytes)
        throw Error(Tr::tr("the font cannot be at %1 while its program runs; use an address from %2 to %3")
                        .arg(address)
                        .arg(program.end())
                        .arg(kMemoryBytes - font.size));
    const int base = address - kFirstCode * kCharacterBytes;
    return pokedListing(
        {QString(platform.basic.reserve).arg(address - 1) + pokingLine(QString::number(address), font.size),
         QString("POKE %1,%2:POKE %3,%4").arg(kChars).arg(base % 256).arg(kChars + 1).arg(base / 256)},
        characters, {font, program});
}

} // namespace

Sprite fontOf(const Project& project, const Recipe& recipe)
{
    const QList<Sprite> fonts = fontsOf(project);
    if (fonts.isEmpty() && recipe.sprite.isEmpty() && project.sprites.size() > 1)
        throw Error(Tr::tr("the project has no font; add one, or name a sprite whose phases are letters (--sprite)"));
    const Sprite font = subjectAmong(fonts.isEmpty() ? project.sprites : fonts, project, recipe);
    if (!fitsIn(font.size, kCharacterSize))
        throw Error(Tr::tr("“%1” is %2×%3, but a character has only 8×8 pixels; export it as tiles (--tiles)")
                        .arg(font.name, QString::number(font.size.width()), QString::number(font.size.height())));
    return font.isFont() ? font : asFont(font);
}

Payload fontPayload(const Project& project, const Recipe& recipe, const QString& label, Progress& /*progress*/)
{
    const Sprite font = fontOf(project, recipe);
    const bool hasEveryCode = font.characters.startsWith(usualCharacters(kAllCodes));
    return charactersPayload(project, recipe, label, "_font",
                             hasEveryCode ? runOf(font, 0, kAllCodes) : runOf(font, kFirstCode, kUsualCharacters));
}

Payload userGraphicsPayload(const Project& project, const Recipe& recipe, const QString& label, Progress& /*progress*/)
{
    return charactersPayload(project, recipe, label, "_graphics", userGraphicsOf(project, recipe));
}

bool hasCharacterListing(const Recipe& recipe)
{
    const Format& format = formatOf(recipe);
    return (recipe.content == Content::Font || recipe.content == Content::UserGraphics)
           && (format.kind == Format::Kind::Listing || (format.medium && !recipe.noLoader))
           && recipe.compression == Compression::None;
}

CharacterListing characterListing(const Project& project, const Recipe& recipe)
{
    const Machine& machine = project.machine();
    const bool symbols = machine.platform().basic.hasSymbols;
    if (recipe.content == Content::UserGraphics) {
        const Characters graphics = userGraphicsOf(project, recipe);
        return symbols ? symbolListing(graphics)
                       : pokedListing({pokingLine(R"(USR "a")", graphics.shapes.size() * kCharacterBytes)}, graphics);
    }
    const Sprite font = fontOf(project, recipe);
    return symbols ? symbolListing(symbolsOf(font))
                   : wholeFontListing(machine, runOf(font, kFirstCode, kUsualCharacters), addressOf(machine, recipe));
}

} // namespace filma
