#pragma once

#include "core/codegen/routines/SpriteRoutine.h"

namespace filma::routines {

/// What a sprite does to one byte of the screen, which becomes (scenery AND keep) OR graphic.
struct Cell {
    Byte keep = 0xFF; ///< Never has a bit of the graphic.
    Byte graphic = 0;

    [[nodiscard]] bool isBlank() const { return keep == 0xFF; }
    [[nodiscard]] bool isOpaque() const { return keep == 0; }
    auto operator<=>(const Cell&) const = default;
};

using Cells = Grid<Cell>;

/// The Spectrum colours of one copy.
struct CopyColours {
    int column = 0;        ///< Where they start, in bytes from the copy's left edge before cropping.
    Grid<Byte> attributes; ///< Null if the copy takes the scenery's.

    bool operator==(const CopyColours&) const = default;
};

/// Every copy of every phase that a routine can draw, all of one size.
struct Poses {
    const Machine* machine = nullptr;
    QList<Cells> copies;
    QList<CopyColours> colours; ///< One for each copy.
    int height = 0;             ///< The sprite's lines, before cropping.
    int phases = 1;             ///< Of both facings.
    int shifts = 1;
    /// The shifts, and then any that reach into a second byte. A copy is a byte wider than its sprite, so at the
    /// screen's right edge it is drawn from one byte further left, with one of those.
    int offsets = 1;
    int lastColumn = 0; ///< The furthest right that a copy starts, before cropping.
    QPoint margin;      ///< The blank bytes and lines cropped from the left and the top of every copy.

    /// For routines that place the sprite by x and line. A copy's index is offset × phases + phase.
    [[nodiscard]] static Poses placed(const RoutineRequest& request);

    /// For routines that take a screen address. A copy's index is Copies::index().
    [[nodiscard]] static Poses addressed(const RoutineRequest& request);

    [[nodiscard]] QSize size() const { return copies.first().size(); }

    [[nodiscard]] bool hasColours() const;

    /// For each copy, the first that is the same.
    [[nodiscard]] QList<int> originals() const;

    /// True where any copy is not blank.
    [[nodiscard]] Grid<bool> hull() const;

    /// The cells that are not blank, over all different copies: no routine is smaller than this.
    [[nodiscard]] int substance() const;
};

} // namespace filma::routines
