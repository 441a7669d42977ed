#include "core/pipeline/demo/SpectrumTour.h"

#include "core/base/Tr.h"
#include "core/pipeline/simulation/TourRate.h"
#include "core/render/Backdrop.h"
#include "core/render/Tour.h"

namespace filma {

Program tourDriver(const Project& project, const Sprite& sprite, int address, int busyFrames)
{
    const Tour tour = Tour::of(project.machine(), sprite);
    const ActorState start = tour.start();
    const int phases = int(sprite.phases.size());
    return assemble(z80Source("Tour.asm", address,
                              {{"START_X", start.x},
                               {"START_Y", start.y},
                               {"DX", start.dx},
                               {"DY", start.dy},
                               {"LAST_X", tour.limit.x()},
                               {"LAST_Y", tour.limit.y()},
                               {"START_SIDE", start.facing == Facing::Left ? phases % 256 : 0},
                               {"PHASES", phases},
                               {"PAUSE", tour.pace.pause},
                               {"WAITS", std::max(1, project.scenes.first().framesPerMove - busyFrames + 1)},
                               {"BORDER", project.inks()[0] & 7}}));
}

Demo spectrumTour(const Project& project, const Sprite& sprite, const DemoOptions& options, Progress& progress)
{
    constexpr int kAboveLoader = 24320;
    constexpr int kBelowStack = 0xFFC0;
    const Machine& machine = project.machine();
    const int address = options.address.value_or(machine.defaultAddress);
    const Region driver{.start = address,
                        .size = int(tourDriver(project, sprite, machine.defaultAddress).bytes.size())};
    const Program routine =
        demoRoutine(machine, sprite, driver, kAboveLoader + machine.screenBytes, kBelowStack, progress);
    const TourRate rate = TourRate::of(machine, sprite, *routineDrawer(machine, routine));
    Program code = tourDriver(project, sprite, address, rate.frames);
    append(code.bytes, routine.bytes);

    const Region scenery{Tr::tr("Scenery"), Region::Use::Sprites, address - machine.screenBytes, machine.screenBytes};
    Bytes bytes = backdrop(project).bytes;
    append(bytes, code.bytes);
    return {selfStartingTape(options.name, scenery.start, bytes, address),
            {scenery, {sprite.name, Region::Use::Routine, address, int(code.bytes.size())}}};
}

} // namespace filma
