#pragma once

#include "core/render/Cutout.h"

namespace filma {

/// A phase as screen bytes, by rows. It is drawn as (screen AND mask) OR graphic.
struct PackedPhase {
    int width = 0; ///< In bytes.
    int height = 0;
    Bytes graphic;
    Bytes mask;
    Grid<Byte> attributes; ///< One for each byte across and each character row; null if it has no colours of its own.
    bool clashes = false;  ///< A shift has put two inks, or two papers, in one cell, so that some pixels change colour.

    bool operator==(const PackedPhase&) const = default;
};

/// The copies of each phase to make.
struct Copies {
    bool mirror = false;
    int shifts = 1;

    /// Where a copy is in packSprite's list, for a sprite of `phases` phases.
    [[nodiscard]] int index(int phases, Facing facing, int phase, int shift) const
    {
        return ((mirror && facing == Facing::Left ? phases : 0) + phase) * shifts + shift;
    }

    /// The bytes across every copy: enough for the one shifted furthest.
    [[nodiscard]] int width(const Machine& machine, int pixels) const
    {
        return machine.bytesFor(pixels + machine.pixelsPerByte - machine.pixelsPerByte / shifts);
    }

    bool operator==(const Copies&) const = default;
};

/// Packs a cutout `shift` pixels in from the left of `width` bytes; the rest is see-through. Each cell takes the
/// colours of the pixels that land in it or, if no attribute has them all, those of the cell nearest to its middle.
[[nodiscard]] PackedPhase pack(const Machine& machine, const Cutout& cutout, int width, int shift = 0);

/// Throws an Error if the shifts do not divide a byte evenly.
void checkShifts(const Machine& machine, int shifts);

/// Every copy of every phase: the right facing and then the left, each phase followed by its shifted copies.
/// Throws an Error as checkShifts() does.
[[nodiscard]] QList<PackedPhase> packSprite(const Machine& machine, const Sprite& sprite, Copies copies = {});

} // namespace filma
