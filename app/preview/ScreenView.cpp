#include "app/preview/ScreenView.h"

#include "app/widgets/Controls.h"
#include "core/base/Tr.h"

#include <QMouseEvent>
#include <QPainter>

namespace filma {

ScreenView::ScreenView(QWidget* parent)
    : QWidget(parent)
{
    setObjectName("previewScreen");
    setAccessibleName(Tr::tr("Live preview"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(160, 80);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
}

void ScreenView::showPicture(const Machine& machine, const QImage& image, const ScreenMarks& marks)
{
    ScreenMarks butForBeam = marks_;
    butForBeam.busyLines = marks.busyLines;
    if (image.size() != image_.size() || image.colorTable() != image_.colorTable() || marks != butForBeam)
        update();
    else
        updateDifferences(image);
    if (marks.busyLines != marks_.busyLines)
        update(beamMark(image.height()));
    image_ = image;
    marks_ = marks;
    pixelWidth_ = double(machine.pixelShape.width()) / machine.pixelShape.height();
}

/// Each run of changed lines is repainted as one rectangle.
void ScreenView::updateDifferences(const QImage& next)
{
    QRect run;
    for (int y = 0; y < next.height(); ++y) {
        const ByteSpan was(image_.constScanLine(y), next.width());
        const ByteSpan is(next.constScanLine(y), next.width());
        if (std::equal(was.begin(), was.end(), is.begin())) {
            updatePixels(std::exchange(run, {}));
            continue;
        }
        const auto left = std::mismatch(was.begin(), was.end(), is.begin()).first - was.begin();
        const auto right = was.rend() - std::mismatch(was.rbegin(), was.rend(), is.rbegin()).first;
        run |= QRect(int(left), y, int(right - left), 1);
    }
    updatePixels(run);
}

void ScreenView::updatePixels(QRect area)
{
    if (!area.isEmpty())
        update(pictureToView().mapRect(QRectF(area)).toAlignedRect().adjusted(-1, -1, 1, 1));
}

void ScreenView::setActors(const QList<ShownActor>& actors, int followed)
{
    if (std::exchange(actors_, actors) != actors && editing_)
        update();
    if (editing_)
        followed = std::max(0, chosen_);
    if (followed >= actors.size() || grip_)
        return;
    if (std::exchange(followed_, actors[followed].area.size()) != followed_)
        update();
    follow(actors[followed].area);
}

/// Scrolls just enough to keep `area` away from the edges.
void ScreenView::follow(QRect area)
{
    const QTransform before = pictureToView();
    const QPoint middle = area.center();
    const int across = std::max(0, int(width() / pixelSize().width()) / 4 - area.width() / 2);
    const int down = std::max(0, int(height() / pixelSize().height()) / 4 - area.height() / 2);
    centre_ = {qBound(middle.x() - across, centre_.x(), middle.x() + across),
               qBound(middle.y() - down, centre_.y(), middle.y() + down)};
    if (pictureToView() != before)
        update();
}

void ScreenView::setZoom(int zoom)
{
    zoom_ = zoom;
    if (!actors_.isEmpty())
        centre_ = actors_[qBound(0, chosen_, int(actors_.size()) - 1)].area.center();
    update();
    emit zoomChanged(zoom);
}

void ScreenView::setEditing(bool editing)
{
    if (std::exchange(editing_, editing) != editing)
        emit editingChanged();
    update();
}

void ScreenView::setChosen(int actor)
{
    chosen_ = actor;
    update();
}

/// The largest at which so many pixels fit, with each of them the same whole number of the device's.
double ScreenView::fittingScale(QSizeF pixels) const
{
    const double scale =
        std::min(width() / (pixelWidth_ * std::max(1.0, pixels.width())), height() / std::max(1.0, pixels.height()));
    const double device = scale * devicePixelRatio();
    const double unit = pixelWidth_ < 1 && device >= 2 ? 2 : 1;
    return device > 1 ? std::floor(device / unit) * unit / devicePixelRatio() : scale;
}

QSizeF ScreenView::pixelSize() const
{
    double scale = zoom_;
    if (isInspecting()) {
        scale = fittingScale(marks_.outline.size() * 1.25);
    } else if (zoom_ == kFit || (zoom_ == kClose && followed_.isEmpty())) {
        scale = fittingScale(image_.size());
    } else if (zoom_ == kClose) {
        const double least = pixelWidth_ < 1 ? 4 : 3;
        scale = std::min(std::clamp(fittingScale(followed_ * 3), least, 6.0), fittingScale(followed_));
    }
    return {scale * pixelWidth_, scale};
}

QTransform ScreenView::pictureToView() const
{
    const QSizeF pixel = pixelSize();
    const QPoint centre = isInspecting() ? marks_.outline.center() : centre_;
    const auto offset = [&](double view, double picture, double middle) {
        const double wanted = picture <= view ? (view - picture) / 2 : qBound(view - picture, view / 2 - middle, 0.0);
        return std::round(wanted * devicePixelRatio()) / devicePixelRatio();
    };
    return QTransform::fromTranslate(offset(width(), image_.width() * pixel.width(), centre.x() * pixel.width()),
                                     offset(height(), image_.height() * pixel.height(), centre.y() * pixel.height()))
        .scale(pixel.width(), pixel.height());
}

QRect ScreenView::beamMark(int lines) const
{
    const QRect strip = pictureToView().mapRect(QRect(0, 0, 1, lines));
    return {std::max(0, strip.left()), strip.top(), 3, strip.height()};
}

void ScreenView::paintEvent(QPaintEvent* event)
{
    QPainter painter(this);
    painter.fillRect(event->rect(), palette().dark());
    if (image_.isNull())
        return;
    const QTransform transform = pictureToView();
    const QRect pixels =
        transform.inverted().mapRect(QRectF(event->rect())).toAlignedRect().adjusted(-2, -2, 2, 2) & image_.rect();
    const double across = transform.m11() * devicePixelRatio();
    painter.setRenderHint(QPainter::SmoothPixmapTransform, across < 2 && !qFuzzyCompare(across, 1));
    // Qt enlarges true colour several times faster than indices.
    if (!pixels.isEmpty())
        painter.drawImage(transform.mapRect(QRectF(pixels)), image_.copy(pixels).convertedTo(QImage::Format_RGB32));

    painter.fillRect(beamMark(marks_.busyLines), Qt::white);
    if (hasFocus()) {
        painter.setPen(palette().highlight().color());
        painter.drawRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5));
    }
    if (editing_)
        actors_.isEmpty() ? paintInvitation(painter) : paintOutlines(painter);
    if (!isInspecting())
        return;
    const QRect outline = transform.mapRect(QRectF(marks_.outline)).toRect();
    if (marks_.dimOutside)
        for (const QRect& part : QRegion(rect()) - outline)
            painter.fillRect(part, QColor(0x20, 0x20, 0x24, 200));
    painter.setPen(Qt::white);
    painter.drawRect(outline.adjusted(-1, -1, 0, 0));
}

void ScreenView::paintInvitation(QPainter& painter) const
{
    const QString text = Tr::tr("Drag a sprite here, or double-click where it should start.");
    constexpr int kCentred = int(Qt::AlignCenter) | Qt::TextWordWrap;
    const QRect area = painter.boundingRect(rect().adjusted(20, 0, -20, 0), kCentred, text);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(palette().window());
    painter.drawRoundedRect(area.adjusted(-14, -9, 14, 9), 6, 6);
    painter.setPen(palette().windowText().color());
    painter.drawText(area, kCentred, text);
}

void ScreenView::paintOutlines(QPainter& painter) const
{
    for (int actor = 0; actor < actors_.size(); ++actor) {
        if (actor != chosen_ && actors_[actor].visible)
            continue;
        const QRect outline = pictureToView().mapRect(QRectF(actors_[actor].area)).toRect().adjusted(-2, -2, 1, 1);
        painter.setPen(actor == chosen_ ? QPen(palette().highlight(), 3, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin)
                                        : QPen(Qt::black));
        painter.drawRect(outline);
        painter.setPen(QPen(Qt::white, 1, actors_[actor].visible ? Qt::SolidLine : Qt::DashLine));
        painter.drawRect(outline);
    }
}

QPoint ScreenView::pixelAt(QPointF point) const
{
    const QPointF pixel = pictureToView().inverted().map(point);
    return {qFloor(pixel.x()), qFloor(pixel.y())};
}

/// The one in front, or -1. Moving targets are hard to hit, so a near miss counts.
int ScreenView::actorAt(QPoint pixel) const
{
    for (const int slack : {0, 6})
        for (int i = int(actors_.size()) - 1; i >= 0; --i)
            if ((actors_[i].visible || editing_)
                && actors_[i].area.adjusted(-slack, -slack, slack, slack).contains(pixel))
                return i;
    return -1;
}

void ScreenView::mousePressEvent(QMouseEvent* event)
{
    const int actor = actorAt(pixelAt(event->position()));
    if (event->button() != Qt::LeftButton || actor < 0 || isInspecting())
        return;
    grip_ = pixelAt(event->position()) - actors_[actor].area.topLeft();
    setCursor(Qt::ClosedHandCursor);
    emit grabbed(actor);
}

void ScreenView::mouseMoveEvent(QMouseEvent* event)
{
    if (grip_)
        emit dragged(pixelAt(event->position()) - *grip_);
    else
        setCursor(!isInspecting() && actorAt(pixelAt(event->position())) >= 0 ? Qt::OpenHandCursor : Qt::ArrowCursor);
}

void ScreenView::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton || !std::exchange(grip_, {}))
        return;
    setCursor(Qt::OpenHandCursor);
    emit dropped();
}

void ScreenView::mouseDoubleClickEvent(QMouseEvent* event)
{
    const QPoint pixel = pixelAt(event->position());
    if (editing_ && event->button() == Qt::LeftButton && actorAt(pixel) < 0 && image_.rect().contains(pixel))
        emit addWanted(pixel);
    else
        mousePressEvent(event);
}

void ScreenView::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    if (key == Qt::Key_Escape) {
        grip_.reset();
        emit stopWanted();
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        emit playWanted();
    } else if (editing_ && (key == Qt::Key_Delete || key == Qt::Key_Backspace)) {
        emit removeWanted();
    } else if (editing_ && !nudgeFor(*event).isNull()) {
        emit nudged(nudgeFor(*event));
    } else {
        QWidget::keyPressEvent(event);
    }
}

/// Zooming out ends at the whole screen.
void ScreenView::wheelEvent(QWheelEvent* event)
{
    constexpr int kLargestZoom = 12;
    const int steps = wheelSteps(*event, wheelAngle_);
    if (steps == 0 || isInspecting())
        return;
    const int zoom = std::min(int(pixelSize().height()) + steps, kLargestZoom);
    setZoom(zoom > fittingScale(image_.size()) ? zoom : kFit);
}

} // namespace filma
