#include "app/widgets/PixelView.h"

#include "app/widgets/Controls.h"

#include <QPaintEvent>
#include <QPainter>
#include <QPixmapCache>

#include <cmath>
#include <cstring>
#include <span>

namespace filma {
namespace {

/// The pixels in which two 32-bit pictures of one size differ.
QRect differingPixels(const QImage& before, const QImage& after)
{
    QRect bounds;
    for (int y = 0; y < after.height(); ++y) {
        const std::span a(reinterpret_cast<const QRgb*>(before.scanLine(y)), after.width());
        const std::span b(reinterpret_cast<const QRgb*>(after.scanLine(y)), after.width());
        if (std::memcmp(a.data(), b.data(), a.size_bytes()) == 0)
            continue;
        const auto first = std::mismatch(a.begin(), a.end(), b.begin()).first;
        const auto end = std::mismatch(a.rbegin(), a.rend(), b.rbegin()).first.base();
        bounds |= QRect(int(first - a.begin()), y, int(end - first), 1);
    }
    return bounds;
}

/// When a picture is reduced to fit, a block of this side covers whole pixels, so it can be repainted alone.
constexpr int kReducedBlock = 32;

double zoomToFit(QSize room, QSize picture, QSize pixelShape, double deviceRatio)
{
    const double zoom =
        deviceRatio
        * std::min(double(std::max(room.width(), 1)) / std::max(1, picture.width() * pixelShape.width()),
                   double(std::max(room.height(), 1)) / std::max(1, picture.height() * pixelShape.height()));
    const int steps = zoom >= 1 ? 1 : kReducedBlock;
    return (zoom * steps >= 1 ? std::floor(zoom * steps) / steps : zoom) / deviceRatio;
}

/// Averages the pixels, because dropping some would turn patterns into moiré.
void paintReduced(QPainter& painter, const QRectF& area, const QImage& image)
{
    const QSize size = (area.size() * painter.device()->devicePixelRatio()).toSize().expandedTo({1, 1});
    painter.drawImage(area, image.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
}

} // namespace

PixelView::PixelView(QWidget* parent)
    : QWidget(parent)
{
    setAttribute(Qt::WA_OpaquePaintEvent);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void PixelView::setImage(const QImage& image, QSize pixelShape)
{
    if (image.size() == image_.size() && pixelShape == pixelShape_)
        updatePixels(differingPixels(image_, image));
    else
        update();
    image_ = image;
    pixelShape_ = pixelShape;
}

QRectF PixelView::areaOf(QRect pixels) const
{
    const QSizeF pixel = pixelSize();
    const QPointF spare(width() - image_.width() * pixel.width(), height() - image_.height() * pixel.height());
    const QPoint corner = (spare / 2 + pan()).toPoint();
    return {corner.x() + pixels.x() * pixel.width(), corner.y() + pixels.y() * pixel.height(),
            pixels.width() * pixel.width(), pixels.height() * pixel.height()};
}

QPoint PixelView::pixelAt(QPointF point) const
{
    const QRectF first = areaOf({0, 0, 1, 1});
    return {int(std::floor((point.x() - first.x()) / first.width())),
            int(std::floor((point.y() - first.y()) / first.height()))};
}

double PixelView::fittingZoom(int margin) const
{
    return zoomToFit(size() - 2 * QSize(margin, margin), image_.size(), pixelShape_, devicePixelRatio());
}

void PixelView::updatePixels(QRect pixels)
{
    if (!pixels.isEmpty())
        update(areaOf(pixels).toAlignedRect().adjusted(-2, -2, 2, 2));
}

void PixelView::paintEvent(QPaintEvent* event)
{
    QPainter painter(this);
    painter.fillRect(event->rect(), palette().color(backgroundRole()));
    const QRect pixels =
        QRect(pixelAt(event->rect().topLeft()), pixelAt(event->rect().bottomRight() + QPoint(1, 1))) & image_.rect();
    if (!pixels.isEmpty()) {
        painter.setBrushOrigin(areaOf(image_.rect()).topLeft());
        // Squares of whole pixels, so that they do not fight with the grid.
        const QSizeF pixel = pixelSize();
        const auto side = [](double length) { return qRound(length * std::ceil(8 / length)); };
        painter.fillRect(areaOf(pixels), emptyBrush(palette(), {side(pixel.width()), side(pixel.height())}));
        paintUnder(painter);
        if (zoom() * devicePixelRatio() >= 1) {
            painter.drawImage(areaOf(pixels), image_, pixels);
        } else {
            const auto down = [](int place) { return place - place % kReducedBlock; };
            const QRect blocks(QPoint(down(pixels.left()), down(pixels.top())),
                               QPoint(down(pixels.right()), down(pixels.bottom()))
                                   + QPoint(1, 1) * (kReducedBlock - 1));
            paintReduced(painter, areaOf(blocks), image_.copy(blocks));
        }
    }
    paintOver(painter, pixels);
}

QBrush emptyBrush(const QPalette& palette, QSize square)
{
    // A blue-grey, well away from both machines' whites and greys.
    const QColor colour = isDark(palette) ? QColor(54, 58, 74) : QColor(164, 175, 197);
    const QString key = QString("empty%1 %2 %3").arg(colour.rgb()).arg(square.width()).arg(square.height());
    QPixmap tile;
    if (!QPixmapCache::find(key, &tile)) {
        tile = QPixmap(2 * square);
        tile.fill(colour);
        QPainter painter(&tile);
        for (const QPoint corner : {QPoint(), QPoint(square.width(), square.height())})
            painter.fillRect(QRect(corner, square), qRgb(colour.red() + 7, colour.green() + 7, colour.blue() + 8));
        painter.end();
        QPixmapCache::insert(key, tile);
    }
    return {tile};
}

void paintHairline(QPainter& painter, QPointF start, Qt::Orientation way, double length, const QColor& colour)
{
    const double hair = 1 / painter.device()->devicePixelRatio();
    if (way == Qt::Horizontal)
        return painter.fillRect(QRectF(start, QSizeF(length, hair)), colour);
    // Qt shares out any fill of 96 lines or more among threads, which for a hairline costs more than it saves.
    const double piece = 64 * hair;
    for (int index = 0; index * piece < length; ++index)
        painter.fillRect(QRectF(start.x(), start.y() + index * piece, hair, std::min(piece, length - index * piece)),
                         colour);
}

void paintThumbnail(QPainter& painter, QRect box, const QImage& image, QSize pixelShape, const QPalette& palette)
{
    const double ratio = painter.device()->devicePixelRatio();
    const double zoom = zoomToFit(box.size(), image.size(), pixelShape, ratio);
    const QSizeF size(image.width() * pixelShape.width() * zoom, image.height() * pixelShape.height() * zoom);
    const QRectF area(
        box.topLeft() + QPoint(int(box.width() - size.width()) / 2, int(box.height() - size.height()) / 2), size);
    painter.fillRect(area, emptyBrush(palette));
    if (zoom * ratio >= 1)
        painter.drawImage(area, image);
    else
        paintReduced(painter, area, image);
}

QPixmap thumbnail(const QImage& image, QSize pixelShape, const QAbstractItemView& list)
{
    QPixmap pixmap(list.iconSize() * list.devicePixelRatio());
    pixmap.setDevicePixelRatio(list.devicePixelRatio());
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    paintThumbnail(painter, {QPoint(), list.iconSize()}, image, pixelShape, list.palette());
    painter.end();
    return pixmap;
}

} // namespace filma
