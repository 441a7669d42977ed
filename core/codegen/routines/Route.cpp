#include "core/codegen/routines/Route.h"

#include <bit>

namespace filma::routines {
namespace {

using enum Draft::Effect;

constexpr int kPageBytes = 256;

void draftAddition(Draft& draft, char name, int amount)
{
    if (amount != 0)
        draft.add(addition(name, amount), std::abs(amount) > kLongestCount ? ChangesA : KeepsA);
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

int Route::ringBytesBetween(const Stop& from, const Stop& to) const
{
    return (linesBetween(from, to) + 8 * (to.row - from.row)) * addressing_.buffer.pitch + to.column - from.column;
}

int Route::timeToFindSlot(const Stop& from, const Stop& to) const
{
    return addressing_.buffer.isRing() ? timeToAdd(ringBytesBetween(from, to))
                                       : to.column != from.column || to.row != from.row;
}

int Route::pageEndsBetween(int from, int to) const
{
    const int bits = std::countr_zero(unsigned(alignment_.columns));
    return map_.linesCrossPages() ? std::abs(((alignment_.column + to) >> bits) - ((alignment_.column + from) >> bits))
                                  : 0;
}

int Route::timeToAdd(int amount) const
{
    return std::min(std::abs(amount) * times_.copyRegister, times_.addThroughA);
}

int Route::timeAcross(int from, int to) const
{
    const int ends = pageEndsBetween(from, to);
    return ends == 0 ? timeToAdd(to - from)
                     : (std::abs(to - from) - ends) * times_.copyRegister + ends * times_.stepPair;
}

int Route::timeDown(const Stop& from, const Stop& to) const
{
    if (map_.lineBytes == kPageBytes)
        return timeToAdd(linesBetween(from, to));
    const int bits = from.scanline ^ to.scanline;
    return from.band != to.band || (bits & (bits - 1)) != 0 ? times_.addThroughA : bits != 0 ? times_.changeBit : 0;
}

int Route::timeToTurnPages(int pages) const
{
    return !addressing_.buffer.isShadow()
               ? 0
               : std::min(std::abs(pages), pagesKnown_ ? times_.loadByte : times_.addThroughA);
}

int Route::timeInSteps(const Stop& from, const Stop& to) const
{
    // The distance to the next row is often in BC already, so only a part of loading it is counted.
    const int rowTime = times_.addPair + times_.copyRegister;
    return std::abs(to.row - from.row) * rowTime + timeAcross(from.column, to.column) + timeDown(from, to);
}

int Route::time(const Stop& from, const Stop& to) const
{
    const int steps = timeInSteps(from, to);
    const int pages = timeToTurnPages(linesBetween(from, to));
    const int slot = (from.usesBuffer + to.usesBuffer) * timeToFindSlot(from, to);
    return 2 * ((map_.hasEvenRows() ? std::min(steps, leapTime_) : steps) + pages) + slot;
}

void Route::travel(Draft& draft, const Stop& from, const Stop& to, bool stackIsFree)
{
    const bool newBand = to.band != from.band;
    pageLag_ += linesBetween(from, to);
    ringLag_ += ringBytesBetween(from, to);
    scanline_ = to.scanline;
    slotFollows_ = slotFollows_ && to.row == from.row && to.column == from.column;
    if (newBand && addressing_.buffer.isShadow())
        followWithPage(draft);

    const bool leaps = map_.hasEvenRows() && timeInSteps(from, to) >= leapTime_;
    if (leaps) {
        draft.addWithWord("add hl,%1", linesBetween(from, to) * map_.lineBytes + (to.row - from.row) * map_.rowBytes
                                           + to.column - from.column);
    } else {
        if (to.row != from.row)
            draft.addWithWord("add hl,%1", (to.row - from.row) * map_.rowBytes);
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
    for (const int step = to > from ? 1 : -1; from != to; from += step)
        draft.add(QString(step > 0 ? "inc " : "dec ") + (pageEndsBetween(from, from + step) == 0 ? "l" : "hl"));
}

void Route::stepDown(Draft& draft, const Stop& from, const Stop& to) const
{
    const int time = timeDown(from, to);
    if (map_.lineBytes == kPageBytes) {
        draftAddition(draft, 'h', linesBetween(from, to));
    } else if (time == times_.addThroughA) {
        draft.addWithByte(R"(
            ld a,h
            add a,%1
            ld h,a)",
                          map_.lineBytes / kPageBytes * linesBetween(from, to), ChangesA);
    } else if (time > 0) {
        const int bit = map_.lineBit() + std::countr_zero(unsigned(from.scanline ^ to.scanline));
        draft.add(QString(to.scanline > from.scanline ? "set %1,h" : "res %1,h").arg(bit));
    }
}

void Route::testForNewRow(Draft& draft, bool aHoldsH, bool stackIsFree) const
{
    // A routine with a buffer knows where the screen is. If that is the top of memory, a new row sets the carry.
    const bool byCarry =
        addressing_.machine.screenAddress + 8 * map_.lineBytes == kMemoryBytes && addressing_.buffer.pages > 0;
    if (!byCarry && !aHoldsH)
        draft.add("ld a,h", ChangesA);
    if (!byCarry)
        draft.addWithByte("and %1", (8 - alignment_.lines) << map_.lineBit(), ChangesA);
    if (stackIsFree)
        draft.add(byCarry ? "call c,@next_row" : "call z,@next_row", ChangesA);
    else
        draft.addUnless(byCarry ? "nc" : "nz", addressing_.nextRow(true));
}

void Route::followWithPage(Draft& draft)
{
    const int pages = std::exchange(pageLag_, 0);
    if (addressing_.buffer.pages == 2 && pages % 2 != 0)
        draft.add(kOtherPage, ChangesA);
    else if (pagesKnown_ && timeToTurnPages(pages) == times_.loadByte)
        draft.add("ld d,@page+" + QString::number(scanline_));
    else if (addressing_.buffer.isShadow())
        draftAddition(draft, 'd', pages);
}

void Route::followWithBuffer(Draft& draft)
{
    followWithPage(draft);
    if (addressing_.buffer.isRing())
        draftAddition(draft, 'e', qint8(std::exchange(ringLag_, 0)));
    else if (!std::exchange(slotFollows_, true))
        draft.add("ld e,l");
}

} // namespace filma::routines
