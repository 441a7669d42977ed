#include "app/canvas/MarkerOverlay.h"

#include "app/canvas/Guides.h"
#include "core/edit/Markers.h"

#include <QPainter>
#include <QPainterPath>

namespace filma {
namespace {

const QColor kMarkerShadow(0, 0, 0, 130);

/// The same for a name in every phase.
QColor boxColour(const QString& name)
{
    static constexpr std::array<QRgb, 4> others{0xFFC857, 0x7CC4FF, 0xD9A0FF, 0xFF9BD0};
    if (name == Box::kBody)
        return {0x6EE7A8};
    return name == Box::kAttack ? 0xFF7B6B : others[qChecksum(name.toUtf8()) % others.size()];
}

/// A light line on a dark one shows on every ink.
void strokeMarker(QPainter& painter, const QPainterPath& path, QColor colour, Qt::PenStyle style = Qt::SolidLine)
{
    painter.strokePath(path, QPen(kMarkerShadow, 4, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.strokePath(path, QPen(colour, 2, style, Qt::FlatCap, Qt::MiterJoin));
}

/// On whole pixels of the screen, so that its lines are sharp.
QRectF sharpened(const QRectF& area)
{
    return area.toRect();
}

void paintBoxFrame(QPainter& painter, const QRectF& area, QColor colour, Qt::PenStyle style)
{
    QPainterPath frame;
    frame.addRect(sharpened(area));
    strokeMarker(painter, frame, colour, style);
}

/// Above the box, or further down where the window ends or another name is in the way.
void paintBoxName(QPainter& painter, const QRectF& area, const QString& name, QList<QRectF>& taken)
{
    const QString text = painter.fontMetrics().elidedText(name, Qt::ElideRight, 160);
    const QSizeF size = painter.fontMetrics().size(Qt::TextSingleLine, text) + QSize(8, 0);
    QRectF tag(QPointF(qRound(area.left()) - 1, std::max(0.0, qRound(area.top()) - size.height() - 5)), size);
    while (std::ranges::any_of(taken, [&](const QRectF& other) { return other.intersects(tag); }))
        tag.translate(0, size.height());
    taken.append(tag);
    painter.fillRect(tag, boxColour(name));
    painter.setPen(Qt::black);
    painter.drawText(tag, Qt::AlignCenter, text);
}

void paintOriginSign(QPainter& painter, const QRectF& pixel, double radius)
{
    const QPointF centre = pixel.center().toPoint();
    QPainterPath sign;
    sign.addEllipse(centre, radius, radius);
    for (const QPointF way : {QPointF(1, 0), QPointF(-1, 0), QPointF(0, 1), QPointF(0, -1)}) {
        sign.moveTo(centre + way * radius);
        sign.lineTo(centre + way * 2 * radius);
    }
    strokeMarker(painter, sign, Qt::white);
}

} // namespace

MarkerOverlay MarkerOverlay::of(const Work& work, bool editing)
{
    const Pose pose = work.pose();
    if (!editing)
        return {pose.markers()};
    return {pose.markers(), true, chosenBox(pose, work.cursor) ? work.cursor.box : QString(),
            pose.box(Box::kBody) ? QRect() : work.sprite().drawnArea(pose)};
}

void MarkerOverlay::paint(QPainter& painter, const PixelView& view) const
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setOpacity(0.55);
    if (!defaultBody.isNull())
        paintBoxFrame(painter, view.areaOf(defaultBody), boxColour(Box::kBody), Qt::DashLine);
    painter.setOpacity(editing ? 1 : 0.45);
    for (const Box& box : markers.boxes)
        paintBoxFrame(painter, view.areaOf(box.area), boxColour(box.name), Qt::SolidLine);
    QList<QRectF> names;
    for (const Box& box : editing ? markers.boxes : QList<Box>()) {
        paintBoxName(painter, view.areaOf(box.area), box.name, names);
        if (box.name == chosen)
            paintHandles(painter, sharpened(view.areaOf(box.area)), boxColour(box.name));
    }
    painter.setOpacity(editing ? 1 : 0.7);
    if (markers.origin || editing)
        paintOriginSign(painter, view.areaOf({markers.origin.value_or(QPoint()), QSize(1, 1)}),
                        editing && chosen.isEmpty() ? 7 : 5);
    painter.restore();
}

} // namespace filma
