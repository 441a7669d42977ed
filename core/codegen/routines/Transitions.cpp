#include "core/codegen/routines/Transitions.h"

#include <set>

namespace filma::routines {
namespace {

/// Lists the steps in all four directions, in shifts across and lines down. A step that is not a whole number of
/// shifts rounds up or down depending on x, so both are listed.
std::set<std::pair<int, int>> stepsInShifts(const RoutineRequest& request)
{
    const Machine& machine = machineOf(request.machine);
    const int pixelsPerShift = machine.pixelsPerByte / request.copies.shifts;
    const QSize range = machine.screen - request.sprite.size;
    const Pace pace = request.sprite.pace;
    std::set<std::pair<int, int>> steps;
    for (const QPoint step : request.steps.isEmpty() ? QList{QPoint(pace.dx, pace.dy)} : request.steps) {
        if (std::abs(qint64(step.x())) > range.width() || std::abs(qint64(step.y())) > range.height())
            continue;
        for (const int across : {std::abs(step.x()) / pixelsPerShift, divideUp(std::abs(step.x()), pixelsPerShift)})
            steps.insert({{across, step.y()}, {across, -step.y()}, {-across, step.y()}, {-across, -step.y()}});
    }
    return steps;
}

/// For each phase of one facing, lists the phase itself and those that an animation shows just before it.
QList<std::set<int>> phasesBefore(const Sprite& sprite)
{
    QList<std::set<int>> before;
    for (int phase = 0; phase < sprite.phases.size(); ++phase)
        before.append(std::set{phase});
    QList<QList<int>> sequences{sprite.sequence()};
    for (const Animation& animation : sprite.animations)
        sequences.append(sprite.sequence(animation.name));
    for (const QList<int>& sequence : sequences)
        for (qsizetype i = 0; i < sequence.size(); ++i)
            before[sequence[(i + 1) % sequence.size()]].insert(sequence[i]);
    return before;
}

/// A step, and the offsets that it goes between.
struct Stride {
    QPoint step;
    int oldOffset = 0;
    int offset = 0;
    int sign = 0; ///< -1 for a step to the left, 1 for one to the right, or else 0.
};

QList<Stride> stridesOf(const RoutineRequest& request, const Poses& poses)
{
    QList<Stride> strides;
    for (const auto& [across, down] : stepsInShifts(request)) {
        for (int oldOffset = 0; oldOffset < poses.offsets; ++oldOffset) {
            for (int offset = wrap(oldOffset + across, poses.shifts); offset < poses.offsets; offset += poses.shifts) {
                const int columns = (oldOffset + across - offset) / poses.shifts;
                // The offsets past the shifts are met only in the last column.
                if ((oldOffset < poses.shifts || columns <= 0) && (offset < poses.shifts || columns >= 0))
                    strides.append({{columns, down}, oldOffset, offset, (across > 0) - (across < 0)});
            }
        }
    }
    return strides;
}

} // namespace

QList<Transition> transitionsOf(const RoutineRequest& request, const Poses& poses, bool eachApart)
{
    const int phasesAFacing = int(request.sprite.phases.size());
    const QList<std::set<int>> before = phasesBefore(request.sprite);
    QList<Transition> transitions;
    for (const Stride& stride : stridesOf(request, poses)) {
        for (int phase = 0; phase < poses.phases; ++phase) {
            const int facing = phase / phasesAFacing;
            if (request.copies.mirror && stride.sign == (facing == 0 ? -1 : 1))
                continue;
            Transition shared{stride.step, stride.offset * poses.phases + phase, {}};
            for (int old = 0; old < poses.phases; ++old) {
                const int oldCopy = stride.oldOffset * poses.phases + old;
                if (eachApart && before[phase % phasesAFacing].contains(old - facing * phasesAFacing))
                    transitions.append({shared.step, shared.copy, {oldCopy}});
                else
                    shared.oldCopies.append(oldCopy);
            }
            if (!shared.oldCopies.isEmpty())
                transitions.append(shared);
        }
    }
    return transitions;
}

Jobs jobsToMove(const Transition& transition, const Poses& poses, const Grid<bool>& footprint)
{
    return jobsIn(footprint.rect() | footprint.rect().translated(-transition.step), [&](QPoint at) {
        const SpriteByte byte = poses.copies[transition.copy].valueOr(at, {});
        Job job{.saves = footprint.valueOr(at, false) && !footprint.valueOr(at + transition.step, false)};
        for (const int oldCopy : transition.oldCopies) {
            const SpriteByte old = poses.copies[oldCopy].valueOr(at + transition.step, {});
            if (old != byte)
                job.write = byte;
            job.readsBuffer |= (byte.keep & ~old.keep) != 0;
        }
        return job;
    });
}

Jobs jobsAtEdges(QPoint step, const Grid<bool>& footprint)
{
    return jobsIn(footprint.rect() | footprint.rect().translated(-step), [&](QPoint at) {
        const bool inNew = footprint.valueOr(at, false);
        const bool inOld = footprint.valueOr(at + step, false);
        return inOld && !inNew ? Job{.write = SpriteByte(), .readsBuffer = true} : Job{.saves = inNew && !inOld};
    });
}

Jobs jobsToRedraw(const SpriteBytes& copy, const Grid<bool>& footprint)
{
    return jobsIn(footprint.rect(), [&](QPoint at) {
        return footprint.at(at) ? Job{.write = copy.at(at), .readsBuffer = !copy.at(at).isOpaque()} : Job();
    });
}

} // namespace filma::routines
