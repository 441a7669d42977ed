#include "core/pipeline/simulation/RoutineFigures.h"

#include "core/base/Error.h"
#include "core/base/Tr.h"
#include "core/codegen/MovingRoutine.h"
#include "core/codegen/Rsx.h"
#include "core/codegen/routines/RoutineCost.h"
#include "core/pipeline/simulation/StageCost.h"
#include "core/pipeline/simulation/TourRate.h"

namespace filma {
namespace {

void measureExtension(const Stage& stage, RoutineFigures& figures)
{
    const Tour& tour = stage.tour();
    const int copies = int(stage.cast().first().sequence.size()) * tour.copies.shifts * (tour.copies.mirror ? 2 : 1);
    figures.microseconds = TourRate::of(stage).slowest;
    figures.bytes = int(rsxProgram().bytes.size()) + 2 * tour.bytes.width() * tour.bytes.height() * copies;
}

} // namespace

QString titleOf(Favour favour)
{
    return QStringList{Tr::tr("Balanced"), Tr::tr("Fastest"), Tr::tr("Smallest")}.at(int(favour));
}

RoutineFigures figuresOf(const RoutineRequest& request, bool mayGoLower, Progress& progress)
{
    try {
        const Program program =
            mayGoLower ? spriteRoutineWhereItFits(request, progress) : spriteRoutine(request, progress);
        const Timing& timing = machineOf(request.machine).platform().timing;
        return {request.routine, request.favour, timing.microseconds(slowestCall(request, program, {}, progress)),
                int(program.bytes.size())};
    } catch (const Error& error) {
        return {request.routine, request.favour, 0, 0, error.message()};
    }
}

RoutineFigures figuresOf(const Machine& machine, const Sprite& drawn, Routine routine, Favour favour,
                         Progress& progress)
{
    Sprite sprite = drawn;
    sprite.routine = routine;
    sprite.favour = favour;
    RoutineFigures figures{routine, favour};
    try {
        const Stage stage(Project::of(machine.id, {sprite}));
        if (runtimeKindOf(stage) == RuntimeKind::Extension) {
            measureExtension(stage, figures);
            return figures;
        }
        if (runtimeKindOf(stage) == RuntimeKind::Player) {
            const StageCost cost = playerCost(stage);
            return {routine, favour, cost.slowest, cost.bytes};
        }
        RoutineRequest request = tourRequest(stage, machine.platform().memory.demoRoutine);
        request.sprite.pace = stage.tour().pace;
        return figuresOf(request, false, progress);
    } catch (const Error& error) {
        figures.failure = error.message();
    }
    return figures;
}

} // namespace filma
