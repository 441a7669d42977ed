#pragma once

#include "core/codegen/routines/SpriteRoutine.h"

/// This is the generators' view of a sprite: a list of copies, each a grid of screen bytes. A copy is one phase, in one
/// facing and at one shift. Every generator starts by making these from the request.
namespace filma::routines {

/// What a sprite does to one byte of the screen, which becomes (scenery AND keep) OR graphic.
struct SpriteByte {
    Byte keep = 0xFF; ///< The bits of scenery that show. None of them is set in the graphic.
    Byte graphic = 0;

    [[nodiscard]] bool isBlank() const { return keep == 0xFF; }
    [[nodiscard]] bool isOpaque() const { return keep == 0; }
    auto operator<=>(const SpriteByte&) const = default;
};

using SpriteBytes = Grid<SpriteByte>;

/// The attributes of one copy, on a screen that has them.
struct CopyColours {
    int column = 0;        ///< Where they start, in bytes from the copy's left edge before cropping.
    Grid<Byte> attributes; ///< Null if the copy takes the scenery's.

    bool operator==(const CopyColours&) const = default;
};

/// Every copy of every phase that a routine can draw, all of one size.
struct Poses {
    const Machine* machine = nullptr;
    QList<SpriteBytes> copies;
    QList<CopyColours> colours; ///< One for each copy.
    int height = 0;             ///< The sprite's lines, before cropping.
    int phases = 1;             ///< This counts the phases of both facings.
    int shifts = 1;
    /// How many positions the sprite can have inside a copy. These are the shifts, and sometimes a few more: a shifted
    /// copy is a byte wider than its sprite, so at the screen's right edge it must start one byte further left, with
    /// the sprite more than a byte into it.
    int offsets = 1;
    int lastColumn = 0; ///< The furthest right that a copy starts, before cropping.
    QPoint margin;      ///< The blank bytes and lines cropped from the left and the top of every copy.

    /// For routines that place the sprite by x and line. A copy's index is offset × phases + phase.
    [[nodiscard]] static Poses placed(const RoutineRequest& request);

    /// For routines that take a screen address. A copy's index is Copies::index().
    [[nodiscard]] static Poses addressed(const RoutineRequest& request);

    [[nodiscard]] QSize size() const { return copies.first().size(); }

    [[nodiscard]] bool hasColours() const;

    /// For each copy, the index of the first copy that is equal to it.
    [[nodiscard]] QList<int> originals() const;

    /// The footprint is the bytes that at least one copy draws on.
    [[nodiscard]] Grid<bool> footprint() const;

    /// Counts the bytes that are not blank, in all the different copies. Estimates of a routine's size start from this.
    [[nodiscard]] int drawnBytes() const;
};

} // namespace filma::routines
