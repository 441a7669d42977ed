#include "core/codegen/routines/Route.h"

#include <bit>

namespace filma::routines {
namespace {

constexpr int kPageBytes = 256;
constexpr int kLoadTime = 2;     ///< LD r,n
constexpr int kThroughATime = 4; ///< LD A,r : ADD A,n : LD r,A
constexpr int kLeapTime = 6;     ///< LD BC,nn : ADD HL,BC
constexpr int kRowLeapTime = 4;  ///< The same by one row, which is often in BC already.

int timeToAdd(int amount)
{
    return std::min(std::abs(amount), kThroughATime);
}

void draftAddition(Draft& draft, char name, int amount)
{
    if (amount != 0)
        draft.add(addition(name, amount), timeToAdd(amount), std::abs(amount) > kLongestCount);
}

} // namespace

Route::Route(const Addressing& addressing, Alignment alignment)
    : addressing_(addressing)
    , alignment_(alignment)
    , map_(addressing.machine.screenMap)
    , interlaced_(map_.hasEvenRows() && addressing.buffer.pages <= 8)
    , pagesKnown_(interlaced_ && alignment.lines == 8)
    , scanline_(alignment.line)
{
}

Stop Route::stopAt(QPoint byte) const
{
    const int line = byte.y() + alignment_.line;
    return {.band = (interlaced_ ? line % 8 : line) / alignment_.lines,
            .row = interlaced_ ? line / 8 : 0,
            .scanline = line % alignment_.lines,
            .column = byte.x()};
}

int Route::linesBetween(const Stop& from, const Stop& to) const
{
    return (to.band - from.band) * alignment_.lines + to.scanline - from.scanline;
}

int Route::pageEndsBetween(int from, int to) const
{
    const int bits = std::countr_zero(unsigned(alignment_.columns));
    return map_.linesCrossPages() ? std::abs(((alignment_.column + to) >> bits) - ((alignment_.column + from) >> bits))
                                  : 0;
}

int Route::timeAcross(int from, int to) const
{
    const int ends = pageEndsBetween(from, to);
    return ends == 0 ? timeToAdd(to - from) : std::abs(to - from) + ends;
}

int Route::timeDown(const Stop& from, const Stop& to) const
{
    if (map_.lineBytes == kPageBytes)
        return timeToAdd(linesBetween(from, to));
    const int bits = from.scanline ^ to.scanline;
    return from.band != to.band || (bits & (bits - 1)) != 0 ? kThroughATime : bits != 0 ? 2 : 0;
}

int Route::timeToTurnPages(int pages) const
{
    return !addressing_.buffer.isShadow() ? 0 : std::min(std::abs(pages), pagesKnown_ ? kLoadTime : kThroughATime);
}

int Route::timeInSteps(const Stop& from, const Stop& to) const
{
    return std::abs(to.row - from.row) * kRowLeapTime + timeAcross(from.column, to.column) + timeDown(from, to);
}

int Route::time(const Stop& from, const Stop& to) const
{
    const int steps = timeInSteps(from, to);
    const int pages = timeToTurnPages(linesBetween(from, to));
    const int slot = to.column != from.column || to.row != from.row ? from.usesBuffer + to.usesBuffer : 0;
    return 2 * ((map_.hasEvenRows() ? std::min(steps, kLeapTime) : steps) + pages) + slot;
}

void Route::travel(Draft& draft, const Stop& from, const Stop& to, bool stackIsFree)
{
    const bool newBand = to.band != from.band;
    pageLag_ += linesBetween(from, to);
    scanline_ = to.scanline;
    slotFollows_ = slotFollows_ && to.row == from.row && to.column == from.column;
    if (newBand)
        followWithPage(draft);

    const bool leaps = map_.hasEvenRows() && timeInSteps(from, to) >= kLeapTime;
    if (leaps) {
        draft.addWithWord(
            "add hl,%1",
            linesBetween(from, to) * map_.lineBytes + (to.row - from.row) * map_.rowBytes + to.column - from.column, 3);
    } else {
        if (to.row != from.row)
            draft.addWithWord("add hl,%1", (to.row - from.row) * map_.rowBytes, 3);
        stepAcross(draft, from.column, to.column);
        stepDown(draft, from, to);
    }
    if (newBand)
        testForNewRow(draft, map_.lineBytes != kPageBytes && !leaps, stackIsFree);
}

void Route::stepAcross(Draft& draft, int from, int to) const
{
    if (pageEndsBetween(from, to) == 0) {
        draftAddition(draft, 'l', to - from);
        return;
    }
    for (const int step = to > from ? 1 : -1; from != to; from += step) {
        const int time = timeAcross(from, from + step);
        draft.add(QString(step > 0 ? "inc " : "dec ") + (time == 1 ? "l" : "hl"), time);
    }
}

void Route::stepDown(Draft& draft, const Stop& from, const Stop& to) const
{
    const int time = timeDown(from, to);
    if (map_.lineBytes == kPageBytes) {
        draftAddition(draft, 'h', linesBetween(from, to));
    } else if (time == kThroughATime) {
        draft.addWithByte("ld a,h | add a,%1 | ld h,a", map_.lineBytes / kPageBytes * linesBetween(from, to), 3, true);
    } else if (time > 0) {
        const int bit = map_.lineBit() + std::countr_zero(unsigned(from.scanline ^ to.scanline));
        draft.add(QString(to.scanline > from.scanline ? "set %1,h" : "res %1,h").arg(bit), time);
    }
}

void Route::testForNewRow(Draft& draft, bool aHoldsH, bool stackIsFree) const
{
    // A routine with a buffer knows where the screen is. If that is the top of memory, a new row sets the carry.
    const bool byCarry =
        addressing_.machine.screenAddress + 8 * map_.lineBytes == kMemoryBytes && addressing_.buffer.isShadow();
    if (!byCarry && !aHoldsH)
        draft.add("ld a,h", 1, true);
    if (!byCarry)
        draft.addWithByte("and %1", (8 - alignment_.lines) << map_.lineBit(), 1, true);
    if (stackIsFree) {
        draft.add(byCarry ? "call c,@next_row" : "call z,@next_row", 3, true);
        return;
    }
    Listing fix;
    fix.add(addressing_.nextRow());
    draft.add(QString("jr %1,$+%2 |").arg(byCarry ? "nc" : "nz").arg(2 + fix.size()) + addressing_.nextRow(), 3, true);
}

void Route::followWithPage(Draft& draft)
{
    const int pages = std::exchange(pageLag_, 0);
    if (pagesKnown_ && timeToTurnPages(pages) == kLoadTime)
        draft.add("ld d,@page+" + QString::number(scanline_), kLoadTime);
    else if (addressing_.buffer.isShadow())
        draftAddition(draft, 'd', pages);
}

void Route::followWithBuffer(Draft& draft)
{
    followWithPage(draft);
    if (!std::exchange(slotFollows_, true))
        draft.add("ld e,l", 1);
}

} // namespace filma::routines
