#include "core/pipeline/simulation/RoutineFigures.h"

#include "core/base/Error.h"
#include "core/codegen/MovingRoutine.h"
#include "core/codegen/Rsx.h"
#include "core/codegen/routines/RoutineCost.h"
#include "core/pipeline/simulation/TourRate.h"
#include "core/render/Tour.h"

namespace filma {
namespace {

void measureExtension(const Machine& machine, const Sprite& sprite, RoutineFigures& figures)
{
    const Tour tour = Tour::of(machine, sprite);
    const int area = tour.bytes.width() * tour.bytes.height();
    if (area > rsxLargestSprite() || tour.bytes.width() > machine.columns
        || sprite.size.height() > machine.screen.height())
        throw Error(Tr::tr("the sprite is too large for the BASIC extension"));
    const int copies = int(sprite.phases.size()) * tour.copies.shifts * (tour.copies.mirror ? 2 : 1);
    figures.bytes = int(rsxProgram().bytes.size()) + 2 * area * copies;
    figures.microseconds = TourRate::of(machine, sprite, *rsxDrawer()).slowest;
}

} // namespace

RoutineFigures figuresOf(const Machine& machine, const Sprite& drawn, Routine routine, Favour favour,
                         Progress& progress)
{
    const Sprite sprite = drawn.readyToMirror();
    RoutineFigures figures{routine, favour};
    try {
        if (routine == Routine::Standard) {
            measureExtension(machine, sprite, figures);
            return figures;
        }
        RoutineRequest request = tourRequest(machine, sprite, routineAddressFor(machine));
        request.routine = routine;
        request.favour = favour;
        request.sprite.pace = Tour::of(machine, sprite).pace;
        const Program program = spriteRoutine(request, progress);
        figures.bytes = int(program.bytes.size());
        figures.microseconds = machine.platform().timing.microseconds(slowestCall(request, program, {}, progress));
    } catch (const Error& error) {
        figures.failure = error.message();
    }
    return figures;
}

} // namespace filma
