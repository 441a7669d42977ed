#include "core/pipeline/import/Slices.h"

#include "core/base/Limits.h"
#include "core/base/Tr.h"
#include "core/edit/Work.h"

namespace filma {
namespace {

/// Linked phases share everything, so a phase leaves its link if its origin or its boxes differ from the first one's.
void unlinkWhereMarkersDiffer(Sprite& sprite)
{
    QHash<int, Markers> firsts;
    QHash<int, int> members;
    for (Phase& phase : sprite.phases) {
        if (members[phase.link] == 0)
            firsts[phase.link] = phase.right.markers();
        if (firsts[phase.link] != phase.right.markers())
            phase.link = 0;
        ++members[phase.link];
    }
    for (Phase& phase : sprite.phases)
        if (members[phase.link] == 1)
            phase.link = 0;
}

} // namespace

QStringList keepSlices(Sprite& sprite, const QList<Slice>& slices, const QList<Cell>& cells, QSize scale)
{
    if (slices.isEmpty())
        return {};
    bool boxesLost = false;
    bool pivotsLost = false;
    for (int index = 0; index < sprite.phases.size(); ++index) {
        Pose& pose = sprite.phases[index].right;
        const QRect cell = cells[index % cells.size()].graphic;
        for (const Slice& slice : slices) {
            const auto next = slice.keys.upper_bound(int(index / cells.size()));
            const Slice::Key key = next == slice.keys.begin() ? Slice::Key() : std::prev(next)->second;
            if (key.area.isEmpty() || (cells.size() > 1 && !cell.contains(key.area.center())))
                continue;
            const Markers found =
                Markers{key.pivot, {{slice.name, key.area}}}.translated(-cell.topLeft()).scaled(scale, {1, 1});
            const bool fits = found.isWithinLimits();
            const bool isOrigin = found.origin && slice.name.compare(Slice::kOrigin, Qt::CaseInsensitive) == 0;
            pivotsLost |= found.origin && pose.origin && found.origin != pose.origin;
            if (fits && (isOrigin || !pose.origin))
                pose.origin = found.origin;
            if (fits && isOrigin)
                continue;
            if (fits && pose.boxes.size() < limits::kBoxes)
                pose.boxes.append(
                    {freeNameAmong(pose.boxes, slice.name.isEmpty() ? "box" : slice.name), found.boxes.first().area});
            else
                boxesLost = true;
        }
    }
    unlinkWhereMarkersDiffer(sprite);
    QStringList notes;
    if (boxesLost)
        notes.append(Tr::tr("Some slices were left out. A phase takes up to %1, and none that is far outside it.")
                         .arg(limits::kBoxes));
    if (pivotsLost)
        notes.append(Tr::tr("The slices' pivots differ, but a phase has one origin. It is the pivot of the slice "
                            "called “origin”, or else the first."));
    return notes;
}

} // namespace filma
