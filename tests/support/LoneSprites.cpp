#include "tests/support/LoneSprites.h"

#include "tests/support/SaveUnder.h"
#include "tests/support/Scenes.h"
#include "tests/support/Support.h"

namespace filma::test {

Project loneSprite(MachineId machine, QSize size, int phases)
{
    QRandomGenerator random(size.width());
    return Project::of(machine, {randomSprite(random, machineOf(machine), size, phases)});
}

Screen expectedScreen(const Project& project, const ShownActor& actor)
{
    const Machine& machine = project.machine();
    const Sprite& sprite = project.sprites.first();
    const Tour tour = Tour::of(machine, sprite);
    const int shift = actor.area.x() % machine.pixelsPerByte / tour.grain;
    const int index = tour.copies.index(int(sprite.phases.size()), actor.facing, actor.phase, shift);
    Screen screen = backdrop(project);
    SaveUnder().move(screen, packSprite(machine, sprite, tour.copies)[index],
                     {actor.area.x() / machine.pixelsPerByte, actor.area.y()});
    return screen;
}

} // namespace filma::test
