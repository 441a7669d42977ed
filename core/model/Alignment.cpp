#include "core/model/Alignment.h"

#include "core/model/Piece.h"

namespace filma {
namespace {

Pose paddedToReach(const Pose& pose, QRect reach)
{
    const QRect area = reach.translated(pose.origin.value_or(QPoint()));
    const Piece whole = Piece::of(pose);
    const QSize size = pose.cels.first().size();
    Piece padded = whole.cropped(area, 0);
    // The mask's rim must not spread into the padding, and the padding has the colours of the nearest cell.
    if (area != QRect({}, size))
        padded.touchUps =
            (pose.touchUps.isNull() ? Grid(size, Touch::None) : pose.touchUps).cropped(area, Touch::SeeThrough);
    padded.colours = whole.colours.sampled(padded.colours.size(), [&](int x, int y) {
        return QPoint(std::clamp(x + area.left(), 0, size.width() - 1),
                      std::clamp(y + area.top(), 0, size.height() - 1));
    });
    padded.markers.origin = -reach.topLeft();
    return settled(padded).pose;
}

} // namespace

QRect reachOf(const Sprite& sprite)
{
    if (!sprite.hasOrigins())
        return {{}, sprite.size};
    QRect reach;
    std::optional<QPoint> cellCorner;
    for (const Phase& phase : sprite.phases) {
        for (const Facing facing : {Facing::Right, Facing::Left}) {
            const Pose pose = phase.pose(facing);
            const QPoint corner = -pose.origin.value_or(QPoint());
            reach |= QRect(corner, sprite.size);
            if (!cellCorner && !pose.attributes.isNull())
                cellCorner = corner;
        }
    }
    if (!cellCorner)
        return reach;
    // The first coloured pose, and each that has the same origin, is padded by whole cells.
    const QPoint spare = reach.topLeft() - *cellCorner;
    return reach.adjusted(-wrap(spare.x(), Attribute::kCell), -wrap(spare.y(), Attribute::kCell), 0, 0);
}

QRect bodyReachOf(const Sprite& sprite, const QList<int>& phases)
{
    QRect reach;
    for (const int phase : phases)
        for (const Pose& pose : {sprite.phases[phase].right, sprite.phases[phase].pose(Facing::Left)})
            reach |= sprite.boxArea(pose, Box::kBody).translated(-pose.origin.value_or(QPoint()));
    return reach;
}

AlignedSprite aligned(const Sprite& sprite)
{
    if (!sprite.hasOrigins())
        return {sprite, {}};
    Sprite result = sprite.readyToMirror();
    const QRect reach = reachOf(result);
    checkSpriteLimits(reach.size(), result.phases.size(), result.layers.size());
    result.size = reach.size();
    for (Phase& phase : result.phases) {
        phase.left = paddedToReach(phase.pose(Facing::Left), reach);
        phase.right = paddedToReach(phase.right, reach);
        phase.back.reset(); // Only rooms show it, and they place a picture by its box.
    }
    return {result, -reach.topLeft()};
}

} // namespace filma
