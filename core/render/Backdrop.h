#pragma once

#include "core/machine/Screen.h"
#include "core/model/Project.h"

namespace filma {

[[nodiscard]] QList<Pattern> patterns();
[[nodiscard]] QString patternTitle(Pattern pattern);

/// The pixels that a pattern repeats, in the machine's pens.
[[nodiscard]] Picture patternTile(const Machine& machine, Pattern pattern);

/// A scene's scenery with all else that its look depends on. It is quick to make and to compare.
struct Backdrop {
    MachineId machineId = kUsualMachine;
    Inks inks;
    Scenery scenery;
    Sprite tile; ///< With no phases unless the scenery repeats it.

    [[nodiscard]] static Backdrop of(const Project& project, const Scene& scene);

    /// The screen with no sprites.
    [[nodiscard]] Screen screen() const;

    bool operator==(const Backdrop&) const = default;
};

} // namespace filma
