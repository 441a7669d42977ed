#include "core/codegen/routines/Colours.h"
#include "core/codegen/routines/CopySwitch.h"
#include "core/codegen/routines/Generators.h"

namespace filma::routines {
namespace {

/// With the copy in C, returns the operand that holds how many columns it can start in. A copy that is shifted
/// further may reach into one more byte, and then that number is put in E.
QString addColumnLimit(Listing& out, const Machine& machine, const RoutineRequest& request)
{
    const int shifts = request.copies.shifts;
    const auto columnsAt = [&](int shift) {
        return machine.columns + 1
               - machine.bytesFor(request.sprite.size.width() + shift * machine.pixelsPerByte / shifts);
    };
    int firstWider = 1;
    while (firstWider < shifts && columnsAt(firstWider) == columnsAt(0))
        ++firstWider;
    if (firstWider == shifts)
        return QString::number(columnsAt(0));
    out.add(R"(
        ld a,c
        and %1
        cp %2
        ld a,%3
        adc a,0
        ld e,a                  ; the columns that this copy can start in)",
            shifts - 1, firstWider, columnsAt(firstWider));
    return "e";
}

void addCopyCheck(Listing& out, const Poses& poses)
{
    addReturnUnlessBelow(out, int(poses.copies.size()), "there is no such copy");
}

/// The check is slow enough to be worth a way round it, which also reaches screens in the other banks.
void addCpcEntries(Listing& out, const Poses& poses)
{
    out.add(R"(
        ; Draws the sprite if all of it is on the screen. HL = screen address, A = copy.
        @draw:
        jp @check_address
        ; The same for a screen in any bank, and quicker, but the caller must keep the sprite on it.
        @draw_unchecked:)");
    addCopyCheck(out, poses);
}

void addCpcCheck(Listing& out, const Machine& machine, const RoutineRequest& request)
{
    const int lastLine = machine.screen.height() - request.sprite.size.height();
    const int lastRow = lastLine / 8 * machine.columns;
    out.add(R"(
        ; An address is $C000 + 2048 * scanline + 80 * row + column.
        @check_address:
        ld c,a
        ld a,h
        sub $C0
        ret c
        ld de,%1                ; the start of the first row that is too low for this scanline
        cp %2
        jr c,@check_row
        ld de,%3
        @check_row:
        and 7
        ld b,a
        ld a,l
        sub e
        ld a,b
        sbc a,d
        ret nc)",
            lastRow + machine.columns, 8 * (lastLine % 8 + 1), lastRow);
    const QString columns = addColumnLimit(out, machine, request);
    out.add(R"(
        ld a,b                  ; 256 bytes are three rows and 16 columns
        add a,a
        add a,a
        add a,a
        add a,a
        add a,l
        jr c,@drop_two_rows
        cp 160
        jr c,@check_column
        @drop_two_rows:
        sub 160
        cp 160
        jr nc,@drop_two_rows
        @check_column:
        cp %1
        jr c,@on_screen
        sub 80
        cp %1
        @on_screen:
        ld a,c
        jp c,@draw_unchecked
        ret)",
            columns);
}

void addSpectrumEntry(Listing& out, const Machine& machine, const RoutineRequest& request, const Poses& poses)
{
    out.add("; Draws the sprite if all of it is on the screen. HL = screen address, A = copy.");
    out.add("@draw:");
    addCopyCheck(out, poses);
    out.add("ld c,a");
    const QString columns = addColumnLimit(out, machine, request);
    out.add(R"(
        ld a,l
        and 31
        cp %1
        ret nc
        ld a,h
        sub $40
        cp 24
        ret nc
        rlca
        rlca
        rlca
        xor h
        and $C0
        xor h
        ld b,a                  ; the third and the scanline
        ld a,l
        rrca
        rrca
        xor b
        and $38
        xor b                   ; the line
        cp %2
        ret nc)",
            columns, machine.screen.height() - request.sprite.size.height() + 1);
    if (poses.hasColours())
        out.add(R"(
            push bc
            push hl
            ld b,a
            ld a,l
            and 31
            ld h,a
            ld l,b
            ld a,c
            call @paint
            pop hl
            pop bc)");
    out.add("ld a,c");
}

} // namespace

Listing compiledDrawRoutine(const RoutineRequest& request, const Room& room, Progress& progress)
{
    const Machine& machine = machineOf(request.machine);
    const Poses poses = Poses::addressed(request);
    room.checkEstimate(poses.substance() / 2, 3 * qint64(poses.substance()));

    JobBook book;
    const CopySwitch copies(poses, book, [](const Cells& copy) {
        return jobsIn(copy.rect(),
                      [&](QPoint at) { return copy.at(at).isBlank() ? Job() : Job{.write = copy.at(at)}; });
    });
    room.checkEstimate(book.leastSize(), book.size());

    const Addressing addressing{machine};
    Listing out;
    if (machine.isCpc())
        addCpcEntries(out, poses);
    else
        addSpectrumEntry(out, machine, request, poses);
    copies.write(out, book.compiler(addressing, room.ample, room.safe, int(request.sprite.phases.size())), progress);
    addressing.addSubroutines(out);
    if (machine.isCpc())
        addCpcCheck(out, machine, request);
    if (poses.hasColours())
        out.add(paintingCode(poses));
    return out;
}

} // namespace filma::routines
