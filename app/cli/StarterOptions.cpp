#include "app/cli/StarterOptions.h"

#include "app/cli/ActorOptions.h"
#include "app/cli/Arguments.h"
#include "app/cli/ReadingOptions.h"
#include "app/cli/WritingOptions.h"
#include "core/formats/project/Settings.h"
#include "core/pipeline/export/Contents.h"
#include "core/pipeline/starter/Starter.h"

#include <QDir>

namespace filma {
namespace {

/// The makefile does the exporting, so the options of other exports cannot apply.
void checkStarterOptions(const QCommandLineParser& parser)
{
    QStringList others{"format", "remember"};
    for (const ContentRow& row : contents())
        if (row.id != Content::Engine)
            others.append(row.option);
    for (const Setting& setting : settings())
        if (setting.kind != Setting::Kind::Input && !starterSettings().contains(setting.key))
            others.append(setting.key);
    for (const QString& option : parser.optionNames())
        if (others.contains(option))
            throw UsageError{Tr::tr("--starter writes a whole game, and cannot go with --%1").arg(option)};
    if (parser.value("output").isEmpty())
        throw UsageError{Tr::tr("there is no output; add -o and the name of a folder for the game")};
}

} // namespace

QCommandLineOption starterOption()
{
    return {"starter",
            Tr::tr("One of %1. Write a folder with the engine, a small game in that language, and its makefile.")
                .arg(keysOf(StarterLanguage()).join(", ")),
            "LANGUAGE"};
}

void convertToStarter(const QCommandLineParser& parser)
{
    checkStarterOptions(parser);
    StarterRequest request{*choiceOption<StarterLanguage>(parser, "starter", keysOf(StarterLanguage())),
                           parser.value("output"), parser.positionalArguments().first()};
    readSettingOptions(parser, starterSettings(), request.engine);
    request.engine.mirror = parser.isSet("mirror");
    const Project project = withActorOptions(parser, readInput(parser, readingOptions(parser)).project);
    const Starter starter =
        within(QDir::toNativeSeparators(request.projectPath), [&] { return makeStarter(project, request); });
    writeStarter(starter);
    std::ranges::for_each(starter.notes, note);
    note(Tr::tr("The game is %1. To play it, type: %2")
             .arg(QDir::toNativeSeparators(starter.files.first().path), starter.commands.join(" && ")));
}

} // namespace filma
