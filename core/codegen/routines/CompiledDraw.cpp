#include "core/codegen/routines/Colours.h"
#include "core/codegen/routines/CopySwitch.h"
#include "core/codegen/routines/Generators.h"

namespace filma::routines {
namespace {

SpriteLimits limitsOf(const Machine& machine, const RoutineRequest& request)
{
    const int lastLine = machine.screen.height() - request.sprite.size.height();
    const int shifts = request.copies.shifts;
    const auto columnsAt = [&](int shift) {
        return machine.columns + 1
               - machine.bytesFor(request.sprite.size.width() + shift * machine.pixelsPerByte / shifts);
    };
    int firstWider = 1;
    while (firstWider < shifts && columnsAt(firstWider) == columnsAt(0))
        ++firstWider;
    if (firstWider == shifts)
        return {lastLine, QString::number(columnsAt(0))};
    // A copy that is shifted further reaches into one more byte.
    const QString findColumns = QString(R"(
        ld a,c
        and %1
        cp %2
        ld a,%3
        adc a,0
        ld e,a                  ; the columns that this copy can start in)")
                                    .arg(shifts - 1)
                                    .arg(firstWider)
                                    .arg(columnsAt(firstWider));
    return {lastLine, "e", findColumns};
}

void addCopyCheck(AsmText& out, const Poses& poses)
{
    addReturnUnlessBelow(out, int(poses.copies.size()), "there is no such copy");
}

/// The check is slow enough to be worth a second entry that leaves it out.
void addTwoEntries(AsmText& out, const Poses& poses)
{
    out.add(R"(
        ; Draws the sprite if all of it is on the screen. HL = address on a screen in any bank, A = copy.
        @draw:
        jp @check_address
        ; The same but quicker. The caller must keep the sprite on the screen.
        @draw_unchecked:)");
    addCopyCheck(out, poses);
}

void addSeparateCheck(AsmText& out, const Machine& machine, const RoutineRequest& request, bool mayUseTables)
{
    out.add(R"(
        ; Goes on to draw if all of the sprite is on the screen.
        @check_address:
        ld c,a)");
    SpriteLimits limits = limitsOf(machine, request);
    limits.mayUseTables = mayUseTables;
    out.add(machine.screenMap.checkAddress(limits));
}

void addOneEntry(AsmText& out, const Machine& machine, const RoutineRequest& request, const Poses& poses)
{
    out.add("; Draws the sprite if all of it is on the screen. HL = screen address, A = copy.");
    out.add("@draw:");
    addCopyCheck(out, poses);
    out.add("ld c,a");
    out.add(machine.screenMap.checkAddress(limitsOf(machine, request)));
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

Attempt compiledDrawRoutine(const RoutineRequest& request, const Budget& budget, Progress& progress)
{
    const Machine& machine = machineOf(request.machine);
    const Poses poses = Poses::addressed(request);
    budget.checkEstimate(poses.drawnBytes() / 2, 3 * qint64(poses.drawnBytes()));

    JobLists lists;
    const CopySwitch copies(poses, lists, [](const SpriteBytes& copy) {
        return jobsIn(copy.rect(),
                      [&](QPoint at) { return copy.at(at).isBlank() ? Job() : Job{.write = copy.at(at)}; });
    });
    budget.checkEstimate(lists.leastSize(), lists.size());

    const Addressing addressing{machine};
    const auto write = [&](int versions, bool tables) {
        AsmText out;
        if (machine.screenMap.inAnyBank)
            addTwoEntries(out, poses);
        else
            addOneEntry(out, machine, request, poses);
        copies.write(out, lists.compiler(addressing, versions, int(request.sprite.phases.size())), progress);
        if (!out.lines().filter(",@next_row").isEmpty())
            addressing.addSubroutines(out);
        if (machine.screenMap.inAnyBank)
            addSeparateCheck(out, machine, request, tables);
        if (poses.hasColours())
            out.add(paintingCode(poses));
        return Attempt{out, versions == 1 && !tables};
    };
    if (request.favour == Favour::Speed) {
        const bool tables = machine.screenMap.inAnyBank && lists.size() + SpriteLimits::kTableBytes < budget.safe;
        const int safe = budget.safe - (tables ? SpriteLimits::kTableBytes : 0);
        return write(lists.versionsWithin(addressing, std::min(budget.generous, safe), safe), tables);
    }
    // Only the second version gains enough for its size. Two take much less than twice one, so they are tried.
    if (lists.size() < budget.safe)
        if (Attempt quicker = write(2, false); quicker.code.size() <= budget.safe)
            return quicker;
    return write(1, false);
}

} // namespace filma::routines
