#pragma once

#include "core/pipeline/simulation/Simulation.h"

#include <QWidget>

namespace filma {

/// What is drawn over the machine's picture, in its pixels.
struct ScreenMarks {
    QRect outline;           ///< While there is one, the view shows just that part.
    bool dimOutside = false; ///< Of the outline.
    int busyLines = 0;       ///< Those that the beam scans while the move is under way.

    bool operator==(const ScreenMarks&) const = default;
};

/// The machine's screen in its true pixel shape. It repaints only what differs, and lets actors be dragged.
class ScreenView : public QWidget {
    Q_OBJECT

public:
    static constexpr int kFit = 0;    ///< The whole screen, as large as fits.
    static constexpr int kClose = -1; ///< On the followed actor, at 3× or more if it fits.

    explicit ScreenView(QWidget* parent = nullptr);

    /// `image` is indexed, as imageOf() makes it.
    void showPicture(const Machine& machine, const QImage& image, const ScreenMarks& marks);

    /// When the picture is larger than the view, the view keeps `followed` in sight, or the chosen actor while editing.
    void setActors(const QList<ShownActor>& actors, int followed);

    /// Screen pixels to a line of the picture, or kFit or kClose.
    void setZoom(int zoom);

    /// While a scene is edited, the chosen actor and those that start hidden are outlined, and the keys act on it.
    void setEditing(bool editing);
    [[nodiscard]] bool isEditing() const { return editing_; }
    void setChosen(int actor);

    /// The picture's pixel at a point of the view.
    [[nodiscard]] QPoint pixelAt(QPointF point) const;

    [[nodiscard]] const QImage& picture() const { return image_; }
    [[nodiscard]] const QList<ShownActor>& actors() const { return actors_; }
    [[nodiscard]] QTransform pictureToView() const;

signals:
    void grabbed(int actor);
    void dragged(QPoint position);
    void dropped();
    void zoomChanged(int zoom);
    void editingChanged();
    void nudged(QPoint offset);
    void removeWanted();
    void addWanted(QPoint pixel);
    void playWanted();
    void stopWanted();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    [[nodiscard]] QSizeF pixelSize() const;
    [[nodiscard]] QRect beamMark(int lines) const;
    [[nodiscard]] double fittingScale(QSizeF pixels) const;
    [[nodiscard]] bool isInspecting() const { return !marks_.outline.isEmpty(); }
    void paintInvitation(QPainter& painter) const;
    void paintOutlines(QPainter& painter) const;
    [[nodiscard]] int actorAt(QPoint pixel) const;
    void updatePixels(QRect area);
    void updateDifferences(const QImage& next);
    void follow(QRect area);

    QImage image_;
    double pixelWidth_ = 1; ///< In lines.
    ScreenMarks marks_;
    QList<ShownActor> actors_;
    QSize followed_; ///< The size of the actor that is kept in sight.
    bool editing_ = false;
    int chosen_ = -1;
    int zoom_ = kFit;
    QPoint centre_;              ///< The pixel to have in the middle, if the picture does not fit.
    std::optional<QPoint> grip_; ///< During a drag: from the actor's corner to the pointer.
    int wheelAngle_ = 0;
};

} // namespace filma
