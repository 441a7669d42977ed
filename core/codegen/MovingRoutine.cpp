#include "core/codegen/MovingRoutine.h"

namespace filma {
namespace {

Program assembleEraser(const Machine& machine, QSize size, int address, const RoutineRequest* compiled)
{
    const bool coloured = compiled && machine.hasAttributes() && compiled->sprite.hasColours();
    const int phases = compiled ? int(compiled->sprite.phases.size()) * (compiled->copies.mirror ? 2 : 1) : 256;
    return assemble(z80Source(QString("Erase%1.asm").arg(machine.platform().key), address,
                              {
                                  {"WIDTH", size.width()},
                                  {"HEIGHT", size.height()},
                                  {"PIXELS", machine.pixelsPerByte},
                                  {"SHIFTS", compiled ? compiled->copies.shifts : 1},
                                  {"PHASES", phases},
                                  {"COLUMNS", machine.columns},
                                  {"LINES", machine.screen.height()},
                                  {"COLOURED", coloured},
                                  {"COMPILED", compiled != nullptr},
                              })
                    + z80Source("Erase.asm"));
}

} // namespace

Program erasingRoutine(const Machine& machine, QSize size, int address)
{
    return assembleEraser(machine, size, address, nullptr);
}

RoutineRequest tourRequest(const Stage& stage, int address)
{
    const Sprite sprite = stage.cast().first().played();
    return {.machine = stage.machine().id,
            .sprite = sprite,
            .routine = sprite.routine,
            .favour = sprite.favour,
            .copies = stage.tour().copies,
            .address = address};
}

Program movingRoutine(const RoutineRequest& request, Progress& progress)
{
    if (request.routine != Routine::CompiledDraw)
        return spriteRoutine(request, progress);
    const Machine& machine = machineOf(request.machine);
    const QSize size(request.copies.width(machine, request.sprite.size.width()), request.sprite.size.height());
    Program program = assembleEraser(machine, size, request.address, &request);
    RoutineRequest following = request;
    following.address = program.end();
    try {
        const Program draw = spriteRoutine(following, progress);
        program.source += draw.source;
        append(program.bytes, draw.bytes);
    } catch (RoutineTooLarge& refusal) {
        refusal.bytes += int(program.bytes.size());
        throw;
    }
    return program;
}

} // namespace filma
