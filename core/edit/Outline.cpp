#include "core/edit/Outline.h"

#include "core/edit/Floating.h"

namespace filma {
namespace {

/// The pixels of the outline of the `selected` part of `shape`.
Selection edgeOf(const Selection& shape, const Selection& selected, OutlineStyle style)
{
    static constexpr std::array<QPoint, 8> kSidesThenCorners{
        {{-1, 0}, {1, 0}, {0, -1}, {0, 1}, {-1, -1}, {1, -1}, {-1, 1}, {1, 1}}};
    Selection edge(shape.size(), false);
    for (int y = 0; y < shape.height(); ++y) {
        for (int x = 0; x < shape.width(); ++x) {
            if (!shape.at(x, y) || !selected.at(x, y))
                continue;
            for (const QPoint step : std::span(kSidesThenCorners).first(style.corners ? 8 : 4)) {
                const QPoint neighbour = QPoint(x, y) + step;
                const QPoint painted = style.inside ? QPoint(x, y) : neighbour;
                if (!shape.valueOr(neighbour, false) && edge.contains(painted))
                    edge.set(painted, true);
            }
        }
    }
    return edge;
}

} // namespace

Work outlinePixels(Work work, Paint paint, OutlineStyle style)
{
    work.checkLayerIsEditable();
    if (paint.coloured)
        checkCellsLineUp(work);
    const Selection selected = selectedOrAll(work);
    work.editChosenPoses([&](Pose& pose) {
        const Selection drawn = pose.cels[work.cursor.layer].mapped([](Pen pen) { return pen != kEmpty; });
        layPaint(work, pose, edgeOf(style.ofSelection ? selected : drawn, selected, style),
                 [=](QPoint) { return paint; });
    });
    return work;
}

} // namespace filma
