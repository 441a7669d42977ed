#pragma once

#include <QString>

#include <bit>

/// Where a machine keeps each line of its screen, and the Z80 code that finds its way among them.
/// The routine generators know a screen only through this, so machines with the same screen share one map.
/// A page is the 256 bytes whose addresses have the same high byte. A row is the eight lines of a character.
namespace filma {

/// The places where all of a sprite is on the screen.
struct SpriteLimits {
    int lastLine = 0;          ///< The lowest line that it can start on.
    QString columns;           ///< The operand that says how many columns it can start in: a number or a register.
    QString findColumns;       ///< Code that sets that register from the copy in C. It may change A and E.
    bool mayUseTables = false; ///< Whether a check of these limits may spend kTableBytes to be quicker.

    static constexpr int kTableBytes = 768;
};

struct ScreenMap {
    int lineBytes;            ///< From a line to the next one in its row.
    int rowBytes;             ///< From a row to the next one in its block of eight rows.
    int blockBytes;           ///< From a block to the next.
    int attributesOffset = 0; ///< Where the attributes start, counted from the screen's address. 0 if it has none.
    bool inAnyBank = false;   ///< Whether a program can move the screen to any 16 KB of memory.

    // The code is written as the generators write theirs: see core/codegen/routines/AsmText.h.
    const char* findByte;      ///< Points HL at the byte in column H of line L. It may change A and BC.
    const char* findAttribute; ///< Points HL at the attribute in column D of row E, and leaves its high byte in A.
    const char* nextLine;      ///< Steps HL down a line, which is right unless that leaves the row.
    const char* ifNewRow;      ///< The condition that holds if it has left the row.
    const char* ifSameRow;     ///< The opposite condition.
    const char* nextRow;       ///< Puts HL right after it has left the row.

    /// Code that returns unless the screen address in HL is within the limits. It keeps HL, and the copy in C.
    /// If the screen can be in any bank, the code then jumps to @draw_unchecked with the copy in A. If not, it runs on
    /// with the line in A.
    QString (*checkAddress)(const SpriteLimits& limits);

    [[nodiscard]] int lineOffset(int y) const { return y % 8 * lineBytes + y / 8 % 8 * rowBytes + y / 64 * blockBytes; }

    /// The lowest of the three bits of H that count the lines of a row.
    [[nodiscard]] int lineBit() const { return std::countr_zero(unsigned(lineBytes / 256)); }

    /// If so, a step across may change H as well as L.
    [[nodiscard]] bool linesCrossPages() const { return 256 % rowBytes != 0; }

    /// If so, one addition to HL steps down a row from anywhere.
    [[nodiscard]] bool hasEvenRows() const { return blockBytes == 8 * rowBytes; }
};

extern const ScreenMap kCpcScreen;
extern const ScreenMap kSpectrumScreen;

} // namespace filma
