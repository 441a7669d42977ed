#pragma once

#include "core/codegen/routines/Pointers.h"
#include "core/codegen/routines/Poses.h"

/// How a routine keeps its phases as data, and draws them quickly.
///
/// Each copy is a stream of words that the stack pointer runs along. The lines go left to right and right to left in
/// turn. For each line, the stream has the address of a pattern, and then the masks and graphics that the pattern pops.
/// A pattern is unrolled code for one sequence of blank, opaque and masked bytes, shared by all lines with that
/// sequence. It ends with RET, which takes the next address from the stream and so starts the next line.
namespace filma::routines {

/// The choices that trade memory for speed.
struct StreamStyle {
    int patternBytes = 0;   ///< Longer lines take several patterns, which keeps the different ones few.
    bool allMasked = false; ///< Treats every byte as masked, which takes more data but very little code.
    /// Adds streams for a step of one byte left or right. As they draw, they restore the column that the sprite
    /// leaves and save the one that it enters.
    bool sideways = false;
    /// Adds such streams for steps of up to this many lines as well. They also restore and save those lines.
    int reach = 0;
    int rareBelow = 0; ///< A pattern that fewer lines use than this may jump into another's ending.

    /// Where a step's entry is in @ways.
    [[nodiscard]] int wayOf(QPoint step) const { return 8 * (step.y() + reach) + 2 * (step.x() + 1); }
};

/// The streams and their patterns. Each step that has streams has a "way": a table of every copy's stream, or the
/// stream itself if there is only one copy. @still is the way for no step. In a sideways style, the table @ways lists
/// them all. Every stream ends by going to @drawn.
struct Streams {
    StreamStyle style;
    AsmText code;
    int size = std::numeric_limits<int>::max();
};

/// Writes streams in the fastest style that fits in `generous` bytes. If none does, it uses the smallest.
[[nodiscard]] Streams streamsOf(const Poses& poses, const Addressing& addressing, int generous, Progress& progress);

} // namespace filma::routines
