#pragma once

#include "app/widgets/PixelView.h"
#include "core/render/ScenePainter.h"

namespace filma {

/// The scene at its start, on which actors are chosen and dragged. The cursor keys nudge the chosen one.
class StageView : public PixelView {
    Q_OBJECT

public:
    explicit StageView(QWidget* parent = nullptr);

    /// `chosen` is -1 for no actor.
    void showScene(const Project& project, int scene, int chosen);

    [[nodiscard]] bool hasHeightForWidth() const override { return true; }
    [[nodiscard]] int heightForWidth(int width) const override;

signals:
    void actorChosen(int actor);
    void actorMoved(QPoint place, bool nudged);

protected:
    void paintOver(QPainter& painter, QRect pixels) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool event(QEvent* event) override;

private:
    [[nodiscard]] QRect actorArea(int actor) const;
    [[nodiscard]] QPoint chosenPlace() const { return painter_->stage().shown(state_)[chosen_].place; }
    [[nodiscard]] int actorAt(QPointF point) const;
    void repaintScene();

    Project project_;
    int scene_ = 0;
    std::optional<ScenePainter> painter_; ///< Absent if the scene cannot be shown.
    SceneState state_;
    int chosen_ = -1;
    std::optional<QPoint> grip_; ///< From the dragged actor's corner to the pointer.
};

} // namespace filma
