#include "core/codegen/routines/Generators.h"
#include "core/codegen/routines/SaveUnderMove.h"

namespace filma::routines {
namespace {

/// Streams for sideways steps gain more for their size than a shadow and its tables do, so they get the memory first.
Attempt balancedFastRoutine(const Poses& poses, const Addressing& lean, const Addressing& quick, int bytes,
                            Progress& progress)
{
    const int room = bytes - saveUnderMoveSize(lean);
    const Streams streams = streamsOf(poses, lean, room, progress);
    if (const int less = bytes - saveUnderMoveSize(quick); !streams.style.sideways && streams.size <= less) {
        const AsmText code = saveUnderMove(poses, quick, streamsOf(poses, quick, less, progress));
        if (code.size() <= bytes)
            return {code};
    }
    return {saveUnderMove(poses, lean, streams), streams.size > room};
}

} // namespace

Attempt fastRoutine(const RoutineRequest& request, const Budget& budget, Progress& progress)
{
    const Machine& machine = machineOf(request.machine);
    const Poses poses = Poses::placed(request);
    const int roughData = poses.drawnBytes() * 3 / 2;
    budget.checkEstimate(poses.drawnBytes(), roughData);

    // For a step sideways, the buffer holds both the column being left and the one being entered.
    const QSize area = poses.size() + QSize(1, 0);
    const Addressing quick{machine, SaveBuffer::shadow(machine, area), true};
    const Addressing lean{machine, SaveBuffer::ring(area), false};
    if (request.favour == Favour::Balanced)
        return balancedFastRoutine(poses, lean, quick, budget.safe, progress);
    const Addressing& addressing = saveUnderMoveSize(quick) + roughData < budget.safe ? quick : lean;

    const int generous =
        std::min(budget.safe, std::max(budget.generous, 3 * roughData)) - saveUnderMoveSize(addressing);
    const Streams streams = streamsOf(poses, addressing, generous, progress);
    const bool isSmallest = !addressing.lineTables && !streams.style.sideways && streams.size > generous;
    return {saveUnderMove(poses, addressing, streams), isSmallest};
}

} // namespace filma::routines
