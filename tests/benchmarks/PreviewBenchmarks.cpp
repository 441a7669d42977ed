#include "app/preview/PreviewPanel.h"
#include "core/codegen/Rsx.h"
#include "core/pipeline/demo/Demo.h"
#include "tests/support/Support.h"

#include <QApplication>
#include <QComboBox>
#include <benchmark/benchmark.h>

using namespace filma;

namespace {

Project previewProject(QSize size, int actors = 0)
{
    QRandomGenerator random(1);
    Project project = Project::of(MachineId::Cpc1, {test::randomSprite(random, machineOf(MachineId::Cpc1), size, 4)});
    for (int i = 0; i < actors; ++i)
        project.scenes.first().actors.append({.sprite = project.sprites[0].name, .x = i * 36 % 300, .y = i * 22 % 180});
    return project;
}

/// Times a 50 Hz tick of a visible panel with its repaint, each after `before()`. 2 ms would be 10% of a core.
void timePreviewTicks(benchmark::State& state, Document& document, const std::function<void()>& before = {},
                      int lens = 0)
{
    const bool scene = !document.work().scene().actors.isEmpty();
    PreviewPanel panel(document, scene ? PreviewPanel::Subject::Scene : PreviewPanel::Subject::Sprite);
    if (scene)
        panel.togglePlaying();
    panel.findChild<QComboBox*>("previewLens")->setCurrentIndex(lens);
    panel.resize(340, 460);
    panel.show();
    panel.player().tick();
    do
        QApplication::processEvents();
    while (panel.player().simulation()->wantedPlayer());
    for ([[maybe_unused]] auto iteration : state) {
        if (before)
            before();
        panel.player().tick();
        QApplication::sendPostedEvents();
    }
}

void previewSpriteTick(benchmark::State& state)
{
    Document document(previewProject({int(state.range(0)), int(state.range(0))}));
    timePreviewTicks(state, document, {}, int(state.range(1)));
}
BENCHMARK(previewSpriteTick)
    ->ArgNames({"side", "beam"})
    ->ArgsProduct({{24, 76}, {0, 1}})
    ->Unit(benchmark::kMicrosecond);

void previewSceneTick(benchmark::State& state)
{
    Document document(previewProject({16, 16}, int(state.range(0))));
    timePreviewTicks(state, document);
}
BENCHMARK(previewSceneTick)->ArgName("actors")->Arg(8)->Arg(32)->Unit(benchmark::kMicrosecond);

void previewTickAfterPencil(benchmark::State& state)
{
    Project project = previewProject({int(state.range(0)), int(state.range(1))}, int(state.range(2)));
    Document document(project);
    int step = 0;
    timePreviewTicks(state, document, [&] {
        ++step;
        project.sprites[0].phases[0].right.cels[0].set(step % 15, 5, Pen(step % 4));
        document.setDraft({project, document.cursor()});
    });
}
BENCHMARK(previewTickAfterPencil)
    ->ArgNames({"width", "height", "actors"})
    ->Args({24, 24, 0})
    ->Args({64, 64, 0})
    ->Args({120, 120, 0})
    ->Args({320, 200, 0})
    ->Args({16, 16, 8})
    ->Unit(benchmark::kMicrosecond);

void previewFirstPicture(benchmark::State& state)
{
    Document document(previewProject({24, 24}));
    for ([[maybe_unused]] auto iteration : state) {
        PreviewPanel panel(document);
        panel.show();
        panel.player().tick();
        QApplication::processEvents();
    }
}
BENCHMARK(previewFirstPicture)->Unit(benchmark::kMicrosecond);

void assembleLines(benchmark::State& state)
{
    QString source = " org 0\n";
    for (int i = 0; i < state.range(0) / 5; ++i)
        source +=
            QString("row%1: ld a,(hl)\n and %2 ; the mask\n ld (hl),a\n inc l\n jr nz,row%1\n").arg(i).arg(i % 256);
    for ([[maybe_unused]] auto iteration : state)
        benchmark::DoNotOptimize(assemble(source));
}
BENCHMARK(assembleLines)->Arg(3000)->Arg(30000)->Unit(benchmark::kMillisecond);

void buildBasicDemo(benchmark::State& state)
{
    const Project project = previewProject({int(state.range(0)), int(state.range(0))});
    for ([[maybe_unused]] auto iteration : state)
        benchmark::DoNotOptimize(demoOf(Stage(project), kCpcDisk));
}
BENCHMARK(buildBasicDemo)->ArgName("side")->Arg(24)->Arg(76)->Unit(benchmark::kMicrosecond);

} // namespace
