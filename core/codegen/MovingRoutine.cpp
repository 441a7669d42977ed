#include "core/codegen/MovingRoutine.h"

#include "core/render/Tour.h"

namespace filma {
namespace {

Program assembleEraser(const Machine& machine, QSize size, int address, const RoutineRequest* compiled)
{
    const bool coloured = compiled && machine.hasAttributes() && compiled->sprite.hasColours();
    const int phases = compiled ? int(compiled->sprite.phases.size()) * (compiled->copies.mirror ? 2 : 1) : 256;
    return assemble(z80Source("Erase.asm", address,
                              {
                                  {"WIDTH", size.width()},
                                  {"HEIGHT", size.height()},
                                  {"PIXELS", machine.pixelsPerByte},
                                  {"SHIFTS", compiled ? compiled->copies.shifts : 1},
                                  {"PHASES", phases},
                                  {"COLUMNS", machine.columns},
                                  {"LINES", machine.screen.height()},
                                  {"COLOURED", coloured},
                                  {"SPECTRUM", !machine.isCpc()},
                                  {"COMPILED", compiled != nullptr},
                              }));
}

} // namespace

Program erasingRoutine(const Machine& machine, QSize size, int address)
{
    return assembleEraser(machine, size, address, nullptr);
}

RoutineRequest tourRequest(const Machine& machine, const Sprite& sprite, int address)
{
    return {.machine = machine.id,
            .sprite = sprite,
            .routine = sprite.routine,
            .favour = sprite.favour,
            .copies = Tour::of(machine, sprite).copies,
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
