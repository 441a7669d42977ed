#pragma once

#include "core/codegen/routines/AsmText.h"
#include "core/machine/Machine.h"

/// Generated code keeps two pointers: HL points at a byte of the screen, and DE at the place where that byte's scenery
/// is saved, which is called its slot. This file lays out the buffer of slots, and writes the code that sets and steps
/// the two pointers. What it knows of the screen comes from the machine's ScreenMap.
namespace filma::routines {

/// Where the scenery under a sprite is kept. Each screen byte has a fixed slot, so a move copies only the bytes that
/// it uncovers and those that it newly covers. Bytes share a slot only if the sprite cannot cover both at once.
/// The slots for line y are in page y mod `pages`.
///
/// There are two forms. In a shadow, a slot's low byte is that of its screen address, so LD E,L finds it. In a ring,
/// that byte is column + pitch × line, which is smaller but slower.
struct SaveBuffer {
    int pages = 0; ///< 0 if there is no buffer.
    int pitch = 0; ///< 0 in a shadow.

    /// These make a buffer that can hold a rectangle of size `area`, wherever on the screen it is.
    [[nodiscard]] static SaveBuffer shadow(const Machine& machine, QSize area);
    [[nodiscard]] static SaveBuffer ring(QSize area);

    [[nodiscard]] bool isShadow() const { return pages > 0 && pitch == 0; }
    [[nodiscard]] bool isRing() const { return pitch > 0; }
};

/// How one routine finds an address on the screen and in its buffer.
struct Addressing {
    const Machine& machine;
    SaveBuffer buffer;
    bool lineTables = false; ///< Looks addresses up in about 700 bytes of tables. Only a shadow can.

    /// Writes code that points HL and DE at the byte in column H of line L, and keeps BC.
    void locate(AsmText& out) const;

    /// Code that puts HL and DE right after a step down has left a row of characters. It is also @next_row.
    [[nodiscard]] QString nextRow(bool mayChangeSp = false) const;

    /// Writes @next_row, and @locate if the routine needs it.
    void addSubroutines(AsmText& out) const;

    /// Writes the buffer and the tables. They come last in a routine, because they must start on a page.
    void addPages(AsmText& out) const;
};

/// Writes code that steps HL from byte to byte, and brings DE along only when it is needed.
class Pointers {
public:
    /// `slotFollows` tells that DE is right to begin with.
    Pointers(const Addressing& addressing, AsmText& out, bool slotFollows = false);

    void across(int columns);

    /// Brings DE up to HL. Call this before code that uses DE.
    void followWithBuffer();

    /// Makes the steps that a ring's pointer still owes. Call this before a jump to code that another Pointers wrote.
    void settle();

    /// Steps down a line and calls @next_row if need be.
    void down();

    /// The same, but ends with RET, and pushes nothing on the stack.
    void downAndReturn();

private:
    void startDown();

    const Addressing& addressing_;
    AsmText& out_;
    bool slotFollows_;
    int lag_ = 0; ///< Bytes that E is behind in a ring.
};

constexpr auto kSaveByte = R"(
    ld a,(hl)
    ld (de),a)";
constexpr auto kRestoreByte = R"(
    ld a,(de)
    ld (hl),a)";
/// Takes D from either page of a buffer that has two to the other.
constexpr auto kOtherPage = R"(
    ld a,@both_pages
    sub d
    ld d,a)";

/// Adding more than this to a register is quicker through A than with INC or DEC.
constexpr int kLongestCount = 3;

/// Code that adds a constant to an 8-bit register.
[[nodiscard]] QString addition(char name, int amount);

/// Writes code that returns unless A is less than `limit`. `reason` becomes its comment.
void addReturnUnlessBelow(AsmText& out, int limit, const QString& reason);

/// Writes code that multiplies A by a constant, modulo 256. It may change the register `spare`.
void multiplyA(AsmText& out, int factor, char spare);

} // namespace filma::routines
