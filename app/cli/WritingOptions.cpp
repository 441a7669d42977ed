#include "app/cli/WritingOptions.h"

#include "app/cli/Arguments.h"
#include "core/base/Limits.h"
#include "core/layout/LayoutText.h"
#include "core/pipeline/export/Choices.h"
#include "core/pipeline/export/Places.h"

#include <QDir>

namespace filma {
namespace {

template <class Enum>
std::optional<Enum> enumOption(const QCommandLineParser& parser, const QString& option)
{
    return choiceOption<Enum>(parser, option, keysOf(Enum()));
}

QStringList routineKeys()
{
    return keysOf(Routine()).mid(int(Routine::Fast));
}

Content contentOption(const QCommandLineParser& parser, Format format)
{
    using enum Content;
    QStringList given;
    Content content = Sprites;
    for (const auto& [option, meant] : {std::pair("demo", Demo),
                                        {"routine", Routine},
                                        {"actor-table", ActorTable},
                                        {"scene", Scene},
                                        {"inks-only", Inks},
                                        {"mask-table", MaskTable}}) {
        // A demo may be told which routine to show.
        if (parser.isSet(option) && (content != Demo || meant != Routine)) {
            given.append(option);
            content = meant;
        }
    }
    if (given.size() > 1)
        throw UsageError{Tr::tr("--%1 and --%2 ask for different exports; give one").arg(given[0], given[1])};
    const bool ofScene = format == Format::Scr || (isPicture(format) && parser.isSet("actor"));
    return content == Sprites && ofScene ? Scene : content;
}

QPoint stepIn(const QString& text)
{
    const auto step = parseStep(text);
    if (!step)
        throw UsageError{Tr::tr("--steps: “%1” is not a step; write pixels and lines up to %2, as in 4,2")
                             .arg(text, QString::number(limits::kStep))};
    return *step;
}

} // namespace

void addOutputOptions(QCommandLineParser& parser)
{
    parser.addOptions({
        {{"o", "output"}, Tr::tr("The file to write."), "OUTPUT"},
        {"format", Tr::tr("One of %1. Default: by the output's ending.").arg(keysOf(Format()).join(", ")), "FORMAT"},
        {"address", Tr::tr("The load address. Default: 20000 on the CPC, 32768 on the Spectrum and for rsx."), "N"},
        {"name", Tr::tr("The name on a disk or tape, and the root of labels. Default: the output's stem."), "NAME"},
        {"dialect", Tr::tr("For asm, one of %1. Default: pasmo.").arg(keysOf(Dialect()).join(", ")), "DIALECT"},
        {"generator", Tr::tr("Put the DATA generator on the disk or tape, in place of the binary.")},
        forceOption(),
    });
}

QCommandLineOption forceOption()
{
    return {"force", Tr::tr("Replace the input, or a file that Filma did not write or that was changed since.")};
}

Consent consentOf(const QCommandLineParser& parser)
{
    return [forced = parser.isSet("force")](const QString& objection) {
        if (!forced)
            throw Error(Tr::tr("%1; choose another file, or allow it with --force").arg(objection));
    };
}

void checkInputIsKept(const QCommandLineParser& parser, const QString& output)
{
    const QString input = parser.positionalArguments().first();
    if (areOneFile(input, output))
        consentOf(parser)(Tr::tr("%1: this would replace the input").arg(QDir::toNativeSeparators(input)));
}

void addContentOptions(QCommandLineParser& parser)
{
    QStringList layouts;
    for (const LayoutPreset& preset : layoutPresets())
        layouts.append(preset.key);
    parser.addOptions({
        {"layout",
         Tr::tr("One of %1, then any changes, as in plain,zigzag. Default: filmation.").arg(layouts.join(", ")),
         "LAYOUT"},
        {"animation", Tr::tr("Only this animation's phases."), "NAME"},
        {"mirror", Tr::tr("After a sprite's phases, the same phases facing the other way.")},
        {"shifts", Tr::tr("Copies of each phase, shifted evenly across one byte."), "N"},
        {"ink-table", Tr::tr("After the sprites, the inks as one of %1.").arg(keysOf(InkNumbers()).join(", ")),
         "NUMBERS"},
        {"inks-only", Tr::tr("Write the inks alone.")},
        {"mask-table", Tr::tr("Write a 256-byte table that makes this pen see-through. CPCtelera can use only pen 0."),
         "PEN"},
        {"routine", Tr::tr("Write Z80 code that draws the sprite: one of %1.").arg(routineKeys().join(", ")),
         "ROUTINE"},
        {"steps", Tr::tr("A step for compiled to specialise for, in pixels and lines. Repeatable."), "DX,DY"},
        {"favour", Tr::tr("What a routine saves first: speed or size. Default: speed."), "WHAT"},
        {"actor-table", Tr::tr("Write the actors' 20-byte records, then their graphics.")},
        {"demo", Tr::tr("Write a disk or tape with a program that shows the scene moving.")},
        {"scene", Tr::tr("Make the GIF or PNG a picture of the scene, in place of the sprites.")},
        {"frames", Tr::tr("The length of a scene's GIF, or the frame that its PNG shows."), "N"},
        {"columns", Tr::tr("Phases across a PNG sheet. Default: a row to each sprite."), "N"},
    });
}

Recipe outputRecipe(const QCommandLineParser& parser)
{
    Recipe recipe{.output = parser.value("output"), .name = parser.value("name")};
    if (recipe.output.isEmpty())
        throw UsageError{Tr::tr("there is no output; add -o and a file's name")};
    const auto format = parser.isSet("format") ? enumOption<Format>(parser, "format") : formatByEnding(recipe.output);
    if (!format)
        throw UsageError{Tr::tr("%1: the ending names no format; add --format and one of %2")
                             .arg(recipe.output, keysOf(Format()).join(", "))};
    recipe.format = *format;
    recipe.address = numberOption(parser, "address", 0, 0xFFFF);
    recipe.dialect = enumOption<Dialect>(parser, "dialect").value_or(recipe.dialect);
    recipe.generator = parser.isSet("generator");
    return recipe;
}

Recipe contentRecipe(const QCommandLineParser& parser)
{
    Recipe recipe = outputRecipe(parser);
    recipe.content = contentOption(parser, recipe.format);
    recipe.layout = parsedOption(parser, "layout", parseLayout).value_or(recipe.layout);
    recipe.animation = parser.value("animation");
    recipe.mirror = parser.isSet("mirror");
    recipe.shifts = numberOption(parser, "shifts", 1, 8).value_or(recipe.shifts);
    recipe.inkTable = enumOption<InkNumbers>(parser, "ink-table");
    recipe.tablePen = numberOption(parser, "mask-table", 0, 15).value_or(recipe.tablePen);
    if (const auto routine = keyOption(parser, "routine", routineKeys()))
        recipe.routine = Routine(int(Routine::Fast) + *routine);
    recipe.favour = enumOption<Favour>(parser, "favour").value_or(recipe.favour);
    for (const QString& step : parser.values("steps"))
        recipe.steps.append(stepIn(step));
    recipe.frames = numberOption(parser, "frames", 0, Recipe::kMostFrames).value_or(recipe.frames);
    recipe.columns = numberOption(parser, "columns", 1, Recipe::kMostColumns).value_or(recipe.columns);
    return recipe;
}

void noteIdleOptions(const QCommandLineParser& parser, const Project& project, const Recipe& recipe)
{
    using enum Setting;
    for (const auto& [option, setting] : {std::pair("animation", Animation),
                                          {"name", Name},
                                          {"address", Address},
                                          {"dialect", Dialect},
                                          {"generator", Generator},
                                          {"layout", Layout},
                                          {"mirror", Mirror},
                                          {"shifts", Shifts},
                                          {"ink-table", InkTable},
                                          {"routine", Routine},
                                          {"favour", Favour},
                                          {"steps", Steps},
                                          {"frames", Frames},
                                          {"columns", Columns}})
        if (parser.optionNames().contains(option) && !matters(project, recipe, setting))
            note(Tr::tr("--%1 makes no difference to this export.").arg(option));
}

} // namespace filma
