#pragma once

#include "core/base/Error.h"
#include "core/base/Progress.h"
#include "core/render/Packing.h"
#include "core/z80/Assembler.h"

/// The way in to the generators, which write Z80 code for one particular sprite. Fill in a RoutineRequest and call
/// spriteRoutine(). docs/routines.md tells how to call the result, and docs/generators.md how it is made.
namespace filma {

/// What to generate drawing code for.
struct RoutineRequest {
    MachineId machine = kUsualMachine;
    Sprite sprite;
    Routine routine = Routine::Fast; ///< Any but Standard, which is not generated.
    Favour favour = Favour::Balanced;
    Copies copies;
    QList<QPoint> steps; ///< For Compiled, in pixels and lines, each in all four signs. Empty: the sprite's pace.
    int address = 0x8000;
    QString label = "sprite"; ///< A valid identifier, which starts every label.
    bool forBasic = false;    ///< Adds the entries that BASIC calls.

    bool operator==(const RoutineRequest&) const = default;
};

/// Entry points, counted from the routine's address. Show and move take DE = x in pixels, L = line and
/// A = phase; with mirrored copies, the left facing's phases follow the right's. A call does nothing if there is no
/// such phase, or if any of the sprite would be off the screen.
constexpr int kShowEntry = 0;
constexpr int kMoveEntry = 3;
constexpr int kHideEntry = 6;
/// CompiledDraw's takes HL = screen address and A = Copies::index(), and checks them in the same way. Where the
/// machine can move its screen, the address may be in any bank that does not hold the routine.
constexpr int kDrawEntry = 0;
/// On such a machine it has a second entry, which does not check the address.
constexpr int kUncheckedDrawEntry = 3;
/// BASIC's entries take x, line and phase in that BASIC's own way. A CompiledDraw has only the first, which draws.
constexpr int kBasicShowEntry = 9;
constexpr int kBasicMoveEntry = 12;

/// The refusal of a routine whose smallest form does not fit at its address.
class RoutineTooLarge : public Error {
public:
    RoutineTooLarge(const QString& message, int size)
        : Error(message)
        , bytes(size)
    {
    }

    int bytes;
};

/// Finds a lower address from which `bytes` end by `end`, but none below `lowest`. It is a whole number of pages
/// lower, because a routine's size depends on where in a page it starts.
[[nodiscard]] std::optional<int> lowerAddressFor(int address, qint64 bytes, int lowest, int end);

/// Code that draws one sprite, with its data and buffers. It changes AF, BC, DE and HL, and no other register.
/// Its entry points are also the symbols LABEL_show, LABEL_move and LABEL_hide, or LABEL_draw.
/// If any form of it leaves the system's memory alone, it takes such a form, whatever it favours.
/// Throws an Error if the sprite is larger than the screen, or the code would not fit in memory.
[[nodiscard]] Program spriteRoutine(const RoutineRequest& request, Progress& progress = Progress::unwatched());

/// The same, but if no form at the request's address leaves the system's memory alone, the smallest goes lower.
[[nodiscard]] Program spriteRoutineWhereItFits(RoutineRequest request, Progress& progress = Progress::unwatched());

} // namespace filma
