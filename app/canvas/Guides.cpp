#include "app/canvas/Guides.h"

#include "core/edit/Shapes.h"

#include <QPainter>

#include <cmath>

namespace filma {
namespace {

QList<std::pair<QRectF, Qt::Edges>> handlesOf(const QRectF& frame)
{
    const QPointF middle = frame.center().toPoint() + QPointF(0.5, 0.5);
    using Place = std::pair<double, Qt::Edges>;
    QList<std::pair<QRectF, Qt::Edges>> handles;
    for (const auto& [x, across] :
         {Place(frame.left(), Qt::LeftEdge), {frame.right(), Qt::RightEdge}, {middle.x(), {}}})
        for (const auto& [y, down] :
             {Place(frame.top(), Qt::TopEdge), {frame.bottom(), Qt::BottomEdge}, {middle.y(), {}}})
            if (across || down)
                handles.append({{x - 3, y - 3, 6, 6}, across | down});
    return handles;
}

} // namespace

void paintIsometricGuides(QPainter& painter, const PixelView& view, QRect pixels)
{
    constexpr int kLinesApart = 8;
    const QRectF whole = view.areaOf(view.image().rect());
    const QRectF area = view.areaOf(pixels);
    const double apart = view.areaOf({0, 0, 1, kLinesApart}).height();
    const QPointF anchor(view.areaOf({view.image().width() / 2, 0, 1, 1}).left(), whole.bottom());
    QList<QLineF> lines;
    for (const double slope : {-0.5, 0.5}) {
        // Each line crosses the whole picture, so that it has the same pixels whichever part is repainted.
        const auto heightAt = [&](double x) { return anchor.y() + slope * (x - anchor.x()); };
        const auto [highest, lowest] = std::minmax({heightAt(area.left()), heightAt(area.right())});
        for (int index = int(std::floor((area.top() - lowest) / apart)); highest + index * apart <= area.bottom();
             ++index)
            lines.append({whole.left(), heightAt(whole.left()) + index * apart, whole.right(),
                          heightAt(whole.right()) + index * apart});
    }
    painter.save();
    painter.setClipRect(area);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(QColor(255, 150, 60, 170), 0));
    painter.drawLines(lines);
    painter.restore();
}

void paintNeighbours(QPainter& painter, const PixelView& view)
{
    const QImage& image = view.image();
    for (const QPoint corner : tileCorners(image.size()).sliced(1)) {
        const QRectF area = view.areaOf({corner, image.size()});
        painter.fillRect(area, emptyBrush(view.palette()).texture().toImage().pixelColor(0, 0));
        painter.drawImage(area, image);
    }
}

void paintHandles(QPainter& painter, const QRectF& frame, QColor colour)
{
    painter.setPen(Qt::black);
    painter.setBrush(colour);
    for (const auto& [square, edges] : handlesOf(frame))
        painter.drawRect(square);
}

Qt::Edges handleAt(const QRectF& frame, QPointF point)
{
    for (const auto& [square, edges] : handlesOf(frame))
        if (square.adjusted(-2, -2, 2, 2).contains(point))
            return edges;
    return {};
}

} // namespace filma
