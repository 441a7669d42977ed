#include "core/codegen/routines/Generators.h"
#include "core/codegen/routines/SaveUnderMove.h"

namespace filma::routines {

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
    if (request.favour == Favour::Balanced) {
        // Streams for sideways steps gain more for their size than a shadow and its tables do.
        const int room = budget.safe - saveUnderMoveSize(lean);
        const Streams streams = streamsOf(poses, lean, room, progress);
        if (streams.style.sideways && streams.size <= room)
            return {saveUnderMove(poses, lean, streams)};
    }
    const Addressing& addressing = saveUnderMoveSize(quick) + roughData < budget.safe ? quick : lean;

    const int generous =
        std::min(budget.safe, std::max(budget.generous, 3 * roughData)) - saveUnderMoveSize(addressing);
    const Streams streams = streamsOf(poses, addressing, generous, progress);
    const bool isSmallest = !addressing.lineTables && !streams.style.sideways && streams.size > generous;
    return {saveUnderMove(poses, addressing, streams), isSmallest};
}

} // namespace filma::routines
