#pragma once

#include "core/codegen/routines/Listing.h"
#include "core/machine/Machine.h"

namespace filma::routines {

/// Where the scenery under a sprite is kept. Each screen byte has a fixed slot, which it shares only with bytes too
/// far away for the sprite to cover both, so a move copies just what it uncovers and what it newly covers.
/// Line y is in page y mod `pages`.
struct SaveBuffer {
    int pages = 0; ///< 0 if there is no buffer.
    /// From a line to the next one in its page. 0 in a shadow, where a slot has the screen address's own low byte.
    int pitch = 0;

    /// The fastest buffer with a slot for each byte of any `area`.
    [[nodiscard]] static SaveBuffer shadow(const Machine& machine, QSize area);

    /// The smallest.
    [[nodiscard]] static SaveBuffer ring(QSize area);

    [[nodiscard]] bool isShadow() const { return pages > 0 && pitch == 0; }
};

/// How a routine finds its way about, with HL on the screen and DE at the same byte's slot in the save buffer.
struct Addressing {
    const Machine& machine;
    SaveBuffer buffer;
    bool lineTables = false; ///< With a shadow: looks addresses up, in about 700 bytes, rather than work them out.

    /// Points HL and DE at the byte in column H of line L. Keeps BC.
    void locate(Listing& out) const;

    /// Code that puts HL and DE right after a step down has left a row of characters. It is also @next_row.
    [[nodiscard]] QString nextRow() const;

    void addSubroutines(Listing& out) const;

    /// The buffer and the tables, which come last because they start on a page.
    void addPages(Listing& out) const;
};

/// Writes code that steps HL from byte to byte, and brings DE along only when it is needed.
class Pointers {
public:
    /// `slotFollows` tells that DE is right to begin with.
    Pointers(const Addressing& addressing, Listing& out, bool slotFollows = false);

    void across(int columns);

    /// Before DE is used.
    void followWithBuffer();

    /// Before a jump to code that another Pointers wrote.
    void settle();

    /// Steps down a line and calls @next_row if need be.
    void down();

    /// The same, but ends with RET, and uses no stack besides.
    void downAndReturn();

private:
    void startDown();

    const Addressing& addressing_;
    Listing& out_;
    bool slotFollows_;
    int lag_ = 0; ///< Bytes that E is behind in a ring.
};

/// Adding more than this to a register is quicker through A than by counting.
constexpr int kLongestCount = 3;

/// Code that adds a constant to an 8-bit register.
[[nodiscard]] QString addition(char name, int amount);

/// Returns from the routine unless A is less than `limit`.
void addReturnUnlessBelow(Listing& out, int limit, const QString& reason);

/// Multiplies A by a constant, modulo 256.
void multiplyA(Listing& out, int factor, char spare);

} // namespace filma::routines
