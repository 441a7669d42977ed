#include "core/codegen/routines/CopySwitch.h"
#include "core/codegen/routines/Generators.h"
#include "core/codegen/routines/SaveUnderMove.h"
#include "core/codegen/routines/Transitions.h"

#include <QSet>

#include <ranges>

namespace filma::routines {
namespace {

constexpr auto kThenRedraw = R"(
    ld bc,@redraw
    push bc                 ; where this returns to)";

struct PlannedMove {
    Transition transition;
    Jobs jobs;
    QString label;
};

/// Moves that are to be compiled.
struct MovePlan {
    QList<PlannedMove> moves;
    JobLists lists;
    /// If this is set, each move only restores and saves the edges of its step, and this code then draws the copy.
    /// That is slower, but its size grows with steps plus copies, not with steps times copies.
    std::optional<CopySwitch> redraw;

    void add(const Transition& transition, const Jobs& jobs)
    {
        moves.append({transition, jobs, lists.add(jobs, "@step" + QString::number(moves.size()))});
    }
};

/// Plans each transition as one pass over the sprite. Gives up if that would take more than `limit` bytes.
std::optional<MovePlan> planWholeMoves(const QList<Transition>& transitions, const Poses& poses, qint64 limit,
                                       Progress& progress)
{
    const Grid<bool> footprint = poses.footprint();
    MovePlan plan;
    for (const Transition& transition : transitions) {
        progress.advance(0);
        plan.add(transition, jobsToMove(transition, poses, footprint));
        if (plan.lists.size() > limit)
            return std::nullopt;
    }
    return plan;
}

/// Plans each transition as two passes: one for the edges of its step, and one that draws.
MovePlan planHalves(const QList<Transition>& transitions, const Poses& poses)
{
    const Grid<bool> footprint = poses.footprint();
    MovePlan plan;
    QSet<QPoint> steps;
    for (const Transition& transition : transitions) {
        if (!steps.contains(transition.step))
            plan.add(transition, jobsAtEdges(transition.step, footprint));
        steps.insert(transition.step);
    }
    plan.redraw.emplace(poses, plan.lists, [&](const SpriteBytes& copy) { return jobsToRedraw(copy, footprint); });
    return plan;
}

/// Tries three plans, from the quickest to the smallest. The first must fit in `generous` bytes, and the second in
/// `safe`, unless it is smaller than the third.
MovePlan planWithin(int generous, int safe, int most, const RoutineRequest& request, const Poses& poses,
                    Progress& progress)
{
    if (auto plan = planWholeMoves(transitionsOf(request, poses, true), poses, generous, progress))
        return *plan;
    const QList<Transition> shared = transitionsOf(request, poses, false);
    const MovePlan halves = planHalves(shared, poses);
    const qint64 limit = std::max<qint64>(safe, std::min<qint64>(halves.lists.size(), 2 * most));
    return planWholeMoves(shared, poses, limit, progress).value_or(halves);
}

/// The buffer holds the old and the new place at once, so that bytes can be visited in any order.
QSize bufferArea(const RoutineRequest& request, const Poses& poses)
{
    QSize reach(1, 0);
    for (const Transition& transition : transitionsOf(request, poses, false))
        reach = reach.expandedTo({std::abs(transition.step.x()), std::abs(transition.step.y())});
    return poses.size() + reach;
}

/// Compiles a job for each byte of the sprite's rectangle that no copy covers.
void addCorners(AsmText& out, const QString& name, const Addressing& addressing, const Poses& poses, const Job& job)
{
    const Grid<bool> footprint = poses.footprint();
    const Jobs jobs = jobsIn(footprint.rect(), [&](QPoint at) { return footprint.at(at) ? Job() : job; });
    Compiler(addressing, 1, 0).compile(out, name, jobs);
}

/// Writes the code that finds a plan's move, by its step across, its step down, its new copy and its old copy in
/// turn, and then makes it.
class PlanWriter {
public:
    PlanWriter(const MovePlan& plan, const Addressing& addressing, const Compiler& compiler, int copies,
               Progress& progress)
        : plan_(plan)
        , addressing_(addressing)
        , compiler_(compiler)
        , copies_(copies)
        , progress_(progress)
    {
    }

    AsmText write()
    {
        Moves all;
        for (const PlannedMove& move : plan_.moves)
            all.push_back(&move);
        progress_.expect(plan_.moves.size());
        addSwitch("@by", all, 0);
        if (plan_.redraw) {
            out_.add(R"(
                ; Draws at the new place, over the scenery in the buffer.
                @redraw:
                ld hl,(@place+1))");
            addressing_.locate(out_);
            if (copies_ > 1)
                out_.add("ld a,(@copy+1)");
            plan_.redraw->write(out_, compiler_, progress_);
        }
        return out_;
    }

private:
    using Moves = std::vector<const PlannedMove*>;

    void addSwitch(const QString& name, const Moves& moves, int depth)
    {
        if (depth == (copies_ == 1 || plan_.redraw ? 2 : 4)) {
            addMove(*moves.front());
            return;
        }
        // A gets the step across, the step down, the new copy or the old copy.
        out_.add("ld a,%1", "hlbc"[depth]);
        if (depth < 2)
            out_.add("sub %1", "de"[depth]);
        // The subtraction sets the carry for a negative step, so the sign needs no test of its own.
        Moves negative;
        Moves others;
        for (const PlannedMove* move : moves)
            (keysOf(*move, depth).first() < 0 ? negative : others).push_back(move);
        if (!negative.empty()) {
            out_.add("jp nc,%1_plus", name);
            addCases(name + "_minus", negative, depth);
            out_.add(name + "_plus:");
        }
        addCases(name, others, depth);
    }

