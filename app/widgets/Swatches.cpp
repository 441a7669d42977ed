#include "app/widgets/Swatches.h"

#include "app/widgets/PixelView.h"
#include "core/base/Bytes.h"

#include <QKeyEvent>
#include <QPainter>
#include <QToolTip>

namespace filma {

Swatches::Swatches(const char* objectName, const QString& title, int rowHeight)
    : rowHeight_(rowHeight)
{
    setObjectName(objectName);
    setAccessibleName(title);
    setFocusPolicy(Qt::TabFocus);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setMinimumWidth(162);
}

void Swatches::setSwatches(const QList<Swatch>& swatches, int columns, int primary, int secondary)
{
    if (std::tie(swatches, columns, primary, secondary) == std::tie(swatches_, columns_, primary_, secondary_))
        return;
    std::tie(swatches_, columns_, primary_, secondary_) = std::tie(swatches, columns, primary, secondary);
    focused_ = std::clamp<int>(primary < 0 ? focused_ : primary, 0, swatches.size() - 1);
    setAccessibleDescription(swatches_.value(focused_).description);
    setFixedHeight(divideUp(int(swatches.size()), columns) * rowHeight_);
    update();
}

QRect Swatches::areaOf(int index) const
{
    const int cell = width() / columns_;
    return {index % columns_ * cell, index / columns_ * rowHeight_, cell, rowHeight_};
}

int Swatches::indexAt(QPoint point) const
{
    for (int index = 0; index < swatches_.size(); ++index)
        if (areaOf(index).contains(point))
            return index;
    return -1;
}

bool Swatches::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QToolTip::showText(help->globalPos(), swatches_.value(indexAt(help->pos())).description, this);
    return true;
}

void Swatches::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    QFont small = font();
    small.setPixelSize(std::min(12, rowHeight_ / 2));
    painter.setFont(small);
    for (int index = 0; index < swatches_.size(); ++index) {
        const Swatch& swatch = swatches_[index];
        const QRect area = areaOf(index).adjusted(1, 1, -1, -1);
        const bool empty = qAlpha(swatch.colour) == 0;
        const int lightness = empty ? palette().window().color().lightness() : qGray(swatch.colour);
        const QColor contrast = lightness < 120 ? Qt::white : Qt::black;
        if (index == primary_)
            painter.fillRect(areaOf(index), palette().text());
        painter.fillRect(area, empty ? emptyBrush(palette()) : QBrush(swatch.colour));
        painter.setPen(palette().window().color());
        if (index == primary_)
            painter.drawRect(area.adjusted(0, 0, -1, -1));
        painter.setPen(contrast);
        painter.drawText(area, Qt::AlignCenter, swatch.caption);

        // As in Aseprite, the left button's pen has a mark at the top left, and the right one's at the bottom right.
        const auto markCorner = [&](QPoint corner, int towards) {
            painter.save();
            painter.setPen(Qt::NoPen);
            painter.setBrush(contrast);
            painter.drawPolygon(QPolygon({corner, corner + QPoint(towards, 0), corner + QPoint(0, towards)}));
            painter.restore();
        };
        if (index == primary_ && secondary_ >= 0)
            markCorner(area.topLeft(), 9);
        if (index == secondary_)
            markCorner(area.bottomRight() + QPoint(1, 1), -9);
        if (index == focused_ && hasFocus()) {
            painter.setPen(QPen(contrast, 1, Qt::DotLine));
            painter.drawRect(area.adjusted(2, 2, -3, -3));
        }
    }
}

void Swatches::mousePressEvent(QMouseEvent* event)
{
    if (const int index = indexAt(event->pos()); index >= 0)
        emit picked(index, event->button() == Qt::RightButton);
}

void Swatches::keyPressEvent(QKeyEvent* event)
{
    const QHash<int, int> steps{
        {Qt::Key_Left, -1}, {Qt::Key_Right, 1}, {Qt::Key_Up, -columns_}, {Qt::Key_Down, columns_}};
    if (steps.contains(event->key())) {
        focused_ = std::clamp<int>(focused_ + steps[event->key()], 0, swatches_.size() - 1);
        setAccessibleDescription(swatches_[focused_].description);
        update();
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter || event->key() == Qt::Key_Space) {
        emit picked(focused_, event->modifiers() & Qt::ControlModifier);
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace filma
