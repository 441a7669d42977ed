#pragma once

#include "app/timeline/PhaseStrip.h"

namespace filma {

/// Each animation as a band over its phases, with a mark at the phase that is playing. A click chooses a band, a drag
/// at one of its ends resizes it, and a drag where there is none makes one.
class AnimationBands : public QWidget {
    Q_OBJECT

public:
    AnimationBands(Document& document, const PhaseStrip& strip);

    /// Of the sprite's animation with this index.
    [[nodiscard]] QRect areaOf(int animation) const;

signals:
    /// For the animation that is chosen.
    void editWanted();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    /// A band being stretched from the phase that stays.
    struct Drag {
        int animation = -1; ///< -1 for a new one.
        int anchor = 0;
        std::optional<int> end;
    };

    void refresh();
    void paintBand(QPainter& painter, QRect area, const Animation& animation, int index) const;
    [[nodiscard]] int laneHeight() const { return fontMetrics().height() + 2; }
    [[nodiscard]] int animationAt(QPoint point) const;
    [[nodiscard]] std::optional<Drag> dragFrom(QPoint point) const;
    [[nodiscard]] Animation dragged() const;

    Document& document_;
    const PhaseStrip& strip_;
    std::pair<QList<Animation>, QString> shown_; ///< With the name of the chosen one.
    QList<int> lanes_;                           ///< For each animation. Those that share phases lie one above another.
    std::optional<Drag> drag_;
};

} // namespace filma
