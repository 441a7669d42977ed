#include "app/dialogs/import/ImportDialog.h"
#include "app/dialogs/import/RipDialog.h"
#include "core/base/Files.h"
#include "core/formats/pictures/Png.h"
#include "core/pipeline/export/Export.h"
#include "core/render/Colouring.h"
#include "tests/benchmarks/Measures.h"
#include "tests/support/Importing.h"
#include "tests/support/Support.h"

#include <QApplication>
#include <QSignalSpy>
#include <QTemporaryDir>

using namespace filma;

namespace {

const ImportOptions kSheetOptions{.sheet = {{16, 16}}};

/// A true-colour sheet of random mode 1 pixels.
Bytes sheetToImport(const benchmark::State& state)
{
    QRandomGenerator random(1);
    const Project project = Project::of(MachineId::Cpc1, {});
    const int side = int(state.range(0));
    return test::encoded(Colouring(project).image(test::randomPicture(random, project.machine(), {side, side})));
}

/// The floor under importSheet.
void importDecodePng(benchmark::State& state)
{
    const Bytes png = sheetToImport(state);
    for ([[maybe_unused]] auto iteration : state)
        benchmark::DoNotOptimize(decodePng(png));
}

void importSheet(benchmark::State& state)
{
    const Bytes png = sheetToImport(state);
    const test::PeakMemory peak(state);
    for ([[maybe_unused]] auto iteration : state)
        benchmark::DoNotOptimize(test::importBytes(png, "sheet.png", kSheetOptions));
}

void importSheetCli(benchmark::State& state)
{
    const QTemporaryDir folder;
    writeFile(folder.filePath("sheet.png"), sheetToImport(state));
    for ([[maybe_unused]] auto iteration : state)
        if (test::runCli({"info", "sheet.png", "--cell", "16x16"}, folder.path()).status != 0)
            state.SkipWithError("filma-cli failed");
}

/// From a decoded picture of a screen's size, in thousands of colours, to that screen.
void ditherScreen(benchmark::State& state)
{
    const Machine& machine = machines()[state.range(0)];
    QImage photograph(machine.screen, QImage::Format_RGB32);
    for (int y = 0; y < photograph.height(); ++y)
        for (int x = 0; x < photograph.width(); ++x)
            photograph.setPixel(x, y, qRgb(x % 256, y, x * y % 256));
    const Input input{"photograph", Artwork{.frames = {{photograph}}}};
    const ImportOptions options{.machine = machine.id, .forScreen = true, .dithering = Dithering(state.range(1))};
    for ([[maybe_unused]] auto iteration : state)
        benchmark::DoNotOptimize(importInput(input, options));
}

/// From opening the dialog to its first preview.
void importSheetDialog(benchmark::State& state)
{
    const Bytes png = sheetToImport(state);
    for ([[maybe_unused]] auto iteration : state) {
        ImportDialog dialog(Project::of(MachineId::Cpc1, {}), png, "sheet.png", ImportDialog::Purpose::Open);
        dialog.show();
        QSignalSpy(&dialog, &ImportDialog::previewed).wait();
    }
}

/// Reads back an export of 16×16 phases.
void importExported(benchmark::State& state, const QString& format, const char* name)
{
    QRandomGenerator random(1);
    const Machine& machine = machineOf(MachineId::Cpc1);
    const Project project =
        Project::of(machine.id, {test::randomSprite(random, machine, {16, 16}, int(state.range(0)))});
    Recipe recipe{.output = name, .format = format};
    if (format == "basic")
        recipe.address = 30000;
    const Bytes file = makeExport(project, recipe).files.first().bytes;
    const ImportOptions options =
        format == "bin" ? ImportOptions{.layout = Layout(), .size = {16, 16}} : ImportOptions();
    const test::PeakMemory peak(state);
    for ([[maybe_unused]] auto iteration : state)
        benchmark::DoNotOptimize(test::importBytes(file, name, options));
}

/// One key in the ripper, with its repaint.
void importRipperStep(benchmark::State& state)
{
    QRandomGenerator random(1);
    Bytes memory(state.range(0) << 10);
    std::ranges::generate(memory, [&] { return Byte(random.generate()); });
    RipDialog dialog(Project::of(MachineId::Cpc1, {}), memory, "game.bin");
    dialog.show();
    QApplication::processEvents();
    for ([[maybe_unused]] auto iteration : state) {
        QTest::keyClick(dialog.focusWidget(), Qt::Key_Right);
        QApplication::sendPostedEvents();
    }
}

BENCHMARK(importDecodePng)->Arg(1024)->Arg(3248)->Apply(test::inRealTime);
BENCHMARK(importSheet)->Arg(64)->Arg(1024)->Arg(3248)->Apply(test::inRealTime);
BENCHMARK(importSheetCli)->Arg(1024)->Arg(3248)->Apply(test::inRealTime);
BENCHMARK(importSheetDialog)->Arg(320)->Arg(1024)->Apply(test::inRealTime);
BENCHMARK_CAPTURE(importExported, binary, "bin", "a.bin")->Arg(400)->Arg(4000)->Apply(test::inRealTime);
BENCHMARK_CAPTURE(importExported, assembly, "asm", "a.asm")->Arg(400)->Arg(4000)->Apply(test::inRealTime);
BENCHMARK_CAPTURE(importExported, c, "c", "a.c")->Arg(400)->Arg(4000)->Apply(test::inRealTime);
BENCHMARK_CAPTURE(importExported, basic, "basic", "a.bas")->Arg(6)->Arg(60)->Apply(test::inRealTime);
BENCHMARK(ditherScreen)->ArgsProduct({{0, 1, 2, 3}, {1, 2}})->Apply(test::inRealTime);
BENCHMARK(importRipperStep)->Arg(64)->Arg(640)->Apply(test::inRealTime);

} // namespace
