#include "core/codegen/routines/SpriteRoutine.h"

#include "core/base/Error.h"
#include "core/codegen/Dialect.h"
#include "core/codegen/routines/Entries.h"
#include "core/codegen/routines/Generators.h"
#include "core/codegen/routines/Poses.h"

#include <cmath>

namespace filma {
namespace routines {

void Budget::checkEstimate(qint64 least, qint64 likely) const
{
    if (least > most)
        throw Error(Tr::tr("the routine would take about %1 bytes, but the machine has only %2 for it; use fewer or "
                           "smaller phases, or fewer shifts or steps")
                        .arg(likely)
                        .arg(most));
}

namespace {

/// Favouring speed lets a routine grow to this for small gains, and further for large ones.
constexpr int kGenerousBytes = 16384;

/// What a balanced routine may grow to. A sprite with more to draw than usual gets more, though past twice as much
/// its share grows more slowly.
int balancedBytesFor(const RoutineRequest& request)
{
    constexpr double kUsualSprite = 256;
    // Where rows are uneven, compiled code must test for a new row on every line.
    const int compiled = machineOf(request.machine).screenMap.hasEvenRows() ? 6500 : 7000;
    const int usual = request.routine == Routine::Fast ? 4000 : request.routine == Routine::Compiled ? compiled : 1000;
    const double times = std::max(1.0, Poses::addressed(request).drawnBytes() / kUsualSprite);
    return int(usual * std::min(times, std::sqrt(2 * times)));
}

const MemoryMap& memoryFor(const RoutineRequest& request)
{
    return machineOf(request.machine).platform().memory;
}

/// Where the memory that BASIC leaves alone ends. A game that has put the system away may load a routine past that.
int safeEndFor(const RoutineRequest& request)
{
    const MemoryMap& memory = memoryFor(request);
    return request.address < memory.basicEnd ? memory.basicEnd : memory.end;
}

Budget budgetFor(const RoutineRequest& request)
{
    const MemoryMap& memory = memoryFor(request);
    if (request.address < memory.start || request.address >= memory.end)
        throw Error(Tr::tr("a routine cannot start at %1, where the machine has its screen or its ROM; choose an "
                           "address in free memory")
                        .arg(request.address));
    const int wanted = request.favour == Favour::Speed      ? kMemoryBytes
                       : request.favour == Favour::Balanced ? balancedBytesFor(request)
                                                            : 0;
    const int safe = qBound(0, safeEndFor(request) - request.address, wanted);
    return {memory.end - memory.start, memory.end - request.address, safe, std::min(safe, kGenerousBytes)};
}

/// Where BASIC could load a routine of `bytes` that is too large for the request's address, if anywhere.
std::optional<int> loadableAddress(const RoutineRequest& request, int bytes)
{
    const MemoryMap& memory = memoryFor(request);
    return lowerAddressFor(request.address, bytes, memory.loader.end(), memory.basicEnd);
}

RoutineTooLarge refusalOf(const RoutineRequest& request, const Budget& budget, int bytes)
{
    const auto address = loadableAddress(request, bytes);
    const QString message =
        address ? Tr::tr("the routine takes %1 bytes, but only %2 are free from address %3; use address %4, or fewer "
                         "phases, shifts or steps")
                      .arg(bytes)
                      .arg(budget.free)
                      .arg(request.address)
                      .arg(*address)
                : Tr::tr("the routine takes %1 bytes, but only %2 are free from address %3; use fewer or smaller "
                         "phases, or fewer shifts or steps")
                      .arg(bytes)
                      .arg(budget.free)
                      .arg(request.address);
    return {message, bytes};
}

AsmText headingOf(const RoutineRequest& request)
{
    const Machine& machine = machineOf(request.machine);
    const Sprite& sprite = request.sprite;
    AsmText out;
    out.add("; %1, %2x%3 pixels, for the %4.", commentFrom(sprite.name).replace('@', '_').replace('%', '_'),
            sprite.size.width(), sprite.size.height(), machine.fullName());
    out.add("; Written by Filma, and yours to use with no conditions. It must run from RAM. It changes AF, BC, DE and");
    out.add("; HL, may hold interrupts off while it draws, and returns with them enabled.");
    out.add("; A call does nothing if there is no such phase, or if any of the sprite would be off the screen.");
    const int phases = int(sprite.phases.size());
    out.add("; Phases count from 0 to %1.", phases - 1);
    if (request.copies.mirror)
        out.add("; Add %1 to face left.", phases);
    if (request.copies.shifts > 1 && request.routine == Routine::CompiledDraw)
        out.add("; A copy is %1 times the phase, plus a shift from 0 to %2.", request.copies.shifts,
                request.copies.shifts - 1);
    out.add("org " + hexWord(request.address));
    return out;
}

} // namespace
} // namespace routines

std::optional<int> lowerAddressFor(int address, qint64 bytes, int lowest, int end)
{
    const qint64 lower = address - (address + bytes - end + 255) / 256 * 256;
    return lower >= lowest ? std::optional(int(lower)) : std::nullopt;
}

Program spriteRoutine(const RoutineRequest& request, Progress& progress)
{
    using namespace routines;
    const auto generate = request.routine == Routine::CompiledDraw ? compiledDrawRoutine
                          : request.routine == Routine::Compiled   ? compiledMoveRoutine
                                                                   : fastRoutine;
    Budget budget = budgetFor(request);
    const int safe = budget.safe;
    while (true) {
        AsmText code = headingOf(request);
        const Attempt attempt = generate(request, budget, progress);
        const bool isSmallest = attempt.isSmallest || budget.safe == 0;
        code.add(entriesOf(request));
        code.add(attempt.code);
        const int size = code.size();
        if (size <= safe || (isSmallest && size <= budget.free))
            return assemble(code.text(request.label));
        // A generator overshoots its budget only a little. A routine far larger than memory is its smallest form.
        if (isSmallest || size > budget.most * 5 / 4)
            throw refusalOf(request, budget, size);
        // The generator underestimated, so it tries again with a smaller budget. A budget of 0 gets its smallest form.
        budget.safe = size < budget.safe * 5 / 4 ? budget.safe * 7 / 8 : 0;
        budget.generous = std::min(budget.generous, budget.safe);
    }
}

Program spriteRoutineWhereItFits(RoutineRequest request, Progress& progress)
{
    using namespace routines;
    std::optional<int> lower;
    try {
        Program program = spriteRoutine(request, progress);
        if (program.end() > safeEndFor(request))
            lower = loadableAddress(request, int(program.bytes.size()));
        if (!lower)
            return program;
    } catch (const RoutineTooLarge& refusal) {
        lower = loadableAddress(request, refusal.bytes);
        if (!lower)
            throw;
    }
    request.address = *lower;
    request.favour = Favour::Size;
    return spriteRoutine(request, progress);
}

} // namespace filma
