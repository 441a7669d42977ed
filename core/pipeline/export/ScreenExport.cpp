#include "core/pipeline/export/ScreenExport.h"

#include "core/base/Error.h"
#include "core/base/Sizes.h"
#include "core/codegen/Codecs.h"
#include "core/edit/Screens.h"
#include "core/formats/source/BasicText.h"
#include "core/model/Subjects.h"
#include "core/pipeline/export/Blocks.h"
#include "core/pipeline/export/Contents.h"
#include "core/pipeline/export/Memory.h"

namespace filma {
namespace {

/// The scene that the recipe stands for, which may be none of the project's.
Scene sceneOfScreen(const Project& project, const Recipe& recipe)
{
    if (recipe.sprite.isEmpty() && !recipe.scene.isEmpty())
        return project.scenes[project.sceneNamed(recipe.scene)];
    QList<Sprite> screens = project.spritesOf(SpriteKind::Screen);
    if (screens.isEmpty()) {
        screens = project.sprites;
        screens.removeIf([&](const Sprite& sprite) { return sprite.size != project.machine().screen; });
    }
    if (recipe.sprite.isEmpty() && screens.isEmpty()) {
        if (project.scenes.first().scenery.kind != Scenery::Kind::Pattern)
            return project.scenes.first();
        throw Error(Tr::tr("the project has no screen; name a sprite (--sprite) or a scene (--scene-name) to show"));
    }
    const QString name = subjectAmong(screens, project, recipe).name;
    const auto showing = std::ranges::find_if(project.scenes, [&](const Scene& scene) {
        return scene.scenery.kind == Scenery::Kind::Picture && scene.scenery.picture == name;
    });
    return showing != project.scenes.end() ? *showing
                                           : Scene{.scenery = {.kind = Scenery::Kind::Picture, .picture = name}};
}

} // namespace

Backdrop screenOf(const Project& project, const Recipe& recipe)
{
    return Backdrop::of(inChosenInks(project, recipe), sceneOfScreen(project, recipe));
}

Project screenAlone(const Project& project, const Recipe& recipe)
{
    const Backdrop shown = screenOf(project, recipe);
    const Screen screen = shown.screen();
    Project alone = Project::of(project.machineId, {screenSprite("screen", screen.pens(), screen.attributes())});
    alone.inks() = shown.inks;
    return alone;
}

Payload screenPayload(const Project& project, const Recipe& recipe, const QString& label, Progress& /*progress*/)
{
    const Machine& machine = project.machine();
    const Backdrop shown = screenOf(project, recipe);
    const QString comment = QString("The memory of a screen for the %1.").arg(machine.fullName());
    Payload payload =
        dataPayload(project, recipe, label,
                    {{label + "_screen", withUnseenBytes(shown.screen().bytes, machine, recipe), {comment}}});
    if (recipe.inkTable && !hasScreenLoader(machine, recipe))
        payload.data.blocks.append(inkBlock(machine, shown.inks, *recipe.inkTable, label));
    if (!fitsIn(shown.sprite.size, machine.screen))
        payload.notes.append(
            Tr::tr("“%1” is larger than the screen, which shows its top left part.").arg(shown.sprite.name));
    return payload;
}

Bytes withUnseenBytes(Bytes screen, const Machine& machine, const Recipe& recipe)
{
    if (std::ssize(screen) != recipe.fileBytes.size())
        return screen;
    Bytes whole = toBytes(recipe.fileBytes);
    for (int y = 0; y < machine.screen.height(); ++y)
        std::copy_n(&screen[machine.lineOffset(y)], machine.columns, &whole[machine.lineOffset(y)]);
    return whole;
}

bool hasScreenLoader(const Machine& machine, const Recipe& recipe)
{
    const int address = addressOf(machine, recipe);
    const MemoryMap& memory = machine.platform().memory;
    const bool canShow = recipe.compression == Compression::None
                             ? address == machine.screenAddress
                             : address >= memory.loader.end() && address < memory.basicEnd;
    return recipe.content == Content::Screen && formatOf(recipe).medium && !recipe.noLoader && !recipe.generator
           && canShow;
}

QStringList screenLoader(const Project& project, const Recipe& recipe, const MediaFile& file)
{
    const Machine& machine = project.machine();
    const BasicDialect& basic = machine.platform().basic;
    // A ! keeps the messages of a CPC's tape off the screen.
    const QString quiet = basic.readsText && !formatOf(recipe).medium->isDisk ? "!" : "";
    QStringList lines = inkLines(machine, screenOf(project, recipe).inks)
                        << QString(basic.load).arg(quiet + file.name, QString::number(file.address));
    if (recipe.compression == Compression::None)
        return lines << basic.waitForKey;

    // The file holds only the packed screen, so the program pokes the code that unpacks it.
    const Region packed{Tr::tr("Packed bytes"), Region::Use::Sprites, file.address, int(file.bytes.size())};
    const Program code =
        codecOf(recipe.compression)
            .caller(packed.end(), packed, {.start = machine.screenAddress, .size = machine.screenBytes});
    std::ignore = checkLoadable(machine, {packed.name, packed.use, packed.start, code.end() - packed.start},
                                *formatOf(recipe).medium, true);
    lines.first().prepend(QString(basic.reserve).arg(file.address - 1));
    constexpr int kBytesInLine = 25;
    return lines << pokingLine(QString::number(code.address), std::ssize(code.bytes))
                 << QString(basic.call).arg(code.address) << basic.waitForKey << dataLines(code.bytes, kBytesInLine);
}

} // namespace filma
