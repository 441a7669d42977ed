#include "core/formats/source/RoutineWrapper.h"

#include "core/base/Numbers.h"
#include "core/codegen/Dialect.h"

namespace filma {
namespace {

/// A C function that moves its arguments from the stack to the registers, and jumps to an entry point.
struct EntryFunction {
    const char* name;
    const char* summary;
    int entry;
    QStringList parameters;
    QStringList code;
};

QList<EntryFunction> entryFunctions(const RoutineRequest& request)
{
    if (request.routine == Routine::CompiledDraw) {
        const QStringList place{"void *screen", "unsigned char copy"};
        const QStringList fetch{"pop de", "pop hl", "dec sp", "pop af", "push de"};
        if (!machineOf(request.machine).screenMap.inAnyBank)
            return {{"draw", "Draws at a screen address, saving nothing. Off the screen, it does nothing.", kDrawEntry,
                     place, fetch}};
        return {{"draw",
                 "Draws on a screen in any bank but the routine's, saving nothing. Off that screen, it does nothing.",
                 kDrawEntry, place, fetch},
                {"draw_unchecked", "The same but quicker. You must keep the sprite on the screen.", kUncheckedDrawEntry,
                 place, fetch}};
    }
    const QStringList place{"unsigned int x", "unsigned char line", "unsigned char phase"};
    const QStringList fetch{"pop hl", "pop de", "ex (sp),hl", "ld a,h"};
    return {{"show", "Saves the scenery and draws. x is in pixels. Off the screen, it does nothing.", kShowEntry, place,
             fetch},
            {"move", "Moves by any step, writing each screen byte at most once.", kMoveEntry, place, fetch},
            {"hide", "Puts the scenery back.", kHideEntry, {}, {}}};
}

QString signatureOf(const EntryFunction& function, const QString& label)
{
    return QString("void %1_%2(%3) %4_CALL")
        .arg(label, function.name, function.parameters.isEmpty() ? "void" : function.parameters.join(", "),
             label.toUpper());
}

QString wrapperHeader(const RoutineRequest& request, const Program& program)
{
    const int phases = int(request.sprite.phases.size());
    QString text = QString(R"(// Draws %1. Written by Filma, and yours to use with no conditions.
#ifndef %2_ROUTINE_H
#define %2_ROUTINE_H

#define %2_WIDTH %3 // In pixels.
#define %2_HEIGHT %4
#define %2_PHASES %5
#define %2_LEFT %6 // Add this to a phase to face left.
#define %2_SHIFTS %7%8

// The routine takes up this memory, which must be RAM that the linker gives to nothing else.
#define %2_ADDRESS 0x%9
)")
                       .arg(commentFrom(request.sprite.name), request.label.toUpper(),
                            QString::number(request.sprite.size.width()), QString::number(request.sprite.size.height()),
                            QString::number(phases), QString::number(request.copies.mirror ? phases : 0),
                            QString::number(request.copies.shifts),
                            request.routine == Routine::CompiledDraw ? " // A copy is phase * this + shift." : "",
                            hexDigits(program.address, 4));
    text += QString("#define %1_SIZE %2\n\n").arg(request.label.toUpper()).arg(program.bytes.size());
    text += callingConvention(request.label);
    for (const EntryFunction& function : entryFunctions(request))
        text += QString("\n// %1\n%2;\n").arg(function.summary, signatureOf(function, request.label));
    return text + "\n#endif\n";
}

QString wrapperSource(const RoutineRequest& request, const Program& program, const QString& headerName)
{
    QString text = QString("#include \"%1\"\n").arg(headerName);
    for (const EntryFunction& function : entryFunctions(request)) {
        text += '\n' + signatureOf(function, request.label) + " __naked\n{\n";
        for (const QString& parameter : function.parameters)
            text += "    (void)" + parameter.section(' ', -1).remove('*') + ";\n";
        text += "    __asm\n";
        for (const QString& line :
             function.code + QStringList{"jp 0x" + hexDigits(program.address + function.entry, 4)})
            text += "    " + line + '\n';
        text += "    __endasm;\n}\n";
    }
    return text + bytesInOwnArea(program, request.label);
}

} // namespace

QString callingConvention(const QString& label)
{
    return QString(R"(// Arguments go on the stack, whichever calling convention the compiler prefers.
#if defined(__SCCZ80)
#define %1_CALL __stdc __z88dk_callee
#elif defined(__SDCCCALL)
#define %1_CALL __sdcccall(0) __z88dk_callee
#else
#define %1_CALL __z88dk_callee
#endif
)")
        .arg(label.toUpper());
}

QString bytesInOwnArea(const Program& program, const QString& label, const QList<DataSymbol>& labels)
{
    QString text = QString(R"(
// Never called. It gives the code an area of its own, because the linker misplaces a second file's __at array.
void %1_contents(void) __naked
{
    __asm
    .area _%1_abs (ABS)
    .org 0x%2)")
                       .arg(label, hexDigits(program.address, 4));
    for (std::size_t i = 0; i < program.bytes.size(); ++i)
        text += (i % 16 == 0 ? "\n    .db 0x" : ",0x") + hexDigits(program.bytes[i], 2);
    for (const auto& [name, address] : labels)
        text += QString("\n    _%1 == 0x%2").arg(name, hexDigits(address, 4));
    return text + "\n    .area _CODE\n    __endasm;\n}\n";
}

CWrapper routineWrapper(const RoutineRequest& request, const Program& program, const QString& headerName)
{
    return {toBytes(wrapperSource(request, program, headerName).toUtf8()),
            toBytes(wrapperHeader(request, program).toUtf8())};
}

} // namespace filma
