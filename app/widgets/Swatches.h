#pragma once

#include <QWidget>

namespace filma {

/// A grid of colours to pick from with either button, or with the arrow keys and Enter.
class Swatches : public QWidget {
    Q_OBJECT

public:
    struct Swatch {
        QRgb colour = 0; ///< Transparent for the empty pen.
        QString caption;
        QString description;

        bool operator==(const Swatch&) const = default;
    };

    Swatches(const char* objectName, const QString& title, int rowHeight);

    /// `primary` is framed, and `secondary` gets a corner mark. Either may be -1 for none.
    void setSwatches(const QList<Swatch>& swatches, int columns, int primary, int secondary = -1);

    [[nodiscard]] QRect areaOf(int index) const;

signals:
    void picked(int index, bool secondary);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] int indexAt(QPoint point) const;

    QList<Swatch> swatches_;
    int rowHeight_;
    int columns_ = 1;
    int primary_ = 0;
    int secondary_ = -1;
    int focused_ = 0;
};

} // namespace filma
