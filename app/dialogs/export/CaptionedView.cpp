#include "app/dialogs/export/CaptionedView.h"

#include <QPainter>

namespace filma {

void CaptionedView::setCaptions(const QList<CaptionedPicture::Caption>& captions)
{
    captions_ = captions;
    update();
}

void CaptionedView::paintOver(QPainter& painter, QRect /*pixels*/)
{
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.8);
    painter.setFont(small);
    for (const auto& [pixels, text] : std::as_const(captions_)) {
        const QRect area = areaOf(pixels).toRect();
        painter.setPen(QColor(255, 255, 255, 110));
        painter.drawRect(area.adjusted(0, 0, -1, -1));
        const QRect label(area.topLeft(), painter.fontMetrics().size(0, text) + QSize(4, -2));
        if (!area.contains(label))
            continue;
        painter.fillRect(label, QColor(0, 0, 0, 170));
        painter.setPen(Qt::white);
        painter.drawText(label, Qt::AlignCenter, text);
    }
}

} // namespace filma
