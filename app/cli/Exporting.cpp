#include "app/cli/Exporting.h"

#include "app/cli/ActorOptions.h"
#include "app/cli/Compressing.h"
#include "app/cli/ReadingOptions.h"
#include "app/cli/StarterOptions.h"
#include "app/cli/WritingOptions.h"
#include "core/base/Files.h"
#include "core/formats/project/ProjectFile.h"
#include "core/model/Subjects.h"
#include "core/pipeline/export/Contents.h"
#include "core/pipeline/export/Export.h"
#include "core/pipeline/export/Names.h"
#include "core/pipeline/export/Places.h"
#include "core/pipeline/export/ScreenExport.h"
#include "core/pipeline/import/MapScenery.h"

#include <QDir>

namespace filma {
namespace {

void noteAll(const QStringList& notes)
{
    std::ranges::for_each(notes, note);
}

void checkNoOverlap(const QCommandLineParser& parser, const Exports& made)
{
    if (!made.overlaps.isEmpty() && !parser.isSet("force"))
        throw Error(
            made.overlaps.first() + ' '
            + Tr::tr(
                "Give one of them another address or less to hold, or add --force if they are never loaded together."));
}

/// Writes an export as `build` would, and keeps it in the project at `path`. `alone` is what the options gave.
void remember(const QCommandLineParser& parser, const QString& path, Recipe recipe, const Export& alone)
{
    if (formatByEnding(path).key != "filma")
        throw Error(Tr::tr("%1: only a project can keep an export; convert it to a .filma first")
                        .arg(QDir::toNativeSeparators(path)));
    const FileLock lock(resolvedPath(path));
    Project project = loadProject(path);
    recipe.sprite = parser.value("sprite");
    if (makeExport(project, recipe).files.first().bytes != alone.files.first().bytes)
        throw Error(Tr::tr("%1: a project keeps no reading, mask or actor options with an export; convert it to a "
                           ".filma with those first")
                        .arg(QDir::toNativeSeparators(path)));
    const QString name = recipe.name;
    recipe.output = relativeOutput(QDir::current().filePath(recipe.output), folderOf(path));
    const qsizetype index = keepExport(project, recipe);
    if (const QString given = project.recipes[index].name; given != name)
        note(Tr::tr("Another export has the usual name there, so this one is called %1 (--name).").arg(given));

    Exports made = makeExports(project, project.recipes, folderOf(path), index);
    checkNoOverlap(parser, made);
    noteAll(made.notes);
    made.files.append({.path = path, .bytes = encodeProject(project), .allowed = true});
    writeFiles(made.files, consentOf(parser));
}

void addConvertOptions(QCommandLineParser& parser)
{
    addExportOptions(parser);
    parser.addOption(starterOption());
    parser.addOption({"remember", Tr::tr("Also keep this export in the project, for build.")});
    addReadingOptions(parser);
    addActorOptions(parser);
}

/// What the input holds can settle what the options leave open.
Content contentFor(const QCommandLineParser& parser, const Project& project, const Recipe& recipe)
{
    using enum Content;
    const Format& format = formatOf(recipe);
    const Sprite first = project.mainSprites().first();
    const bool hasActors = !project.sceneOf(recipe).actors.isEmpty();
    if (recipe.content == Sprites && recipe.format == "gif" && hasActors && !parser.isSet("sprite")
        && !parser.isSet("animation"))
        return Scene;
    if (recipe.content == Sprites && recipe.format == "png" && isMap(project) && !parser.isSet("sprite"))
        return Map;
    if (recipe.content == Sprites && first.isFont() && format.contents.contains(Font) && !parser.isSet("layout"))
        return Font;
    if (recipe.content == Sprites && first.kind == SpriteKind::Screen && format.contents.contains(Screen)
        && !parser.isSet("layout"))
        return Screen;
    if (recipe.content == Scene && format.contents.contains(Screen) && first.kind == SpriteKind::Screen && !hasActors)
        return Screen;
    // A picture or a project holds a screen or a font as it does any sprite.
    const bool isOfBytes = format.kind != Format::Kind::Picture && format.kind != Format::Kind::Document;
    return (recipe.content == Screen || recipe.content == Font) && !isOfBytes ? Sprites : recipe.content;
}

/// A picture of a project's screen or font leaves its other sprites out.
void narrowToContent(Project& project, Recipe& recipe)
{
    if (recipe.content == Content::Screen && project.mainSprites().first().kind != SpriteKind::Screen) {
        project = screenAlone(project, recipe);
        recipe.scene = recipe.inkSet = {};
    }
    QList<Sprite> fonts = project.sprites;
    fonts.removeIf([](const Sprite& sprite) { return !sprite.isFont(); });
    if (recipe.content == Content::Font && !fonts.isEmpty())
        recipe.sprite = subjectAmong(fonts, project, recipe).name;
}

void runConvert(const QCommandLineParser& parser)
{
    if (parser.isSet("starter"))
        return convertToStarter(parser);
    Recipe recipe = recipeOptions(parser);
    if (convertsBytes(parser, recipe))
        return convertBytes(parser, recipe);
    const Imported imported = readInput(parser, optionsForExport(recipe, readingOptions(parser)));
    Project project = withActorOptions(parser, imported.project);
    if (!formatOf(recipe).medium)
        checkInputIsKept(parser, recipe.output);
    if (formatOf(recipe).kind == Format::Kind::Picture && !parser.isSet("sprite"))
        narrowToContent(project, recipe);
    recipe.content = contentFor(parser, project, recipe);
    // Reading puts the sprite that was named first, and keeps the scenery too. Only a project wants both.
    if (parser.isSet("sprite") && recipe.format != "filma")
        recipe.sprite = project.sprites.first().name;

    noteIdleOptions(parser, project, recipe);
    recipe.fileBytes = asView(imported.screenMemory).toByteArray();
    const Export made = makeExport(project, recipe);
    if (parser.isSet("remember"))
        return remember(parser, parser.positionalArguments().first(), recipe, made);
    noteAll(made.report());
    writeExport(made, consentOf(parser));
}

void runBuild(const QCommandLineParser& parser)
{
    const QString path = parser.positionalArguments().first();
    const Project project = loadProject(path);
    const QStringList written = within(QDir::toNativeSeparators(path), [&] {
        if (project.recipes.isEmpty())
            throw Error(Tr::tr("the project keeps no exports; add one in the editor, or with convert --remember"));
        for (const Recipe& recipe : project.recipes)
            if (const QString objection = objectionTo(recipe, path); !objection.isEmpty())
                consentOf(parser)(objection);
        const Exports made = makeExports(project, project.recipes, folderOf(path));
        checkNoOverlap(parser, made);
        noteAll(made.notes);
        return updateFiles(made.files, consentOf(parser));
    });
    for (const QString& file : written)
        print(printable(QDir::toNativeSeparators(QDir::cleanPath(file))) + '\n');
}

void runRsx(const QCommandLineParser& parser)
{
    const Recipe recipe = recipeOptions(parser, Content::Extension);
    const Project project = Project::of(kUsualMachine, {});
    noteIdleOptions(parser, project, recipe);
    const Export made = makeExport(project, recipe);
    noteAll(made.report());
    writeExport(made, consentOf(parser));
}

} // namespace

Command convertCommand()
{
    return {"convert", "INPUT", Tr::tr("Converts anything that Filma reads to anything that it writes."),
            addConvertOptions, runConvert};
}

Command buildCommand()
{
    const auto addOptions = [](QCommandLineParser& parser) {
        parser.addOption(
            {"force", Tr::tr("Let the project write outside its folder, replace any file, and overlap its exports.")});
    };
    return {"build", "PROJECT", Tr::tr("Runs every export kept in a project, and lists the files that changed."),
            addOptions, runBuild};
}

Command rsxCommand()
{
    return {"rsx",
            {},
            Tr::tr("Writes the extension that gives CPC BASIC its sprite commands."),
            [](QCommandLineParser& parser) { addExportOptions(parser, Content::Extension); },
            runRsx};
}

} // namespace filma
