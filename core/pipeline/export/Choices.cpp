#include "core/pipeline/export/Choices.h"

#include "core/base/Limits.h"
#include "core/base/Numbers.h"
#include "core/base/Tr.h"

#include <QFileInfo>

namespace filma {

QList<Content> contentsFor(const Machine& machine)
{
    using enum Content;
    QList contents{Sprites, Demo, Routine, ActorTable, Scene, Inks, MaskTable};
    if (machine.isCpc())
        contents.append(Extension);
    return contents;
}

QList<Format> formatsFor(const Machine& machine, Content content)
{
    using enum Format;
    const auto media = machine.isCpc() ? QList{Dsk, Cdt} : QList{Tap};
    if (content == Content::Demo)
        return media;
    if (content == Content::Scene)
        return {Gif, Png, Scr};
    QList formats = (machine.isCpc() ? QList{Bin, Amsdos} : QList{Bin}) + media + QList{Basic, Asm, C};
    // Boriel's arrays go wherever its compiler likes.
    if (content == Content::Sprites || content == Content::Inks)
        formats.append(Boriel);
    if (content == Content::Sprites)
        formats.append({Png, Gif, Filma});
    return formats;
}

QString titleOf(Content content)
{
    return QStringList{
        Tr::tr("Sprites"),         Tr::tr("Inks"), Tr::tr("Transparency table"),   Tr::tr("Actor table"),
        Tr::tr("Drawing routine"), Tr::tr("Demo"), Tr::tr("Picture of the scene"), Tr::tr("BASIC extension")}
        .at(int(content));
}

QString titleOf(Format format)
{
    return QStringList{Tr::tr("Bare binary"),
                       Tr::tr("Binary with an AMSDOS header"),
                       Tr::tr("BASIC DATA generator"),
                       Tr::tr("CPC disk"),
                       Tr::tr("CPC tape"),
                       Tr::tr("Spectrum tape"),
                       Tr::tr("Assembly"),
                       Tr::tr("C with a header"),
                       Tr::tr("Boriel BASIC arrays"),
                       Tr::tr("PNG picture"),
                       Tr::tr("Animated GIF"),
                       Tr::tr("Screen memory"),
                       Tr::tr("Filma project")}
        .at(int(format));
}

QStringList endingsOf(Format format)
{
    static constexpr const char* table[] = {"bin spr dat raw gfx pal",
                                            "bin",
                                            "bas",
                                            "dsk",
                                            "cdt",
                                            "tap",
                                            "asm s z80 inc",
                                            "c",
                                            "zxbas bas",
                                            "png",
                                            "gif",
                                            "scr",
                                            "filma"};
    return QString(table[int(format)]).split(' ');
}

std::optional<Format> formatByEnding(const QString& path)
{
    for (int index = 0; index < keysOf(Format()).size(); ++index)
        if (endingsOf(Format(index)).contains(QFileInfo(path).suffix().toLower()))
            return Format(index);
    return std::nullopt;
}

bool isSourceText(Format format)
{
    return format == Format::Asm || format == Format::C || format == Format::Boriel;
}

bool isPicture(Format format)
{
    return format == Format::Png || format == Format::Gif || format == Format::Scr;
}

bool isMedium(Format format)
{
    return format == Format::Dsk || format == Format::Cdt || format == Format::Tap;
}

bool isBare(Format format)
{
    return format == Format::Bin || format == Format::Amsdos || format == Format::Scr;
}

bool isPoked(const Recipe& recipe)
{
    return recipe.format == Format::Basic || (recipe.generator && isMedium(recipe.format));
}

bool hasSpriteDemo(const Project& project, const Recipe& recipe)
{
    const Sprite& sprite = project.sprites[std::max(0, project.indexOf(recipe.sprite))];
    return project.scene.actors.isEmpty()
           && (project.machine().isCpc() || recipe.routine != Routine::Standard || sprite.routine != Routine::Standard);
}

bool matters(const Project& project, const Recipe& recipe, Setting setting)
{
    const auto is = [&](Content content) { return recipe.content == content; };
    const bool data = !isPicture(recipe.format) && recipe.format != Format::Filma;
    const bool spriteData = is(Content::Sprites) && data;
    const bool sheet = is(Content::Sprites) && recipe.format == Format::Png;
    const bool copies = spriteData || is(Content::Routine) || is(Content::ActorTable);
    const bool spriteDemo = is(Content::Demo) && hasSpriteDemo(project, recipe);
    const bool alone = (is(Content::Demo) || is(Content::Scene)) && project.scene.actors.isEmpty();
    const bool placedByCompiler =
        recipe.format == Format::Boriel || (recipe.format == Format::C && (is(Content::Sprites) || is(Content::Inks)));
    switch (setting) {
    case Setting::Sprite:
        return is(Content::Sprites) || is(Content::Routine) || alone;
    case Setting::Animation:
        return (is(Content::Sprites) && recipe.format != Format::Filma) || is(Content::Routine) || alone;
    case Setting::Name:
        return data && recipe.format != Format::Bin;
    case Setting::Address:
        return data && !placedByCompiler && (!is(Content::Demo) || spriteDemo);
    case Setting::Dialect:
        return recipe.format == Format::Asm;
    case Setting::Generator:
        return isMedium(recipe.format) && !is(Content::Demo);
    case Setting::Layout:
        return spriteData || is(Content::ActorTable);
    case Setting::Mirror:
        return copies || sheet;
    case Setting::Shifts:
        return copies;
    case Setting::InkTable:
        return spriteData || is(Content::Inks);
    case Setting::TablePen:
        return is(Content::MaskTable);
    case Setting::Routine:
        return is(Content::Routine) || (is(Content::Demo) && project.scene.actors.isEmpty());
    case Setting::Favour:
        return (is(Content::Routine) || spriteDemo) && recipe.routine != Routine::Standard;
    case Setting::Steps:
        return is(Content::Routine) && recipe.routine == Routine::Compiled;
    case Setting::Frames:
        return is(Content::Scene);
    case Setting::Columns:
        break;
    }
    return sheet;
}

std::optional<QPoint> parseStep(const QString& text)
{
    const auto dx = parseNumber(text.section(',', 0, 0));
    const auto dy = parseNumber(text.section(',', 1));
    if (!dx || !dy || std::abs(*dx) > limits::kStep || std::abs(*dy) > limits::kStep)
        return std::nullopt;
    return QPoint(*dx, *dy);
}

int addressOf(const Machine& machine, const Recipe& recipe)
{
    // CPCtelera's programs start at &4000, and keep the table here.
    constexpr int kCpcteleraTable = 0x100;
    if (recipe.address)
        return *recipe.address;
    if (recipe.content == Content::Extension)
        return 0x8000;
    if (recipe.content != Content::MaskTable)
        return machine.defaultAddress;
    return machine.isCpc() && isSourceText(recipe.format) ? kCpcteleraTable
                                                          : divideUp(machine.defaultAddress, 256) * 256;
}

} // namespace filma
