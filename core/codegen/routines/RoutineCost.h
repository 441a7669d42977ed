#pragma once

#include "core/codegen/routines/SpriteRoutine.h"
#include "core/z80/Cpu.h"

/// Measures how long a generated routine takes, by running it on the emulated Z80. The Routine panel, the tests and the
/// benchmarks all get their figures here, and CPCtelera's to compare them with.
namespace filma {

/// Calls a routine's show or move, and returns the T-states that it took.
qint64 placeSprite(Cpu& cpu, int entry, QPoint pixel, int phase);

/// Where and when to time a routine.
struct Trial {
    bool everyLine = false; ///< If not, eight lines in a row are tried, which covers every alignment.
    int startTime = 0;      ///< T-states into the frame, which matters on the Spectrum.
    bool unchecked = false; ///< Whether to time a CPC's compiled draw by the entry that does not check the address.
};

/// The T-states of a routine's slowest call, counting its RET but no CALL. That is a draw, or a move by the request's
/// first step in any direction, with or without a change to the next phase. It is tried at every shift.
[[nodiscard]] qint64 slowestCall(const RoutineRequest& request, const Program& program, Trial trial = {},
                                 Progress& progress = Progress::unwatched());

/// The microseconds that CPCtelera takes on its worst line, for a sprite of this many bytes and lines. The first is
/// the formula that it documents for a masked draw. The second adds restoring and saving, as fitted to measurements.
[[nodiscard]] int cpcteleraDrawTime(QSize bytes);
[[nodiscard]] int cpcteleraMoveTime(QSize bytes);

} // namespace filma
