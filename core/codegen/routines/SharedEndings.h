#pragma once

#include "core/codegen/routines/AsmText.h"

/// Many small pieces of code end in the same way. One can jump into another's ending and leave its own out, which
/// saves memory and costs the time of the jump.
namespace filma::routines {

/// Code that does not run on past its last line.
struct Piece {
    QString label;
    QString comment;
    AsmText code;
    bool mayJump = false; ///< Whether it may spend a jump to be smaller.
};

/// Writes the pieces in turn. One that may jump takes the longest ending that it shares with an earlier one.
[[nodiscard]] AsmText withSharedEndings(const QList<Piece>& pieces);

} // namespace filma::routines
