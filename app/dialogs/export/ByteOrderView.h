#pragma once

#include "core/model/Project.h"

#include <QWidget>

namespace filma {

/// A sprite's first phase, its mask and its attributes, with each byte's place in the data written over it, and an
/// arrow where the next byte is its neighbour.
class ByteOrderView : public QWidget {
public:
    explicit ByteOrderView(QWidget* parent = nullptr);

    /// The recipe must be one that can be exported.
    void showOrder(const Project& project, const Recipe& recipe);

    /// Where a byte is in the data. The planes that the layout has are counted from the left.
    [[nodiscard]] int offsetAt(QPoint byte, int plane) const { return planes_[plane].offsets.at(byte); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Plane {
        QString title;
        QImage picture;
        Grid<int> offsets;
        int lines = 1; ///< That one byte covers.
        QList<QPoint> path;
    };

    void paintPlane(QPainter& painter, const Plane& plane, QRect exposed) const;
    [[nodiscard]] QSize planeSize() const;
    [[nodiscard]] int planeStep() const;

    QList<Plane> planes_;
    QSize cell_;
};

} // namespace filma
