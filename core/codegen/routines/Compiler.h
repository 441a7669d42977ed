#pragma once

#include "core/codegen/routines/Poses.h"
#include "core/codegen/routines/Route.h"

/// Compiled code has no loops and no data: each byte of the sprite has instructions of its own.
/// A generator lists what must happen to each byte, as jobs. The Compiler puts the jobs in a quick order (Route.h),
/// chooses registers for their constants (Registers.h), and writes the code.
namespace filma::routines {

/// Something to do to one byte of the screen.
struct Job {
    int column = 0;
    int line = 0;
    bool saves = false;              ///< Copies the byte to the buffer first.
    std::optional<SpriteByte> write; ///< What to draw, if anything.
    bool readsBuffer = false;        ///< Takes the scenery from the buffer, as the screen has lost it.

    [[nodiscard]] bool usesBuffer() const { return saves || readsBuffer; }
    auto operator<=>(const Job&) const = default;
};

/// Jobs are sorted by line and then by column. No line or column is negative.
using Jobs = std::vector<Job>;

/// Asks `jobAt` about each byte of `area`, and keeps the jobs that do something. They count from the area's corner.
[[nodiscard]] Jobs jobsIn(QRect area, const std::function<Job(QPoint)>& jobAt);

/// Turns jobs into straight-line code.
class Compiler {
public:
    /// Code is quicker if it is written for only some screen addresses, so each list of jobs gets up to `versions`
    /// versions. `effort` is how many changes of order the search tries for each job.
    Compiler(const Addressing& addressing, int versions, int effort);

    /// Writes a subroutine that starts with HL, and DE if there is a buffer, at column 0 of line 0. It ends with
    /// interrupts enabled. `name` starts its labels.
    void compile(AsmText& out, const QString& name, const Jobs& jobs) const;

private:
    const Addressing& addressing_;
    int versions_;
    int effort_;
};

/// All the lists of jobs in a routine. Equal lists share their code, and the total size is known before any is written.
class JobLists {
public:
    /// Returns the label of an equal list that was added before. If there is none, adds this list under `label`.
    QString add(const Jobs& jobs, const QString& label);

    /// An estimate of the bytes in one version of all the code.
    [[nodiscard]] qint64 size() const { return size_; }

    /// A size that the code cannot be smaller than.
    [[nodiscard]] qint64 leastSize() const { return leastHalfBytes_ / 2; }

    /// An estimate of what a ring adds to that, since its slots take more code to find than a shadow's.
    [[nodiscard]] qint64 sizeForRing() const { return 2 * bufferJobs_; }

    /// How many versions fit in `generous` bytes. The second gains the most, so it may take up to `safe` bytes.
    [[nodiscard]] int versionsWithin(const Addressing& addressing, int generous, int safe) const;

    /// Makes a compiler that searches for about the same time for each phase.
    [[nodiscard]] Compiler compiler(const Addressing& addressing, int versions, int phases) const;

private:
    std::map<Jobs, QString> labels_;
    qint64 size_ = 0;
    qint64 leastHalfBytes_ = 0;
    qint64 bufferJobs_ = 0;
};

} // namespace filma::routines
