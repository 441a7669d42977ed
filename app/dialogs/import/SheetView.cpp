#include "app/dialogs/import/SheetView.h"

#include <QMouseEvent>
#include <QPainter>

namespace filma {

void SheetView::setMarks(const Marks& marks)
{
    marks_ = marks;
    update();
}

void SheetView::setClosestZoom(int zoom)
{
    closest_ = zoom;
    update();
}

double SheetView::zoom() const
{
    return qMin<double>(closest_, fittingZoom(3));
}

void SheetView::paintOver(QPainter& painter, QRect /*pixels*/)
{
    const auto outline = [&](const QList<QRect>& areas, const QPen& pen) {
        painter.setPen(pen);
        for (const QRect& area : areas)
            if (const QRectF box = areaOf(area); box.width() > 4) // Lines any closer would hide the picture.
                painter.drawRect(box);
    };
    outline(marks_.faint, QPen(QColor(128, 128, 128), 1));
    outline(marks_.outlined,
            QPen(palette().highlight(), pixelSize().height() > 1 ? 2 : 1, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    outline(marks_.chosen, QPen(Qt::white, 5));
    outline(marks_.chosen, QPen(palette().highlight(), 3));

    // Red on white shows against any colour. A few pixels get dots, and a ring for each cluster; many get a wash.
    constexpr int few = 256;
    constexpr int ringSpacing = 48;
    QList<QPointF> rings;
    for (const QPoint pixel : std::as_const(marks_.flagged)) {
        const QRectF box = areaOf({pixel, QSize(1, 1)});
        if (marks_.flagged.size() > few && !rings.isEmpty()) {
            painter.fillRect(box, QColor(255, 0, 0, 128));
            continue;
        }
        const QRectF dot(box.center() - QPointF(1, 1), QSizeF(2, 2));
        if (box.height() >= 4)
            painter.fillRect(dot.adjusted(-1, -1, 1, 1), Qt::white);
        painter.fillRect(dot, Qt::red);
        const auto isClose = [&](QPointF ring) { return (ring - box.center()).manhattanLength() < ringSpacing; };
        if (std::ranges::none_of(rings, isClose))
            rings.append(box.center());
    }
    painter.setRenderHint(QPainter::Antialiasing);
    const double radius = pixelSize().height() / 2 + 7;
    for (const QPen& pen : {QPen(Qt::white, 4), QPen(Qt::red, 2)}) {
        painter.setPen(pen);
        for (const QPointF ring : std::as_const(rings))
            painter.drawEllipse(ring, radius, radius);
    }
}

void SheetView::mousePressEvent(QMouseEvent* event)
{
    if (const QPoint pixel = pixelAt(event->position()); image().valid(pixel))
        emit pixelClicked(pixel, event->button(), event->modifiers());
}

} // namespace filma
