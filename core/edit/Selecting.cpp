#include "core/edit/Selecting.h"

#include "core/edit/Floating.h"

namespace filma {
namespace {

Work changeSelectedPens(Work work, const auto& change)
{
    work.checkLayerIsEditable();
    const Selection marks = selectedOrAll(work);
    work.editChosenPoses([&, layer = work.cursor.layer](Pose& pose) {
        const auto pens = pose.cels[layer].editCells();
        std::ranges::transform(pens, marks.cells(), pens.begin(),
                               [&](Pen pen, bool marked) { return marked ? Pen(change(pen)) : pen; });
    });
    return work;
}

Floating liftFromChosenLayers(Work work)
{
    const QList<int> chosen = work.cursor.within(work.project).layers;
    for (const int layer : chosen) {
        work.cursor.layer = layer;
        work.checkLayerIsEditable();
    }
    return lift(work, chosen);
}

/// Rearranges floating pixels about their centre. `arrange` takes a grid of any type.
Work rearrangeFloating(const Work& work, Floating floating, const auto& arrange)
{
    const QSize before = floating.shape.size();
    floating.shape = arrange(floating.shape);
    for (Piece& piece : floating.lifted)
        piece = piece.arranged(arrange);
    floating.corner +=
        QPoint((before.width() - floating.shape.width()) / 2, (before.height() - floating.shape.height()) / 2);
    return setDown(work, std::move(floating));
}

/// Rearranges the selection or, with none, every unlocked layer.
Work rearrange(Work work, const auto& arrange)
{
    if (!work.cursor.selection.isNull())
        return rearrangeFloating(work, liftFromChosenLayers(work), arrange);
    QList<int> unlocked;
    for (int layer = 0; layer < work.sprite().layers.size(); ++layer)
        if (!work.sprite().layers[layer].locked)
            unlocked.append(layer);
    if (unlocked.isEmpty())
        work.checkLayerIsEditable();
    if (!work.cursor.floating.corner.isNull() || work.cursor.floating.shape.size() != work.sprite().size)
        work.cursor.floating = {}; // The phase turns about its own centre, not that of a layer that has been moved.
    return rearrangeFloating(work, lift(work, unlocked), arrange);
}

} // namespace

Work selectAll(Work work)
{
    work.cursor = work.cursor.selecting({work.sprite().size, true});
    return work;
}

Work selectNone(Work work)
{
    work.cursor = work.cursor.selecting({});
    return work;
}

Work invertSelection(Work work)
{
    const Selection marks = work.cursor.selection.cropped({QPoint(), work.sprite().size}, false);
    work.cursor = work.cursor.selecting(marks.mapped(std::logical_not<bool>()));
    return work;
}

Work movePixels(Work work, QPoint offset, bool copying)
{
    Floating floating = liftFromChosenLayers(work);
    if (copying)
        floating.under = chosenPieces(work);
    floating.corner += offset;
    return setDown(std::move(work), std::move(floating));
}

Work flipPixels(Work work, Qt::Orientation axis)
{
    return rearrange(std::move(work), [=](const auto& grid) { return flipped(grid, axis); });
}

Work rotatePixels(Work work, bool clockwise)
{
    const auto turn = [=](const auto& grid) {
        return grid.sampled(grid.size().transposed(), [&](int x, int y) {
            return clockwise ? QPoint(y, grid.height() - 1 - x) : QPoint(grid.width() - 1 - y, x);
        });
    };
    const bool square = work.sprite().size.width() == work.sprite().size.height();
    return square ? rearrange(std::move(work), turn) : rearrangeFloating(work, liftFromChosenLayers(work), turn);
}

Work wrapPixels(Work work, QPoint offset)
{
    const auto shift = [=](const auto& grid) {
        return grid.sampled(grid.size(), [&](int x, int y) {
            return QPoint(wrap(x - offset.x(), grid.width()), wrap(y - offset.y(), grid.height()));
        });
    };
    return rearrange(std::move(work), shift);
}

Work fillPixels(Work work, Pen pen)
{
    if (pen != kEmpty)
        return changeSelectedPens(std::move(work), [=](Pen) { return pen; });
    // Erasing pixels that float uncovers what they were over.
    Floating floating = liftFromChosenLayers(work);
    floating.lifted.fill({.cels = QList<Picture>(floating.layers.size(), {floating.shape.size(), kEmpty})});
    work = setDown(std::move(work), std::move(floating));
    work.cursor.floating = {};
    return work;
}

Work replacePen(Work work, Pen from, Pen to)
{
    return changeSelectedPens(std::move(work), [=](Pen pen) { return pen == from ? to : pen; });
}

Clip copyPixels(const Work& work)
{
    const Floating floating = lift(work, {work.cursor.layer});
    return {floating.lifted[work.cursor.phases.indexOf(work.cursor.phase)], floating.corner};
}

Work pastePixels(Work work, const Clip& clip)
{
    work.checkLayerIsEditable();
    const Picture& pixels = clip.piece.cels.first();
    const QSize room = (work.sprite().size - pixels.size()).expandedTo({0, 0});
    Floating floating{.layers = {work.cursor.layer},
                      .lifted = QList<Piece>(work.cursor.phases.size(), clip.piece),
                      .under = chosenPieces(work),
                      .shape = {pixels.size(), true},
                      .corner = {qBound(0, clip.corner.x(), room.width()), qBound(0, clip.corner.y(), room.height())}};
    return setDown(std::move(work), std::move(floating));
}

} // namespace filma
