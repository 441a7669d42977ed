#pragma once

#include "core/machine/Screen.h"
#include "core/render/Packing.h"

#include <functional>

namespace filma {

/// The save-under renderer for one sprite, which every Z80 routine is tested against. Positions are a byte
/// column and a line; whatever falls off the screen is clipped. Attributes are left alone.
class SaveUnder {
public:
    /// Told the offset of each screen byte as it is written.
    using WriteObserver = std::function<void(int offset)>;

    explicit SaveUnder(WriteObserver observer = {});

    /// Shows the sprite, or moves it by any step. Each screen byte is written at most once, with its final value.
    void move(Screen& screen, const PackedPhase& phase, QPoint position);

    /// Leaves the scenery as it was.
    void hide(Screen& screen);

    /// The scenery under the sprite.
    [[nodiscard]] const Grid<Byte>& saved() const { return saved_; }

private:
    void write(Screen& screen, QPoint at, Byte value) const;

    WriteObserver observer_;
    QRect area_;
    Grid<Byte> saved_;
};

} // namespace filma
