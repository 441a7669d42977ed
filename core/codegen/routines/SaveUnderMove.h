#pragma once

#include "core/codegen/routines/Streams.h"

/// Writes the frame that `fast` and `compiled` share: the entries that show, move and hide a sprite, and the general
/// code for a step of any size. It draws from streams (Streams.h). `compiled` adds shortcuts for its own steps.
namespace filma::routines {

/// What a compiled routine puts into the general one.
struct MoveShortcuts {
    /// Code that runs at the start of a move. H and L are the new column and line, and D and E the old ones. If there
    /// are several copies, B is the new one and C the old. It either makes the move, or keeps HL and DE and jumps to
    /// @other_step.
    AsmText dispatch;
    /// A subroutine that, given HL and DE at the sprite's corner, saves whatever the shortcuts leave unsaved.
    AsmText saveTheRest;
    /// If set, this draws in place of streams. It starts in the same way, and fills the sprite's whole rectangle.
    std::optional<AsmText> draw;
};

/// A routine that shows, moves and hides a sprite, all but its entry points.
///
/// A move first restores the lines that the sprite leaves and saves those that it enters, and does the same for
/// columns. The buffer then holds all the scenery at the new place, and the sprite is drawn from that. For a short
/// step, a stream may do all of this in one pass.
[[nodiscard]] AsmText saveUnderMove(const Poses& poses, const Addressing& addressing, const Streams& streams,
                                    const MoveShortcuts* shortcuts = nullptr);

/// Estimates the bytes of such a routine, without its streams and shortcuts.
[[nodiscard]] int saveUnderMoveSize(const Addressing& addressing);

} // namespace filma::routines
