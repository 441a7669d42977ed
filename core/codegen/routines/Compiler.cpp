#include "core/codegen/routines/Compiler.h"

#include "core/z80/Assembler.h"

#include <bit>
#include <set>

namespace filma::routines {
namespace {

using enum Draft::Effect;

/// No run of bytes is this long, so asking for such runs turns PUSH off.
constexpr int kNoPushes = 1000;

/// A place where HL stops. It does one job there, or writes the run of opaque bytes to its left with PUSH, or does
/// nothing and only passes through.
struct Visit {
    QPoint at;
    const Job* job = nullptr;
    std::span<const Job> run;
};

bool isPlainStore(const Job& job)
{
    return !job.saves && job.write && job.write->isOpaque();
}

/// The first visit is the start. Each job gets a visit, but a run of at least `shortestRun` opaque bytes shares one.
std::vector<Visit> visitsFor(std::span<const Job> jobs, int shortestRun)
{
    std::vector<Visit> visits(1);
    while (!jobs.empty()) {
        const Job& first = jobs[0];
        int run = 0;
        while (run < std::ssize(jobs) && isPlainStore(jobs[run]) && jobs[run].line == first.line
               && jobs[run].column == first.column + run)
            ++run;
        run -= run % 2;
        if (run >= shortestRun)
            visits.push_back({.at = {first.column + run, first.line}, .run = jobs.first(run)});
        else
            visits.push_back({.at = {first.column, first.line}, .job = &first});
        jobs = jobs.subspan(run >= shortestRun ? run : 1);
    }
    return visits;
}

void draftJob(Draft& draft, Route& route, const Job& job)
{
    const bool fromBuffer = job.readsBuffer;
    if (job.usesBuffer())
        route.followWithBuffer(draft);
    if (job.saves)
        draft.add(kSaveByte, ChangesA);
    if (!job.write)
        return;

    const auto [keep, graphic] = *job.write;
    const Byte cleared = ~(keep | graphic);
    if (keep == 0) {
        draft.addWithByte("ld (hl),%1", graphic);
    } else if (!job.saves && !fromBuffer && std::has_single_bit(Byte(~keep))) {
        draft.add(QString(graphic ? "set %1,(hl)" : "res %1,(hl)").arg(std::countr_one(keep)));
    } else {
        if (!job.saves)
            draft.add(fromBuffer ? "ld a,(de)" : "ld a,(hl)", ChangesA);
        if (cleared)
            draft.addWithByte("and %1", keep, ChangesA);
        if (graphic)
            draft.addWithByte("or %1", graphic, ChangesA);
        draft.add("ld (hl),a");
    }
}

void draftRun(Draft& draft, std::span<const Job> run)
{
    draft.add("ld sp,hl");
    for (; !run.empty(); run = run.first(run.size() - 2))
        draft.addWithWord("push %1", run.back().write->graphic << 8 | run[run.size() - 2].write->graphic);
}

/// The code for the addresses of one alignment.
struct Version {
    AsmText code;
    int time = std::numeric_limits<int>::max();
    int shortestRun = kNoPushes;
};

Version writeVersion(const QString& name, const Addressing& addressing, Alignment alignment, const Jobs& jobs,
                     int shortestRun, Search search)
{
    Route route(addressing, alignment);
    std::vector<Visit> visits = visitsFor(jobs, shortestRun);
    std::vector<Stop> stops;
    std::set<int> bands;
    for (const Visit& visit : visits) {
        Stop& stop = stops.emplace_back(route.stopAt(visit.at));
        stop.usesBuffer = visit.job && visit.job->usesBuffer();
        bands.insert(stop.band);
    }
    // HL cannot skip a band, so an empty one gets a stop with nothing to do.
    for (int band = 0; band < *bands.rbegin(); ++band)
        if (!bands.contains(band))
            stops.push_back(route.stopAt(visits.emplace_back(Visit{{0, route.firstLineOf(band)}}).at));

    const bool pushes = std::ranges::any_of(visits, [](const Visit& visit) { return !visit.run.empty(); });
    // With a buffer DE is taken, which leaves A, B and C for constants.
    Draft draft(addressing.buffer.pages > 0 ? 3 : 5);
    if (pushes)
        draft.add(QString(R"(
            di
            ld (%1_end+1),sp)")
                      .arg(name));
    int here = 0;
    for (const int next : quickOrder(route, stops, search)) {
        route.travel(draft, stops[std::exchange(here, next)], stops[next], !pushes);
        if (visits[next].job)
            draftJob(draft, route, *visits[next].job);
        else if (!visits[next].run.empty())
            draftRun(draft, visits[next].run);
    }
    if (pushes)
        draft.add(QString(R"(
            %1_end:
            ld sp,0                 ; the caller's stack)")
                      .arg(name));
    draft.add(R"(
        ei
        ret)");
    Version version{.shortestRun = shortestRun};
    version.time = draft.finish(version.code);
    return version;
}

/// Tests one more bit of the screen address at each fork, until as much is known as in `wanted`.
void forkByAddress(AsmText& out, const QString& name, const Machine& machine, Alignment known, Alignment wanted,
                   const std::function<void(Alignment)>& write)
{
    Alignment clear = known;
    Alignment set = known;
    if (known.lines < wanted.lines) {
        clear.lines = set.lines *= 2;
        set.line += known.lines;
        out.add("bit %1,h", std::countr_zero(unsigned(known.lines)) + machine.screenMap.lineBit());
    } else if (known.columns < wanted.columns) {
        clear.columns = set.columns *= 2;
        set.column += known.columns;
        out.add("bit %1,l", std::countr_zero(unsigned(known.columns)));
    } else {
        write(known);
        return;
    }
    out.add("jp nz," + name + '1');
    forkByAddress(out, name + '0', machine, clear, wanted, write);
    out.add(name + "1:");
    forkByAddress(out, name + '1', machine, set, wanted, write);
}

/// Chooses which bits of the address get versions of their own, when there is memory for this many versions.
Alignment alignmentFor(const Machine& machine, const Jobs& jobs, int versions)
{
    const int steps =
        jobs.empty() || !machine.screenMap.linesCrossPages() ? 0 : std::ranges::max(jobs, {}, &Job::column).column;
    Alignment wanted;
    // Each bit doubles the versions. Bits of the line and of the column are taken in the order of what they gain.
    for (const bool byLine : {true, false, true, true, false}) {
        if (2 * wanted.lines * wanted.columns > versions)
            break;
        if (byLine)
            wanted.lines *= 2;
        else if (steps > wanted.columns)
            wanted.columns *= 2;
    }
    return wanted;
}

/// Estimates the bytes of a job's code, with the step that leads to it.
int likelySize(const Job& job)
{
    static const int step = assembledSize(" inc l");
    static const int findSlot = assembledSize(" ld e,l");
    static const int save = findSlot + assembledSize(kSaveByte);
    static const int restore = findSlot + assembledSize(kRestoreByte);
    static const int store = assembledSize(" ld (hl),0");
    static const int mask = assembledSize(R"(
        ld a,(hl)
        and 0
        or b
        ld (hl),a)");
    const int write = !job.write ? 0 : job.write->isOpaque() ? store : job.write->isBlank() ? restore : mask;
    return step + (job.saves ? save : 0) + write;
}

} // namespace

Jobs jobsIn(QRect area, const std::function<Job(QPoint)>& jobAt)
{
    Jobs jobs;
    for (int line = 0; line < area.height(); ++line) {
        for (int column = 0; column < area.width(); ++column) {
            Job job = jobAt(area.topLeft() + QPoint(column, line));
            job.column = column;
            job.line = line;
            if (job.saves || job.write)
                jobs.push_back(job);
        }
    }
    return jobs;
}

QString JobLists::add(const Jobs& jobs, const QString& label)
{
    const auto [entry, added] = labels_.try_emplace(jobs, label);
    if (!added)
        return entry->second;
    constexpr int kRecent = 16;
    constexpr int kOverhead = 30; // An allowance for the start, the end and the tests for a new row.
    size_ += kOverhead;
    std::array<int, 256> lastStored{};
    lastStored.fill(-kRecent);
    for (int i = 0; i < std::ssize(jobs); ++i) {
        const Job& job = jobs[i];
        size_ += likelySize(job);
        bufferJobs_ += job.usesBuffer();
        // One PUSH stores two bytes, but only values that come again soon can be in a register already.
        leastHalfBytes_ += !isPlainStore(job)                                               ? 6
                           : i - std::exchange(lastStored[job.write->graphic], i) < kRecent ? 1
                                                                                            : 3;
    }
    return label;
}

int JobLists::versionsWithin(const Addressing& addressing, int generous, int safe) const
{
    // Beyond these numbers of versions, doubling the code would make it only about 1% quicker.
    const int mostVersions = !addressing.machine.screenMap.linesCrossPages() && addressing.buffer.pages > 0 ? 4
                             : size_ < 400                                                                  ? 32
                                                                                                            : 16;
    int versions = 1;
    while (versions < mostVersions && 2 * size_ * versions <= (versions == 1 ? safe : generous))
        versions *= 2;
    return versions;
}

Compiler JobLists::compiler(const Addressing& addressing, int versions, int phases) const
{
    constexpr qint64 kTriesAPhase = 120'000;
    constexpr int kMostPhases = 6; // Longer searches gain little, and hold up the refusal of what does not fit.
    constexpr qint64 kMostEffort = 400;
    const qint64 roughJobs = 1 + size_ / 4 * (versions + 2);
    return {addressing, versions, int(std::min(kMostEffort, kTriesAPhase * std::min(phases, kMostPhases) / roughJobs))};
}

Compiler::Compiler(const Addressing& addressing, int versions, int effort)
    : addressing_(addressing)
    , versions_(versions)
    , effort_(effort)
{
}

void Compiler::compile(AsmText& out, const QString& name, const Jobs& jobs) const
{
    // Whether PUSH is quicker depends on the drawing, so both ways are tried. PUSH needs DI, so it is used only on
    // a machine whose interrupts wait.
    const bool interruptsWait = addressing_.machine.platform().timing.interruptWait == 0;
    std::vector<int> runs{kNoPushes};
    for (const int run : {6, 4})
        if (interruptsWait && visitsFor(jobs, run).size() < visitsFor(jobs, runs.back()).size())
            runs.push_back(run);

    const Alignment wanted = alignmentFor(addressing_.machine, jobs, versions_);
    std::vector<Version> versions(wanted.lines * wanted.columns);
    Search search{effort_};
    const auto improve = [&](int index, int run) {
        const Alignment alignment{wanted.lines, index % wanted.lines, wanted.columns, index / wanted.lines};
        ++search.seed;
        Version version = writeVersion(name + '_' + QString::number(index), addressing_, alignment, jobs, run, search);
        if (version.time < versions[index].time)
            versions[index] = std::move(version);
    };
    // Each use of PUSH is tried on the last version, which is the worst aligned. The others use the one that wins.
    const int last = int(versions.size()) - 1;
    for (const int run : runs)
        improve(last, run);
    for (int index = 0; index < last; ++index)
        improve(index, versions[last].shortestRun);
    // A game has to allow for the slowest version, so that one gets the rest of the search.
    const int retries = versions.size() > 2 ? int(versions.size()) / 2 : 0;
    for (int retry = 0; retry < retries; ++retry) {
        const auto slowest = std::ranges::max_element(versions, {}, &Version::time);
        improve(int(slowest - versions.begin()), runs[retry % runs.size()]);
    }

    forkByAddress(out, name + "_v", addressing_.machine, {}, wanted, [&](Alignment alignment) {
        if (wanted.lines > 1)
            out.add("; For line %1 of every %2.", alignment.line, alignment.lines);
        if (wanted.columns > 1)
            out.add("; For column %1 of every %2.", alignment.column, alignment.columns);
        out.add(versions[alignment.column * wanted.lines + alignment.line].code);
    });
}

} // namespace filma::routines
