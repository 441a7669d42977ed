#pragma once

#include "core/codegen/routines/InstructionTimes.h"
#include "core/codegen/routines/Pointers.h"
#include "core/codegen/routines/Registers.h"

#include <QPoint>

/// Compiled code may visit the bytes of a sprite in any order, and much of its time goes on moving HL between them.
/// Route knows the quickest code from one byte to another, and what that costs. quickOrder() uses those costs to search
/// for a good order.
namespace filma::routines {

/// What compiled code knows of the screen address at which it starts. The more it knows, the quicker it moves HL,
/// and the more versions of it are needed.
struct Alignment {
    /// The code starts on a line whose remainder, divided by `lines`, is `line`. `lines` is 1, 2, 4 or 8.
    int lines = 1;
    int line = 0;
    /// The same for the column, with 1, 2 or 4. A page can only start at a multiple of `columns`, so the other steps
    /// across can use INC L, which is quicker than INC HL.
    int columns = 1;
    int column = 0;
};

/// A byte's place, in terms that do not depend on where the code starts.
///
/// Bytes in one band are a fixed distance apart. Between one band and the next the screen may start a new row of
/// characters, so code visits the bands in order, with a test between them. A band is `Alignment::lines` lines, and
/// where rows are evenly spaced, also the same lines of every row below. Then no sprite needs more than seven tests.
struct Stop {
    int band = 0;
    int row = 0;      ///< How many rows of eight lines it is below the top of its band.
    int scanline = 0; ///< Its line within that row of the band.
    int column = 0;
    bool usesBuffer = false;
};

/// The quickest code to take HL from stop to stop.
class Route {
public:
    /// The buffer must be a shadow, or a ring of at most kMostRingPages, if there is one.
    Route(const Addressing& addressing, Alignment alignment);

    static constexpr int kMostRingPages = 2;

    /// The stop for a byte, which is counted from where the code starts and must not be above that.
    [[nodiscard]] Stop stopAt(QPoint byte) const;

    /// The first line of a band, counted from the start.
    [[nodiscard]] int firstLineOf(int band) const { return band * alignment_.lines - alignment_.line; }

    /// Estimates the time from one stop to another, in half microseconds. `to` is in the same band or the next.
    [[nodiscard]] int time(const Stop& from, const Stop& to) const;

    /// Writes the code for that step. It calls a subroutine only if `stackIsFree`, and otherwise may change SP.
    void travel(Draft& draft, const Stop& from, const Stop& to, bool stackIsFree);

    /// Brings DE to the slot for the stop that HL has reached.
    void followWithBuffer(Draft& draft);

private:
    [[nodiscard]] int linesBetween(const Stop& from, const Stop& to) const;
    [[nodiscard]] int ringBytesBetween(const Stop& from, const Stop& to) const;
    [[nodiscard]] int timeToFindSlot(const Stop& from, const Stop& to) const;
    [[nodiscard]] int timeToAdd(int amount) const;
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
    CommonTimes times_ = commonTimes();
    int leapTime_ = times_.loadWord + times_.addPair; ///< A leap reaches any stop with one 16-bit addition.
    bool interlaced_;                                 ///< Whether a band takes in the lines eight apart.
    bool pagesKnown_; ///< Whether each stop's page of the buffer is known, which is that of its scanline.
    int scanline_ = 0;
    int pageLag_ = 0;
    int ringLag_ = 0;          ///< Bytes that E is behind in a ring.
    bool slotFollows_ = false; ///< Whether E is right in a shadow.
};

struct Search {
    int effort = 0; ///< How many changes to try for each stop.
    unsigned seed = 0;
};

/// Puts stops in an order that is quick to travel, by simulated annealing. The first stop is the start, and no band
/// may be missing. Returns their indices.
[[nodiscard]] std::vector<int> quickOrder(const Route& route, std::span<const Stop> stops, Search search);

} // namespace filma::routines
