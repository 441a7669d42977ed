#include "core/codegen/routines/Poses.h"

#include "core/base/Error.h"
#include "core/render/Attributes.h"

namespace filma::routines {
namespace {

Cells cellsOf(const PackedPhase& phase)
{
    Cells cells({phase.width, phase.height}, {});
    std::ranges::transform(phase.mask, phase.graphic, cells.editCells().begin(), [](Byte mask, Byte graphic) {
        return Cell{Byte(mask & ~graphic), graphic};
    });
    return cells;
}

void checkCopyCount(qint64 count)
{
    if (count > 256)
        throw Error(Tr::tr("a routine holds at most 256 copies of phases, but this one needs %1; use fewer phases or "
                           "shifts, or no mirror")
                        .arg(count));
}

} // namespace

Poses Poses::addressed(const RoutineRequest& request)
{
    const Machine& machine = machineOf(request.machine);
    const QSize size = request.sprite.size;
    if (size.boundedTo(machine.screen) != size)
        throw Error(Tr::tr("the sprite is %1×%2 pixels, but the screen is only %3×%4; make it smaller")
                        .arg(size.width())
                        .arg(size.height())
                        .arg(machine.screen.width())
                        .arg(machine.screen.height()));
    Poses poses{&machine};
    poses.phases = int(request.sprite.phases.size()) * (request.copies.mirror ? 2 : 1);
    poses.offsets = poses.shifts = request.copies.shifts;
    checkCopyCount(qint64(poses.phases) * std::min(poses.shifts, machine.pixelsPerByte));
    poses.height = size.height();
    for (const PackedPhase& phase : packSprite(machine, request.sprite, request.copies)) {
        const int shift = int(poses.copies.size()) % poses.shifts * machine.pixelsPerByte / poses.shifts;
        poses.colours.append({0, attributesUpTo(phase, size.width() + shift)});
        poses.copies.append(cellsOf(phase));
    }
    return poses;
}

Poses Poses::placed(const RoutineRequest& request)
{
    const Machine& machine = machineOf(request.machine);
    Poses poses = addressed(request);
    const QSize size = poses.size().boundedTo({machine.columns, machine.screen.height()});
    const int sparePixels = size.width() * machine.pixelsPerByte - request.sprite.size.width();
    poses.offsets = sparePixels * poses.shifts / machine.pixelsPerByte + 1;
    poses.lastColumn = machine.columns - size.width();
    checkCopyCount(poses.phases * poses.offsets);

    const QList<Cells> shifted = std::exchange(poses.copies, {});
    const QList<CopyColours> colours = std::exchange(poses.colours, {});
    for (int offset = 0; offset < poses.offsets; ++offset) {
        for (int phase = 0; phase < poses.phases; ++phase) {
            const int copy = phase * poses.shifts + offset % poses.shifts;
            const int column = offset / poses.shifts;
            poses.copies.append(shifted[copy].cropped({QPoint(-column, 0), size}, {}));
            poses.colours.append({column, colours[copy].attributes});
        }
    }

    const Grid<bool> hull = poses.hull();
    QRect bounds;
    for (int y = 0; y < hull.height(); ++y)
        for (int x = 0; x < hull.width(); ++x)
            if (hull.at(x, y))
                bounds |= QRect(x, y, 1, 1);
    poses.margin = bounds.topLeft();
    for (Cells& copy : poses.copies)
        copy = copy.cropped({poses.margin, bounds.size().expandedTo({1, 1})}, {});
    return poses;
}

bool Poses::hasColours() const
{
    return std::ranges::any_of(colours, [](const CopyColours& copy) { return !copy.attributes.isNull(); });
}

QList<int> Poses::originals() const
{
    QList<int> originals;
    for (const Cells& copy : copies)
        originals.append(int(copies.indexOf(copy)));
    return originals;
}

Grid<bool> Poses::hull() const
{
    Grid<bool> hull(size(), false);
    const auto covered = hull.editCells();
    for (const Cells& copy : copies)
        std::ranges::transform(copy.cells(), covered, covered.begin(),
                               [](Cell cell, bool before) { return before || !cell.isBlank(); });
    return hull;
}

int Poses::substance() const
{
    const QList<int> firsts = originals();
    int count = 0;
    for (int copy = 0; copy < copies.size(); ++copy)
        if (firsts[copy] == copy)
            count += int(std::ranges::count_if(copies[copy].cells(), std::not_fn(&Cell::isBlank)));
    return count;
}

} // namespace filma::routines
