#include "core/codegen/routines/Arguments.h"

#include "core/codegen/routines/Pointers.h"

#include <bit>

namespace filma::routines {
namespace {

/// Where the screen is no more than 256 pixels wide, this checks the high byte of x too.
void addLineCheck(AsmText& out, const Poses& poses)
{
    const QSize screen = poses.machine->screen;
    const int lines = screen.height() - poses.height + 1;
    out.add("ld a,l");
    if (screen.width() > 256)
        addReturnUnlessBelow(out, lines, "it is too low");
    else
        out.add(R"(
            add a,%1
            sbc a,a
            or d
            ret nz                  ; it is too low, or x is over 255)",
                256 - lines);
}

/// Turns x into H = column and B = offset.
void addColumn(AsmText& out, const Poses& poses, const QString& entry)
{
    const Machine& machine = *poses.machine;
    const int pixelsPerShift = machine.pixelsPerByte / poses.shifts;
    if (poses.shifts > 1) {
        out.add(R"(
            ld a,e
            and %1)",
                machine.pixelsPerByte - pixelsPerShift);
        out.add(QString("rrca\n").repeated(std::countr_zero(unsigned(pixelsPerShift))) + "ld b,a ; the shift");
    }
    if (poses.offsets < poses.shifts)
        addReturnUnlessBelow(out, poses.offsets, "the screen has no room for this shift");

    // For three halvings or more, rotating and then masking is quicker than shifting.
    const bool rotates = std::min(machine.screen.width(), 256) / machine.columns >= 8;
    out.add("ld a,e");
    for (int pixels = machine.screen.width(); pixels > machine.columns; pixels /= 2) {
        if (pixels > 512)
            out.add(R"(
                srl d
                rra)");
        else if (pixels > 256)
            out.add(R"(
                srl d
                ret nz                  ; x is far off the screen
                rra)");
        else
            out.add(rotates ? "rra" : "srl a");
    }
    if (rotates)
        out.add("and %1", 255 / machine.pixelsPerByte);
    out.add("ld h,a ; the column");
    if (poses.offsets <= poses.shifts) {
        addReturnUnlessBelow(out, poses.lastColumn + 1, "it is too far right");
        return;
    }
    out.add(R"(
        cp %1
        jr c,%2_column
        ret nz                  ; it is too far right
        dec h                   ; at the right edge, start a byte early
        ld a,b
        add a,%3
        ld b,a
        cp %4
        ret nc
        %2_column:)",
            poses.lastColumn + 1, entry, poses.shifts, poses.offsets);
}

} // namespace

void addArguments(AsmText& out, const Poses& poses, const QString& entry)
{
    addReturnUnlessBelow(out, poses.phases, "there is no such phase");
    if (poses.phases > 1)
        out.add("ld c,a");
    addLineCheck(out, poses);
    addColumn(out, poses, entry);

    if (poses.offsets > 1) {
        out.add("ld a,b");
        multiplyA(out, poses.phases, 'b');
    }
    if (poses.phases > 1)
        out.add(poses.offsets > 1 ? "add a,c" : "ld a,c");
    if (poses.hasColours())
        out.add("call %1_colours", entry);
    if (!poses.margin.isNull())
        out.add(R"(
            ld de,%1                ; skip the blank margin
            add hl,de)",
                hexWord(poses.margin.x() << 8 | poses.margin.y()));
}

} // namespace filma::routines
