#include "core/codegen/routines/Poses.h"

#include "core/base/Error.h"
#include "core/base/Sizes.h"
#include "core/render/Attributes.h"

namespace filma::routines {
namespace {

SpriteBytes spriteBytesOf(const PackedPhase& phase)
{
    SpriteBytes bytes({phase.width, phase.height}, {});
    std::ranges::transform(phase.mask, phase.graphic, bytes.editCells().begin(), [](Byte mask, Byte graphic) {
        return SpriteByte{Byte(mask & ~graphic), graphic};
    });
    return bytes;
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
    if (!fitsIn(size, machine.screen))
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
        poses.copies.append(spriteBytesOf(phase));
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

    const QList<SpriteBytes> shifted = std::exchange(poses.copies, {});
    const QList<CopyColours> colours = std::exchange(poses.colours, {});
    for (int offset = 0; offset < poses.offsets; ++offset) {
        for (int phase = 0; phase < poses.phases; ++phase) {
            const int copy = phase * poses.shifts + offset % poses.shifts;
            const int column = offset / poses.shifts;
            poses.copies.append(shifted[copy].cropped({QPoint(-column, 0), size}, {}));
            poses.colours.append({column, colours[copy].attributes});
        }
    }

    const Grid<bool> footprint = poses.footprint();
    QRect bounds;
    for (int y = 0; y < footprint.height(); ++y)
        for (int x = 0; x < footprint.width(); ++x)
            if (footprint.at(x, y))
                bounds |= QRect(x, y, 1, 1);
    poses.margin = bounds.topLeft();
    for (SpriteBytes& copy : poses.copies)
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
    for (const SpriteBytes& copy : copies)
        originals.append(int(copies.indexOf(copy)));
    return originals;
}

Grid<bool> Poses::footprint() const
{
    Grid<bool> footprint(size(), false);
    const auto covered = footprint.editCells();
    for (const SpriteBytes& copy : copies)
        std::ranges::transform(copy.cells(), covered, covered.begin(),
                               [](SpriteByte byte, bool before) { return before || !byte.isBlank(); });
    return footprint;
}

int Poses::drawnBytes() const
{
    const QList<int> firsts = originals();
    int count = 0;
    for (int copy = 0; copy < copies.size(); ++copy)
        if (firsts[copy] == copy)
            count += int(std::ranges::count_if(copies[copy].cells(), std::not_fn(&SpriteByte::isBlank)));
    return count;
}

} // namespace filma::routines
