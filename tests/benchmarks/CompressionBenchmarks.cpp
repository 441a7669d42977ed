#include "core/base/Files.h"
#include "core/codegen/Codecs.h"
#include "core/z80/Cpu.h"
#include "tests/support/Support.h"

#include <benchmark/benchmark.h>

using namespace filma;

namespace {

/// Two real screens, and then the largest inputs that a Z80 can hold.
std::pair<const char*, Bytes> bytesToPack(qint64 number)
{
    if (number < 2) {
        const char* name = number == 0 ? "samples/zx/menu.scr" : "samples/cpc/SCREEN-noheader.SCR";
        return {name, QFileInfo::exists(test::sharedPath(name)) ? readFile(test::sharedPath(name)) : Bytes()};
    }
    const int percent = std::array{0, 10, 100}[number - 2];
    QRandomGenerator random(1);
    Bytes bytes(0x10000);
    std::ranges::generate(bytes, [&] { return random.bounded(100) < percent ? Byte(random.generate()) : 0; });
    return {std::array{"64 KB of zeros", "64 KB, a tenth noise", "64 KB of noise"}[number - 2], bytes};
}

/// Also counts the packed bytes and, for the screens, the T-states that unpacking takes with no waits.
void compress(benchmark::State& state)
{
    const Codec& codec = codecOf(Compression(state.range(0)));
    const auto [name, bytes] = bytesToPack(state.range(1));
    if (bytes.empty())
        return state.SkipWithError("the shared samples are not beside the project");
    state.SetLabel(std::string(codec.name) + ", " + name);
    Bytes packed;
    for ([[maybe_unused]] auto iteration : state)
        packed = codec.pack(bytes, Progress::unwatched());
    state.counters["bytes"] = double(packed.size());
    if (bytes.size() > 0x4000)
        return;
    Cpu cpu(machineOf(MachineId::Zx).platform());
    const Region source{.start = 0x8100, .size = int(packed.size())};
    cpu.load(0x8000, codec.caller(0x8000, source, {.start = 0xC000, .size = int(bytes.size())}).bytes);
    cpu.load(source.start, packed);
    state.counters["T-states"] = double(cpu.call(0x8000));
}

BENCHMARK(compress)->ArgsProduct({{1, 2}, {0, 1, 2, 3, 4}})->Unit(benchmark::kMillisecond);

} // namespace