    static QList<int> keysOf(const PlannedMove& move, int depth)
    {
        const auto& [step, copy, oldCopies] = move.transition;
        return std::array<QList<int>, 4>{{{step.x()}, {step.y()}, {copy}, oldCopies}}[depth];
    }

    void addCases(const QString& name, const Moves& moves, int depth)
    {
        std::map<int, Moves> groups;
        std::map<int, QString> cases;
        for (const PlannedMove* move : moves) {
            const QList<int> keys = keysOf(*move, depth);
            groups[keys.first() & 0xFF].push_back(move);
            for (const int key : keys)
                cases[key & 0xFF] = name + '_' + QString::number(std::abs(keys.first()));
        }
        out_.addSwitch(name, cases, "@other_step", depth < 2 ? 256 : copies_);
        // The last case comes first, so that it needs no jump.
        for (const auto& [key, group] : groups | std::views::reverse) {
            out_.add(cases[key] + ':');
            addSwitch(cases[key], group, depth + 1);
        }
    }

    void addMove(const PlannedMove& move)
    {
        progress_.advance();
        const QPoint step = move.transition.step;
        out_.add("; Across by %1 and down by %2.", step.x(), step.y());
        if (step.x() > 0 && step.y() > 0)
            out_.add("ex de,hl ; start from the old place");
        else if (step.x() > 0 || step.y() > 0)
            out_.add(step.x() > 0 ? "ld h,d ; start from the old column" : "ld l,e ; start from the old line");
        if (plan_.redraw)
            out_.add(kThenRedraw);
        out_.add("jp " + move.label);
        if (written_.contains(move.label))
            return;
        written_.insert(move.label);
        out_.add(move.label + ':');
        addressing_.locate(out_);
        compiler_.compile(out_, move.label, move.jobs);
    }

    const MovePlan& plan_;
    const Addressing& addressing_;
    const Compiler& compiler_;
    int copies_;
    Progress& progress_;
    QSet<QString> written_;
    AsmText out_;
};

} // namespace

Attempt compiledMoveRoutine(const RoutineRequest& request, const Budget& budget, Progress& progress)
{
    const Machine& machine = machineOf(request.machine);
    const Poses poses = Poses::placed(request);
    budget.checkEstimate(poses.drawnBytes() * 3 / 2, 5 * qint64(poses.drawnBytes()));

    const bool spends = request.favour == Favour::Speed && budget.safe > 0;
    const QSize area = bufferArea(request, poses);
    const Addressing shadow{machine, SaveBuffer::shadow(machine, area), spends};
    const Addressing ring{machine, SaveBuffer::ring(area)};
    const bool mayUseRing = !spends && ring.buffer.pages <= Route::kMostRingPages;
    const Addressing& smaller = mayUseRing ? ring : shadow;
    Streams streams = streamsOf(poses, smaller, spends ? budget.generous / 16 : 0, progress);

    // Lean code often has a ring, and is then up to a third larger than its estimate.
    const int general = saveUnderMoveSize(smaller) + streams.size;
    const auto roomIn = [&](int bytes) { return spends ? bytes - general : (bytes - general - 256) * 3 / 4; };
    const MovePlan plan =
        planWithin(roomIn(budget.generous), roomIn(budget.safe), budget.most, request, poses, progress);
    const JobLists& lists = plan.lists;
    budget.checkEstimate((plan.redraw ? 0 : streams.size) + lists.leastSize(), general + lists.size());

    const qint64 withShadow = saveUnderMoveSize(shadow) + lists.size();
    const bool ringIsSmaller = mayUseRing && saveUnderMoveSize(ring) + lists.size() + lists.sizeForRing() < withShadow;
    // A plan in halves is slow enough for a shadow to be worth its size, if there is room.
    const bool shadowPays = plan.redraw && withShadow * 8 / 7 <= budget.safe;
    const bool usesRing = ringIsSmaller && !shadowPays;
    const Addressing& addressing = usesRing ? ring : shadow;

    const int forSecondVersion = roomIn(plan.redraw ? budget.safe : budget.generous);
    const int versions = spends ? lists.versionsWithin(addressing, roomIn(budget.generous), forSecondVersion) : 1;
    const Compiler compiler = lists.compiler(addressing, versions, int(request.sprite.phases.size()));
    MoveShortcuts shortcuts{PlanWriter(plan, addressing, compiler, int(poses.copies.size()), progress).write()};
    addCorners(shortcuts.saveTheRest, "@rest", addressing, poses, {.saves = true});
    if (plan.redraw) {
        // The code that draws each copy serves every other step too.
        streams = {};
        shortcuts.draw.emplace().add(kThenRedraw);
        addCorners(*shortcuts.draw, "@corners", addressing, poses, {.write = SpriteByte(), .readsBuffer = true});
    } else if (&addressing != &smaller) {
        streams = streamsOf(poses, addressing, 0, progress);
    }
    return {saveUnderMove(poses, addressing, streams, &shortcuts), !spends && plan.redraw && usesRing == ringIsSmaller};
}

} // namespace filma::routines
