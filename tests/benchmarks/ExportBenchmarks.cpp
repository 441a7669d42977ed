#include "core/formats/project/ProjectFile.h"
#include "core/pipeline/export/Export.h"
#include "core/pipeline/export/Formats.h"
#include "tests/benchmarks/Measures.h"
#include "tests/support/Support.h"

#include <QTemporaryDir>

using namespace filma;

namespace {

Project projectToExport(MachineId machine, int sprites, int phases, QSize size)
{
    QRandomGenerator random(1);
    Project project = Project::of(machine, {});
    while (project.sprites.size() < sprites) {
        project.sprites.append(test::randomSprite(random, project.machine(), size, phases));
        project.sprites.last().name += QString::number(project.sprites.size());
        project.sprites.last().maskRule = kFilmationRule;
    }
    return project;
}

void timeExports(benchmark::State& state, const Project& project, Recipe recipe)
{
    const QTemporaryDir folder;
    recipe.output = folder.filePath("out");
    state.SetLabel(recipe.format.toStdString());
    const test::PeakMemory peak(state);
    for ([[maybe_unused]] auto iteration : state)
        writeExport(makeExport(project, recipe));
}

void timeCommands(benchmark::State& state, const QString& program, const QString& arguments,
                  const QTemporaryDir& folder)
{
    for ([[maybe_unused]] auto iteration : state)
        if (test::run(program, arguments.split(' '), folder.path()).status != 0)
            state.SkipWithError("the command failed");
}

qint64 formatNumber(const QString& key)
{
    return &formatNamed(key) - formats().data();
}

/// Sprites of 64 phases of 32×32. The target is 200 of them in 0.5 s.
void exportLargeProject(benchmark::State& state)
{
    timeExports(state, projectToExport(MachineId::Cpc1, int(state.range(0)), 64, {32, 32}),
                {.format = formats()[state.range(1)].key});
}
BENCHMARK(exportLargeProject)
    ->ArgNames({"sprites", "format"})
    ->ArgsProduct({{20, 200},
                   {formatNumber("bin"), formatNumber("asm"), formatNumber("c"), formatNumber("boriel"),
                    formatNumber("png")}})
    ->Apply(test::inRealTime);

void exportToMachine(benchmark::State& state)
{
    const auto format = formats()[state.range(1)].key;
    const MachineId machine = format == "tap" ? MachineId::Zx : MachineId::Cpc1;
    timeExports(state, projectToExport(machine, 1, int(state.range(0)), {24, 24}), {.format = format});
}
BENCHMARK(exportToMachine)
    ->ArgNames({"phases", "format"})
    ->ArgsProduct({{1, 10},
                   {formatNumber("amsdos"), formatNumber("basic"), formatNumber("dsk"), formatNumber("cdt"),
                    formatNumber("tap")}})
    ->Apply(test::inRealTime);

void cliBuild(benchmark::State& state)
{
    const QTemporaryDir folder;
    Project project = projectToExport(MachineId::Cpc1, int(state.range(0)), 64, {32, 32});
    project.recipes = {{"out.bin"}};
    saveProject(folder.filePath("game.filma"), project);
    timeCommands(state, FILMA_BIN_DIR "/filma-cli", "build game.filma", folder);
}
BENCHMARK(cliBuild)->ArgName("sprites")->Arg(1)->Arg(20)->Arg(200)->Apply(test::inRealTime);

/// A 1024-pixel-wide sheet to masked 16×16 phases as assembly. The peer is the Img2CPC that IMG2CPC names.
void cliSheetToAssembly(benchmark::State& state)
{
    const QTemporaryDir folder;
    const Project project = projectToExport(MachineId::Cpc1, 1, int(state.range(0)), {16, 16});
    const Bytes sheet = makeExport(project, {.output = "sheet", .format = "png", .columns = 64}).files.first().bytes;
    QImage::fromData(asView(sheet)).convertToFormat(QImage::Format_ARGB32).save(folder.filePath("sheet.png"));
    if (state.range(1) == 0)
        timeCommands(state, FILMA_BIN_DIR "/filma-cli",
                     "convert sheet.png -o out.asm --cell 16x16 --inks 1,24,20,6 --layout cpctelera", folder);
    else
        timeCommands(state, qEnvironmentVariable("IMG2CPC"),
                     "-w 16 -h 16 -m 1 -fwp 1,24,20,6,0 -t 4 -ta -im -nt -of asm -o out sheet.png", folder);
}
BENCHMARK(cliSheetToAssembly)
    ->ArgNames({"phases", "img2cpc"})
    ->ArgsProduct({{4096, 40960},
                   qEnvironmentVariableIsSet("IMG2CPC") ? std::vector<int64_t>{0, 1} : std::vector<int64_t>{0}})
    ->Apply(test::inRealTime);

} // namespace
