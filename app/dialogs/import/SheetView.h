#pragma once

#include "app/widgets/PixelView.h"

namespace filma {

/// A picture with some of its areas outlined and some of its pixels flagged.
class SheetView : public PixelView {
    Q_OBJECT

public:
    struct Marks {
        QList<QRect> outlined;
        QList<QRect> faint;
        QList<QRect> chosen;
        QList<QPoint> flagged;
    };

    using PixelView::PixelView;

    void setMarks(const Marks& marks);
    [[nodiscard]] const Marks& marks() const { return marks_; }

    /// The most that a picture is enlarged.
    void setClosestZoom(int zoom);

signals:
    void pixelClicked(QPoint pixel, Qt::MouseButton button, Qt::KeyboardModifiers modifiers);

protected:
    [[nodiscard]] double zoom() const override;
    void paintOver(QPainter& painter, QRect pixels) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    Marks marks_;
    int closest_ = 12;
};

} // namespace filma
