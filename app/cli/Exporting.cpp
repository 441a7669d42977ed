#include "app/cli/Exporting.h"

#include "app/cli/ActorOptions.h"
#include "app/cli/ReadingOptions.h"
#include "app/cli/WritingOptions.h"
#include "core/formats/project/ProjectFile.h"
#include "core/pipeline/export/Choices.h"
#include "core/pipeline/export/Export.h"
#include "core/pipeline/export/Places.h"

#include <QDir>

namespace filma {
namespace {

void refuseUnlessForced(const QCommandLineParser& parser, const QString& objection)
{
    if (!objection.isEmpty() && !parser.isSet("force"))
        throw Error(Tr::tr("%1; choose another file, or allow it with --force").arg(objection));
}

Export checkedExport(const QCommandLineParser& parser, const Project& project, const Recipe& recipe)
{
    refuseUnlessForced(parser, objectionToHeader(recipe, {}));
    noteIdleOptions(parser, project, recipe);
    Export made = makeExport(project, recipe);
    for (const QString& line : made.notes)
        note(line);
    return made;
}

/// The project at `path` with this export among its own, as a file to write.
OutputFile remembering(const QString& path, Recipe recipe, const Export& made)
{
    if (formatByEnding(path) != Format::Filma)
        throw Error(Tr::tr("%1: only a project can keep an export; convert it to a .filma first")
                        .arg(QDir::toNativeSeparators(path)));
    Project project = loadProject(path);
    if (makeExport(project, recipe).files.first().bytes != made.files.first().bytes)
        throw Error(Tr::tr("%1: a project keeps no reading, mask or actor options with an export; convert it to a "
                           ".filma with those first")
                        .arg(QDir::toNativeSeparators(path)));
    recipe.output = relativeOutput(QDir::current().filePath(recipe.output), folderOf(path));
    project.recipes.removeIf([&](const Recipe& old) {
        const bool besideOnDisk =
            recipe.format == Format::Dsk && (old.name != recipe.name || old.content != recipe.content);
        return QDir::cleanPath(old.output) == recipe.output && !besideOnDisk;
    });
    project.recipes.append(recipe);
    return {path, encodeProject(project)};
}

void addConvertOptions(QCommandLineParser& parser)
{
    addOutputOptions(parser);
    addContentOptions(parser);
    parser.addOption({"remember", Tr::tr("Also keep this export in the project, for build.")});
    addReadingOptions(parser);
    addActorOptions(parser);
}

void runConvert(const QCommandLineParser& parser)
{
    Recipe recipe = contentRecipe(parser);
    const Imported imported = readInput(parser, optionsForExport(recipe, readingOptions(parser)));
    const Project project = withActorOptions(parser, imported.project);
    const QString input = parser.positionalArguments().first();
    if (recipe.format != Format::Dsk && resolvedPath(input) == resolvedPath(recipe.output))
        refuseUnlessForced(parser, Tr::tr("%1: this would replace the input").arg(QDir::toNativeSeparators(input)));
    if (recipe.format == Format::Gif && !project.scene.actors.isEmpty() && recipe.content == Content::Sprites
        && !parser.isSet("sprite") && !parser.isSet("animation"))
        recipe.content = Content::Scene;

    Export made = checkedExport(parser, project, recipe);
    if (recipe.format == Format::Scr)
        made.files.first().bytes = withUnseenBytes(made.files.first().bytes, imported);
    if (parser.isSet("remember")) {
        recipe.sprite = parser.value("sprite");
        made.files.append(remembering(input, recipe, made));
    }
    writeExport(made);
}

void runBuild(const QCommandLineParser& parser)
{
    const QString path = parser.positionalArguments().first();
    const Project project = loadProject(path);
    const QStringList written = within(QDir::toNativeSeparators(path), [&] {
        if (project.recipes.isEmpty())
            throw Error(Tr::tr("the project keeps no exports; add one in the editor, or with convert --remember"));
        for (const Recipe& recipe : project.recipes)
            refuseUnlessForced(parser, objectionTo(recipe, path));
        return updateFiles(makeExports(project, project.recipes, folderOf(path)));
    });
    for (const QString& file : written)
        print(printable(QDir::toNativeSeparators(QDir::cleanPath(file))) + '\n');
}

void runRsx(const QCommandLineParser& parser)
{
    Recipe recipe = outputRecipe(parser);
    recipe.content = Content::Extension;
    writeExport(checkedExport(parser, Project::of(MachineId::Cpc1, {}), recipe));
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
        parser.addOption({"force", Tr::tr("Trust the project to write anywhere, even outside its folder.")});
    };
    return {"build", "PROJECT", Tr::tr("Runs every export kept in a project, and lists the files that changed."),
            addOptions, runBuild};
}

Command rsxCommand()
{
    return {
        "rsx", {}, Tr::tr("Writes the extension that gives CPC BASIC its sprite commands."), addOutputOptions, runRsx};
}

} // namespace filma
