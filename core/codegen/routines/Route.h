#pragma once

#include "core/codegen/routines/Pointers.h"
#include "core/codegen/routines/Registers.h"

#include <QPoint>

namespace filma::routines {

/// What compiled code knows of the screen address at which it starts. The more it knows, the quicker it gets about,
/// and the more versions of it are needed.
struct Alignment {
    int lines = 1; ///< 1, 2, 4 or 8: the line is known modulo this,
    int line = 0;  ///< and is this.
    /// 1, 2 or 4: the column is known modulo this. A CPC's lines start at multiples of 16, so only a step onto a
    /// multiple of this can change page, and INC L will do for the others.
    int columns = 1;
    int column = 0;
};

/// A byte's place, in terms that do not depend on where the code starts.
///
/// Bytes in one band are a fixed distance apart. Between one band and the next the screen may start a new row of
/// characters, so code visits the bands in order, with a test between them. A band is `Alignment::lines` lines, and
/// on the CPC also every line a multiple of eight below those, which makes seven tests the most that any sprite needs.
struct Stop {
    int band = 0;
    int row = 0;      ///< Eights of lines, within the band.
    int scanline = 0; ///< Within the band and the row.
    int column = 0;
    bool usesBuffer = false;
};

/// The quickest code to take HL from stop to stop.
class Route {
public:
    Route(const Addressing& addressing, Alignment alignment);

    /// For a byte counted from the start, which must not be above it.
    [[nodiscard]] Stop stopAt(QPoint byte) const;

    /// The first line of a band, counted from the start.
    [[nodiscard]] int firstLineOf(int band) const { return band * alignment_.lines - alignment_.line; }

    /// Roughly, in half microseconds. `to` is in the same band or the next.
    [[nodiscard]] int time(const Stop& from, const Stop& to) const;

    /// Writes that code. It calls a subroutine only if `stackIsFree`.
    void travel(Draft& draft, const Stop& from, const Stop& to, bool stackIsFree);

    /// Brings DE to the slot for the stop that HL has reached.
    void followWithBuffer(Draft& draft);

private:
    [[nodiscard]] int linesBetween(const Stop& from, const Stop& to) const;
    [[nodiscard]] int timeAcross(int from, int to) const;
    [[nodiscard]] int timeDown(const Stop& from, const Stop& to) const;
    [[nodiscard]] int timeToTurnPages(int pages) const;
    [[nodiscard]] int timeInSteps(const Stop& from, const Stop& to) const;
    [[nodiscard]] int pageEndsBetween(int from, int to) const;
    void stepAcross(Draft& draft, int from, int to) const;
    void stepDown(Draft& draft, const Stop& from, const Stop& to) const;
    void testForNewRow(Draft& draft, bool aHoldsH, bool stackIsFree) const;
    void followWithPage(Draft& draft);

    const Addressing& addressing_;
    Alignment alignment_;
    const ScreenMap& map_;
    bool interlaced_; ///< Whether a band takes in the lines eight apart.
    bool pagesKnown_; ///< Whether each stop's page of the buffer is known, which is that of its scanline.
    int scanline_ = 0;
    int pageLag_ = 0;
    bool slotFollows_ = false;
};

struct Search {
    int effort = 0; ///< Tries for each stop.
    unsigned seed = 0;
};

/// Puts stops in an order that is quick to travel, by simulated annealing. The first stop is the start, and no band
/// may be missing. Returns their indices.
[[nodiscard]] std::vector<int> quickOrder(const Route& route, std::span<const Stop> stops, Search search);

} // namespace filma::routines
