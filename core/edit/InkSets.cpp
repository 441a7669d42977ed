#include "core/edit/InkSets.h"

#include "core/base/Error.h"
#include "core/model/References.h"

namespace filma {

Work setInk(Work work, Pen pen, int colour)
{
    const Inks inks = withInk(work.project.machine(), work.inks(), pen, colour);
    return setInks(std::move(work), inks);
}

Work setInks(Work work, const Inks& inks)
{
    work.project.inkSets[work.inkSet()].inks = inks;
    return work;
}

Work chooseInkSet(Work work, int index)
{
    if (index != work.inkSet())
        work.editScene().inkSet = work.project.inkSets[index].name;
    return work;
}

Work duplicateInkSet(Work work)
{
    QList<InkSet>& sets = work.project.inkSets;
    const int index = int(sets.size());
    sets.append({freeNameAmong(sets, sets[work.inkSet()].name), work.inks()});
    return chooseInkSet(std::move(work), index);
}

Work renameInkSet(Work work, const QString& name)
{
    QList<InkSet>& sets = work.project.inkSets;
    const QString old = sets[work.inkSet()].name;
    const QString wanted = name.simplified();
    if (wanted.isEmpty() || wanted == old)
        return work;
    if (std::ranges::count(sets, wanted, &InkSet::name) > 0)
        throw Error(Tr::tr("There is already a set of inks called “%1”. Choose another name.").arg(wanted));
    sets[work.inkSet()].name = wanted;
    changeReferences(work.project, {.inkSet = [&](QString& set) {
                         set = set == old ? wanted : set;
                         return true;
                     }});
    return work;
}

Work removeInkSet(Work work)
{
    if (work.project.inkSets.size() == 1)
        throw Error(Tr::tr("A project needs one set of inks. Add another before deleting this one."));
    const QString gone = work.project.inkSets.takeAt(work.inkSet()).name;
    changeReferences(work.project, {.inkSet = [&](const QString& set) { return set != gone; }});
    return work;
}

} // namespace filma
