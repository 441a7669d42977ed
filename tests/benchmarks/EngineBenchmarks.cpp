#include "tests/support/EngineRig.h"

#include <benchmark/benchmark.h>

#include <numeric>

namespace filma {
namespace {

/// Reports the emulated time of the frames' puts and draws.
void reportEngineFrames(benchmark::State& state, const test::FlatWorkload& workload, const test::Frames& frames)
{
    const Machine& machine = workload.project.machine();
    QList<qint64> times;
    for ([[maybe_unused]] auto iteration : state) {
        test::EngineRig rig(workload.project, workload.options);
        rig.start(0);
        times.clear();
        for (const QList<test::Put>& frame : frames)
            times.append(rig.play(frame));
        state.counters["bytes"] = double(rig.engine().program.bytes.size());
    }
    const qint64 mean = std::reduce(times.begin(), times.end()) / times.size();
    state.SetLabel(machine.key);
    state.counters["mean_T"] = double(mean);
    state.counters["mean_ms"] = machine.platform().timing.microseconds(mean) / 1000.0;
    state.counters["worst_ms"] = machine.platform().timing.microseconds(std::ranges::max(times)) / 1000.0;
}

const std::vector<std::int64_t> kWorkloadMachines{int(MachineId::Cpc0), int(MachineId::Cpc1), int(MachineId::Zx)};

void engineWorkload(benchmark::State& state)
{
    test::FlatWorkload workload = test::FlatWorkload::of(machines()[state.range(0)]);
    workload.options.mirror = state.range(1) != 0;
    reportEngineFrames(state, workload, workload.frames);
}
BENCHMARK(engineWorkload)->ArgsProduct({kWorkloadMachines, {1, 0}})->ArgNames({"machine", "mirror"})->Iterations(1);

void engineCrowd(benchmark::State& state)
{
    test::FlatWorkload workload = test::FlatWorkload::of(machines()[state.range(0)]);
    workload.options.slotCount = EngineOptions::kMostSlots;
    reportEngineFrames(state, workload, workload.crowd(int(state.range(2)), state.range(1) != 0));
}
BENCHMARK(engineCrowd)
    ->ArgsProduct({kWorkloadMachines, {0, 1}, {1, 8, 16, 32}})
    ->ArgNames({"machine", "heap", "sprites"})
    ->Iterations(1);

void engineBuild(benchmark::State& state)
{
    const test::FlatWorkload workload = test::FlatWorkload::of(machines()[state.range(0)]);
    for ([[maybe_unused]] auto iteration : state)
        benchmark::DoNotOptimize(buildEngine(workload.project, workload.options));
    state.SetLabel(workload.project.machine().key);
}
BENCHMARK(engineBuild)->ArgsProduct({kWorkloadMachines})->Unit(benchmark::kMillisecond);

} // namespace
} // namespace filma
