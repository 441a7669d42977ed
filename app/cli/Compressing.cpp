#include "app/cli/Compressing.h"

#include "app/cli/ReadingOptions.h"
#include "app/cli/WritingOptions.h"
#include "core/codegen/Codecs.h"
#include "core/pipeline/export/Contents.h"
#include "core/pipeline/export/Export.h"
#include "core/pipeline/import/PlainFile.h"

namespace filma {
namespace {

/// The first option given that is about graphics, or none.
QString graphicsOption(const QCommandLineParser& parser)
{
    const QStringList ofBytes = rowOf(Content::File).settings + QStringList{"o",       "output", "format", "force",
                                                                            "machine", "file",   "unpack", "as-bytes"};
    QStringList given = parser.optionNames();
    given.removeIf([&](const QString& option) { return ofBytes.contains(option); });
    return given.value(0);
}

/// For a content that comes from no project.
void exportAlone(const QCommandLineParser& parser, const Recipe& recipe)
{
    const auto takesFormat = [&](const Machine& machine) {
        return formatsFor(machine, recipe.content).contains(recipe.format);
    };
    const auto other = std::ranges::find_if(machines(), takesFormat);
    const MachineId usual =
        takesFormat(machineOf(kUsualMachine)) || other == machines().end() ? kUsualMachine : other->id;
    const Project project = Project::of(choiceOption<MachineId>(parser, "machine", machineKeys()).value_or(usual), {});
    noteIdleOptions(parser, project, recipe);
    const Export made = makeExport(project, recipe);
    std::ranges::for_each(made.report(), note);
    writeExport(made, consentOf(parser));
}

} // namespace

bool convertsBytes(const QCommandLineParser& parser, const Recipe& recipe)
{
    const QString input = parser.positionalArguments().first();
    const bool packs = recipe.compression != Compression::None || parser.isSet("unpack")
                       || compressionByEnding(input) != Compression::None;
    return recipe.content == Content::File
           || (packs && formatOf(recipe).contents.contains(Content::File) && graphicsOption(parser).isEmpty()
               && isPlainFile(input));
}

void convertBytes(const QCommandLineParser& parser, Recipe recipe)
{
    if (const QString option = graphicsOption(parser); !option.isEmpty())
        throw UsageError{Tr::tr("--as-bytes takes a file as it is, and cannot go with --%1").arg(option)};
    const PlainFile file =
        loadPlainFile(parser.positionalArguments().first(), readingOptions(parser), recipe.content == Content::File);
    std::ranges::for_each(file.notes, note);
    if (!formatOf(recipe).medium)
        checkInputIsKept(parser, recipe.output);
    recipe.content = Content::File;
    recipe.fileBytes = asView(file.bytes).toByteArray();
    exportAlone(parser, recipe);
}

Command unpackerCommand()
{
    const auto addOptions = [](QCommandLineParser& parser) {
        addExportOptions(parser, Content::Unpacker);
        parser.addOption({"machine", Tr::tr("cpc0, cpc1, cpc2 or zx. Default: by the format, else cpc1."), "NAME"});
    };
    return {"unpacker",
            {},
            Tr::tr("Writes the Z80 routine that unpacks ZX0, or what --compress names."),
            addOptions,
            [](const QCommandLineParser& parser) { exportAlone(parser, recipeOptions(parser, Content::Unpacker)); }};
}

} // namespace filma
