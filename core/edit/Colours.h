#pragma once

#include "core/edit/Work.h"

/// Operations on the colours of the whole project.
namespace filma {

/// On the Spectrum, ink and paper are bright or not together.
[[nodiscard]] Work setInk(Work work, Pen pen, int colour);

[[nodiscard]] Work setInks(Work work, const Inks& inks);

/// Trades two pens' inks and their pixels, so that the drawings look the same.
[[nodiscard]] Work swapPens(Work work, Pen first, Pen second);

/// Leaves the chosen phases to take the colours of the scenery, on the Spectrum.
[[nodiscard]] Work clearCellColours(Work work);

struct MachineChange {
    Project project;
    QList<qint64> lostPixels; ///< For each sprite, how many changed colour or were dropped.
};

/// Keeps the pens if they fit, and otherwise pen 0 and the commonest colours. With `keepShape`, widths are
/// scaled so that sprites look as wide as before.
[[nodiscard]] MachineChange changeMachine(const Project& project, MachineId to, bool keepShape);

} // namespace filma
