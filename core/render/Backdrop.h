#pragma once

#include "core/machine/Screen.h"
#include "core/model/Room.h"
#include "core/render/MapPainter.h"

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
    Sprite sprite;      ///< The tile or the picture. It has no phases if the scenery is neither.
    TiledScenery tiled; ///< With a null map unless the scenery is one.
    QPoint place;       ///< The screen of a world that is shown, counted across and down.

    [[nodiscard]] static Backdrop of(const Project& project, const Scene& scene);

    /// The pixels of the map that the screen shows from its top left corner, or else the whole screen.
    [[nodiscard]] QRect area() const;

    /// The screen with no sprites.
    [[nodiscard]] Screen screen() const;

    /// What goes over the sprites, as large as area(). Its graphic is null if the scenery has no front layer.
    [[nodiscard]] Cutout front() const;

    [[nodiscard]] MapPainter mapPainter() const;

    /// Only if the map is one.
    [[nodiscard]] Room room() const { return Room::of(machineOf(machineId), tiled.map, tiled.tileSets); }

    bool operator==(const Backdrop&) const = default;
};

} // namespace filma
