#include "core/edit/Shapes.h"

#include "core/base/Flood.h"
#include "core/base/Limits.h"
#include "core/edit/Brush.h"

#include <cmath>

namespace filma {

QList<QPoint> linePoints(QPoint from, QPoint to)
{
    const QPoint span = to - from;
    const int steps = std::max(std::abs(span.x()), std::abs(span.y()));
    // Each run along the longer axis gets an equal share, so that a 2:1 line is all twos.
    const auto along = [&](int distance, int step) {
        const int moved = (2 * step + 1) * (std::abs(distance) + 1) / (2 * steps + 2);
        return distance < 0 ? -moved : moved;
    };
    QList<QPoint> points;
    for (int step = 0; step <= steps; ++step)
        points.append(from + QPoint(along(span.x(), step), along(span.y(), step)));
    return points;
}

QList<QPoint> boxPoints(QRect box)
{
    return linePoints(box.topLeft(), box.topRight()) + linePoints(box.topRight(), box.bottomRight())
           + linePoints(box.bottomRight(), box.bottomLeft()) + linePoints(box.bottomLeft(), box.topLeft());
}

QList<QPoint> ovalPoints(QRect box)
{
    // How far each row of the upper half starts from the box's left side. Radii a tenth of a pixel short round
    // off the corners of the smallest circles.
    const double a = box.width() / 2.0;
    const double b = box.height() / 2.0;
    const int middle = (box.width() - 1) / 2;
    const int lastRow = (box.height() - 1) / 2;
    const auto inset = [&](int row) {
        if (row < 0)
            return middle + 1;
        const double height = (b - row - 0.5) / (b - 0.1);
        const double half = (a - 0.1) * std::sqrt(1 - height * height);
        return row == lastRow ? 0 : std::clamp(int(std::ceil(a - 0.5 - half)), 0, middle);
    };
    QList<QPoint> points;
    for (int row = 0; row <= lastRow; ++row)
        for (int x = inset(row), last = std::max(x, inset(row - 1) - 1); x <= last; ++x)
            points << box.topLeft() + QPoint(x, row) << box.topRight() + QPoint(-x, row)
                   << box.bottomLeft() + QPoint(x, -row) << box.bottomRight() - QPoint(x, row);
    return points;
}

Selection brushShape(int size, QSize pixelShape)
{
    const QSize extent(divideUp(size, pixelShape.width()), divideUp(size, pixelShape.height()));
    Selection shape(extent, false);
    markConvex(shape, ovalPoints(shape.rect()));
    return shape;
}

QPoint brushCentre(const Selection& brush)
{
    return {brush.width() / 2, brush.height() / 2};
}

QPoint snappedLineEnd(QPoint from, QPoint to, QSize pixelShape)
{
    const QPoint span = to - from;
    const int longer = std::max(std::abs(span.x()), std::abs(span.y()));
    const int shorter = std::min(std::abs(span.x()), std::abs(span.y()));
    int major = longer;
    int minor = longer;
    const bool tallPixels = pixelShape.height() > pixelShape.width() && std::abs(span.x()) == longer;
    if ((tallPixels ? 8 : 4) * shorter < longer) {
        minor = 0;
    } else if (tallPixels && 3 * shorter < longer) {
        minor = longer / 4;
        major = 4 * minor + 3;
    } else if (4 * shorter < 3 * longer) {
        minor = longer / 2;
        major = 2 * minor + 1;
    }
    if (std::abs(span.x()) < std::abs(span.y()))
        std::swap(major, minor);
    return from + QPoint(span.x() < 0 ? -major : major, span.y() < 0 ? -minor : minor);
}

QPoint squaredCorner(QPoint from, QPoint to, QSize pixelShape)
{
    const QPoint span = to - from;
    const int side =
        std::max((std::abs(span.x()) + 1) * pixelShape.width(), (std::abs(span.y()) + 1) * pixelShape.height());
    const int dx = divideUp(side, pixelShape.width()) - 1;
    const int dy = divideUp(side, pixelShape.height()) - 1;
    return from + QPoint(span.x() < 0 ? -dx : dx, span.y() < 0 ? -dy : dy);
}

QRect withEdgesMoved(QRect area, Qt::Edges edges, QPoint step, bool keepingShape)
{
    const auto way = [=](Qt::Edge near, Qt::Edge far) { return int(edges.testFlag(far)) - int(edges.testFlag(near)); };
    const QPoint outwards(way(Qt::LeftEdge, Qt::RightEdge), way(Qt::TopEdge, Qt::BottomEdge));
    QSize size = area.size() + QSize(outwards.x() * step.x(), outwards.y() * step.y());
    if (keepingShape)
        size = area.size()
               * std::max(outwards.x() ? 1.0 * size.width() / area.width() : 0,
                          outwards.y() ? 1.0 * size.height() / area.height() : 0);
    size = size.expandedTo({1, 1}).boundedTo({limits::kSpriteSide, limits::kSpriteSide});
    const QSize growth = size - area.size();
    return {area.topLeft() - QPoint(outwards.x() < 0 ? growth.width() : 0, outwards.y() < 0 ? growth.height() : 0),
            size};
}

QPoint cornerAboutCentre(QRect area, QSize size)
{
    return area.topLeft() + QPoint((area.width() - size.width()) / 2, (area.height() - size.height()) / 2);
}

QRect anchoredArea(QSize from, QSize to, Qt::Alignment anchor)
{
    const QSize spare = from - to;
    const auto offset = [&](int room, Qt::Alignment start, Qt::Alignment end) {
        return anchor & start ? 0 : room / (anchor & end ? 1 : 2);
    };
    return {
        {offset(spare.width(), Qt::AlignLeft, Qt::AlignRight), offset(spare.height(), Qt::AlignTop, Qt::AlignBottom)},
        to};
}

QList<QPoint> tileCorners(QSize tile)
{
    QList<QPoint> corners;
    for (const int y : {0, -tile.height(), tile.height()})
        for (const int x : {0, -tile.width(), tile.width()})
            corners.append({x, y});
    return corners;
}

void markConvex(Selection& marks, const QList<QPoint>& outline)
{
    std::vector<std::pair<int, int>> spans(marks.height(), {INT_MAX, INT_MIN});
    for (const QPoint point : outline)
        if (point.y() >= 0 && point.y() < marks.height())
            spans[point.y()] = {std::min(spans[point.y()].first, point.x()),
                                std::max(spans[point.y()].second, point.x())};
    for (int y = 0; y < marks.height(); ++y) {
        const auto row = marks.editRow(y);
        for (int x = std::max(spans[y].first, 0); x <= std::min(spans[y].second, marks.width() - 1); ++x)
            row[x] = true;
    }
}

void markLoop(Selection& marks, const QList<QPoint>& path)
{
    // Each step between rows crosses the upper one. Walking a row, the sum of those crossings is the winding number.
    const QList<QPoint> loop = path + linePoints(path.last(), path.first());
    Grid<int> crossings(marks.size(), 0);
    for (int i = 1; i < loop.size(); ++i) {
        const int direction = loop[i].y() - loop[i - 1].y();
        QPoint upper = loop[direction > 0 ? i - 1 : i];
        upper.setX(std::max(upper.x(), 0));
        if (crossings.contains(upper))
            crossings.set(upper, crossings.at(upper) + direction);
        if (marks.contains(loop[i]))
            marks.set(loop[i], true);
    }
    for (int y = 0; y < marks.height(); ++y)
        for (int x = 0, winding = 0; x < marks.width(); ++x)
            if (winding += crossings.at(x, y); winding != 0)
                marks.set(x, y, true);
}

Selection samePen(const Picture& picture, QPoint start, bool contiguous, bool tiled)
{
    if (!picture.contains(start))
        return {picture.size(), false};
    const Selection same = picture.mapped([wanted = picture.at(start)](Pen pen) { return pen == wanted; });
    if (!contiguous)
        return same;
    Selection marks = flood(same, start);
    for (bool grew = tiled; std::exchange(grew, false);) {
        const auto join = [&](QPoint first, QPoint second) {
            if (!same.at(first) || !same.at(second) || marks.at(first) == marks.at(second))
                return;
            pressBrush(marks, flood(same, marks.at(first) ? second : first), {});
            grew = true;
        };
        for (int x = 0; x < same.width(); ++x)
            join({x, 0}, {x, same.height() - 1});
        for (int y = 0; y < same.height(); ++y)
            join({0, y}, {same.width() - 1, y});
    }
    return marks;
}

} // namespace filma
