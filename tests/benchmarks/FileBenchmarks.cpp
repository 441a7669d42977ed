// Each kind of file that artists bring, at a usual size and ten times that, through the dialog and filma-cli.

#include "app/dialogs/import/ImportDialog.h"
#include "core/base/Files.h"
#include "core/media/Disk.h"
#include "core/media/Tape.h"
#include "core/pipeline/simulation/Recording.h"
#include "core/render/Colouring.h"
#include "tests/benchmarks/Measures.h"
#include "tests/support/AsepriteFiles.h"
#include "tests/support/Importing.h"
#include "tests/support/Support.h"

#include <QSignalSpy>

using namespace filma;

namespace {

Bytes noiseOf(int count)
{
    QRandomGenerator random(1);
    Bytes bytes(count);
    std::ranges::generate(bytes, [&] { return Byte(random.generate()); });
    return bytes;
}

Project phasesToBring(int phases)
{
    QRandomGenerator random(1);
    return Project::of(MachineId::Cpc1, {test::randomSprite(random, machineOf(MachineId::Cpc1), {32, 32}, phases)});
}

struct BroughtFile {
    const char* name;
    std::function<Bytes(int phases)> make; ///< Of 1024 pixels each, where the format has a size.
    bool raw = false;                      ///< It needs a layout.
};

QList<BroughtFile> broughtFiles()
{
    const auto binary = [](int phases) {
        return QList{MediaFile{.name = "A.BIN", .address = 2000, .bytes = noiseOf(512 * phases)}};
    };
    const auto aseprite = [](int phases) {
        QList<QList<Bytes>> frames(phases, {test::celChunk(0, QString(".rgw").repeated(256))});
        frames.first().prepend(test::layerChunk());
        return test::asepriteOf({1024, 1}, frames);
    };
    const auto sevenuP = [](int phases) {
        return test::wordsOf({'S' | 'e' << 8, 'v', 8 << 8, 2, phases - 1, 32, 32}, noiseOf(phases * 16 * 17));
    };
    const auto bitmap = [](int phases) {
        QRandomGenerator random(1);
        const Project project = Project::of(MachineId::Cpc1, {});
        const Picture sheet = test::randomPicture(random, project.machine(), {256, 4 * phases});
        return test::encoded(Colouring(project).image(sheet.mapped([](Pen pen) { return Pen(pen & 3); })), "BMP");
    };
    return {{"a.bmp", bitmap},
            {"a.gif", [](int phases) { return gifOf(animationFilm(phasesToBring(phases), "random", {})); }},
            {"a.aseprite", aseprite},
            {"a.sev", sevenuP},
            {"cpc.scr", [](int) { return noiseOf(16384); }},
            {"zx.scr", [](int) { return noiseOf(6912); }},
            {"a.sna", [](int) { return test::cpcSnapshot(noiseOf(65536), defaultInks(machineOf(MachineId::Cpc0))); }},
            {"a.dsk", [=](int phases) { return writeDisk(binary(phases)); }, true},
            {"a.cdt", [=](int phases) { return writeCdt(binary(phases)); }, true},
            {"a.tap", [=](int phases) { return writeTap(binary(phases)); }, true}};
}

/// From opening the dialog to its first preview.
void bringThroughDialog(benchmark::State& state, const BroughtFile& file)
{
    const Bytes bytes = file.make(int(state.range(0)));
    const test::PeakMemory peak(state);
    while (state.KeepRunning()) {
        ImportDialog dialog(Project::of(MachineId::Cpc1, {}), bytes, file.name, ImportDialog::Purpose::Open);
        dialog.show();
        if (!QSignalSpy(&dialog, &ImportDialog::previewed).wait())
            state.SkipWithError("no preview came");
    }
}

void bringThroughCli(benchmark::State& state, const BroughtFile& file)
{
    const QTemporaryDir folder;
    writeFile(folder.filePath(file.name), file.make(int(state.range(0))));
    QStringList arguments{"convert", file.name, "-o", "out.filma"};
    if (file.raw)
        arguments += {"--from-layout", "filmation", "--size", "32x32"};
    while (state.KeepRunning())
        if (const test::Outcome outcome = test::runCli(arguments, folder.path()); outcome.status != 0)
            state.SkipWithError(qPrintable(outcome.err));
}

const bool kFilesRegistered = [] {
    for (const BroughtFile& file : broughtFiles())
        for (const auto& [way, function] : {std::pair("dialog", &bringThroughDialog), {"cli", &bringThroughCli}})
            benchmark::RegisterBenchmark(qPrintable(QString("bring/%1/%2").arg(way, file.name)), function, file)
                ->Arg(8)
                ->Arg(80)
                ->Apply(test::inRealTime);
    return true;
}();

} // namespace
