#pragma once

#include "core/edit/Work.h"

/// Operations on the current set of inks, which is the one that the current scene is shown in.
namespace filma {

/// On the Spectrum, ink and paper are bright or not together.
[[nodiscard]] Work setInk(Work work, Pen pen, int colour);
[[nodiscard]] Work setInks(Work work, const Inks& inks);

/// Gives another set to the current scene.
[[nodiscard]] Work chooseInkSet(Work work, int index);

/// Appends a copy, and chooses it.
[[nodiscard]] Work duplicateInkSet(Work work);
[[nodiscard]] Work renameInkSet(Work work, const QString& name);

/// Whatever used it takes the first set, but an export of nothing else goes too.
[[nodiscard]] Work removeInkSet(Work work);

} // namespace filma
