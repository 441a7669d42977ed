#include "core/pipeline/simulation/Inspection.h"

#include "core/base/Tr.h"

namespace filma {

QRect areaCovered(const Simulation& simulation)
{
    const int pixels = simulation.stage().machine().pixelsPerByte;
    const QRect area = simulation.actors().first().area;
    return {area.x() / pixels * pixels, area.y(), simulation.stage().tour().bytes.width() * pixels, area.height()};
}

Screen afterStep(DrawingStep step, const Simulation& simulation)
{
    const Stage& stage = simulation.stage();
    const ShownActor actor = simulation.actors().first();
    PackedPhase copy = CopyCache(stage.machine())
                           .copy(stage.cast().first().sprite, actor.phase, actor.facing,
                                 actor.area.x() % stage.machine().pixelsPerByte);
    Screen screen = simulation.scenery();
    if (step == DrawingStep::And)
        std::ranges::fill(copy.graphic, 0);
    if (step >= DrawingStep::And)
        stampCopy(screen, copy, actor.area.topLeft());
    return screen;
}

QString stepTitle(DrawingStep step)
{
    return std::array{Tr::tr("Scenery"), Tr::tr("Saved"), Tr::tr("AND"), Tr::tr("OR"), Tr::tr("Screen")}[int(step)];
}

QString stepExplanation(DrawingStep step)
{
    return std::array{
        Tr::tr("The scenery, before the sprite arrives."),
        Tr::tr("The bytes under the sprite are saved, to be put back when it leaves."),
        Tr::tr("AND with the mask cuts a hole of pen 0, off the screen."),
        Tr::tr("OR with the graphic fills the hole, still off the screen."),
        Tr::tr("Each finished byte is written to the screen once, so nothing flickers."),
    }[int(step)];
}

} // namespace filma
