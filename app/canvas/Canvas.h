#pragma once

#include "app/canvas/CanvasView.h"
#include "app/canvas/Typist.h"
#include "core/edit/Gesture.h"

#include <QSinglePointEvent>

namespace filma {

/// Turns the mouse, a tablet and the keyboard into gestures.
class Canvas : public CanvasView {
    Q_OBJECT

public:
    explicit Canvas(Document& document, QWidget* parent = nullptr);

signals:
    /// Enter was pressed while the mouse had the pointer, which in Aseprite plays the animation.
    void playWanted();

protected:
    bool event(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;

private:
    void pressed(const QSinglePointEvent& event);
    void moved(const QSinglePointEvent& event);
    void released(const QSinglePointEvent& event);
    void arrowPressed(QPoint step);
    void enterPressed(Qt::KeyboardModifiers modifiers);

    /// Where a stroke starts and ends at once: with Shift it is a line from the last point, which Ctrl straightens.
    [[nodiscard]] std::pair<QPoint, QPoint> clickSpan(Tool tool, QPoint pixel, Qt::KeyboardModifiers modifiers) const;
    /// Shows the Shift line or the stamp that a click would draw.
    void forecastClick();
    void holdKeys(Qt::KeyboardModifiers modifiers);
    void escapePressed();

    void begin(Tool tool, QPoint pixel, bool secondary, Qt::KeyboardModifiers modifiers, const Grip& grip = {});
    void extend(QPoint pixel, Qt::KeyboardModifiers modifiers);
    void finish();
    void cancel();
    [[nodiscard]] QPoint reachablePixel(QPointF point) const;
    /// A selection's handle, or what the origin and boxes tool would hold. With Ctrl that draws a new box anywhere.
    [[nodiscard]] Grip gripUnder(const QSinglePointEvent& event) const;

    Typist typist_{document_, *this};
    std::optional<Gesture> gesture_;
    Qt::MouseButton button_ = Qt::NoButton; ///< The one that began the gesture or the pan.
    bool drafting_ = false;                 ///< The document's change is the gesture's own.
    std::optional<QPoint> lastEnd_;         ///< Where Shift draws a line from.
    std::optional<QPointF> panFrom_;
    Qt::KeyboardModifiers held_;
    bool keysHavePointer_ = false;
    bool spaceHeld_ = false;
    int wheelTurn_ = 0;
};

} // namespace filma
