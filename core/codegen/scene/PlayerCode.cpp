#include "core/codegen/scene/PlayerCode.h"

namespace filma {

Program playerCode(const PlayerShape& shape)
{
    const Machine& machine = machineOf(shape.machine);
    const PlayerMemory memory = machine.platform().memory.player;
    const QMap<QString, int> constants{
        {"MODE", machine.mode},
        {"SHADOW", memory.shadow / 256},
        {"COLUMNS", machine.columns},
        {"LINES", machine.screen.height()},
        {"PIXELS", machine.pixelsPerByte},
        {"ACTORS", shape.actors},
        {"HERO", shape.hero},
        {"TALLEST", shape.tallest},
        {"TALLEST_SHOWN", shape.tallestShown},
        {"FRAMES", shape.frames},
        {"SAVING", shape.saving},
        {"RHYTHMS", shape.rhythms},
    };
    return assemble(z80Source("SceneTables.asm", memory.start, constants)
                    + z80Source(QString("ScenePlayer%1.asm").arg(machine.platform().key)) + z80Source("SceneMoves.asm")
                    + z80Source("ScenePlayer.asm"));
}

} // namespace filma
