#pragma once

#include "app/scene/MapView.h"

namespace filma {

/// The current scene's map with its actors. It turns the mouse and the keys into gestures.
class MapCanvas : public MapView {
    Q_OBJECT

public:
    explicit MapCanvas(Document& document);

    void setChosenActor(int actor);

    /// The cell under the pointer, or else the one in the middle of the view.
    [[nodiscard]] QPoint cellInFocus() const;

signals:
    /// Says what is under the pointer; empty if that is off the map.
    void pointerMoved(const QString& description);
    void grabbed(int actor);
    void nudged(QPoint offset);
    void addWanted(QPoint pixel);
    void playWanted();
    /// Asks for the action with this id.
    void commandWanted(const QString& id);

protected:
    bool viewportEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    /// An actor as it starts.
    struct Figure {
        QImage image;
        QRect area; ///< In the map's pixels.
        bool hidden = false;
    };

    [[nodiscard]] int shownScene() const override;
    [[nodiscard]] int editedLayer() const override { return document_.cursor().map.layer; }
    void followed(bool another) override;
    void followActors();
    void followTools();
    void paintOver(QPainter& painter, QRect area) override;
    void paintActors(QPainter& painter);
    void paintPointer(QPainter& painter);

    [[nodiscard]] bool takesActors() const { return document_.tools().mapTool == Tool::Move; }
    [[nodiscard]] bool placesTiles() const { return !takesActors() && !document_.tools().mapPixels; }
    [[nodiscard]] bool showsGhost() const;
    /// Not far past the map's edges.
    [[nodiscard]] MapPoint reachablePoint(QPointF position) const;
    /// The one in front, or -1.
    [[nodiscard]] int actorAt(QPoint pixel) const;
    /// What the tool would mark, in the map's pixels.
    [[nodiscard]] QRect footprint() const;
    [[nodiscard]] QString describe(MapPoint point) const;
    void setPointer(std::optional<MapPoint> point);
    /// Repaints the frames round the selection and the pointer, if they have moved.
    void updateFrames();

    void begin(MapPoint point, bool secondary, Qt::KeyboardModifiers modifiers);
    /// Runs `step` and shows the gesture's result. An Error ends the gesture.
    void draft(const std::function<void()>& step);
    void finish();
    void cancel();

    std::unique_ptr<MapGesture> gesture_;
    Qt::MouseButton button_ = Qt::NoButton; ///< The one that began the gesture.
    bool drafting_ = false;                 ///< The document's change is the gesture's own.
    std::optional<MapPoint> pointer_;
    std::optional<MapPoint> lastEnd_; ///< Where Shift draws a line from.
    std::array<QRect, 2> frames_;     ///< The selection and the footprint as they were last shown.
    TiledScenery stamp_;              ///< As a map of its own.
    MapImage ghost_;
    std::pair<bool, bool> mode_; ///< Whether it was last shown taking actors, and placing tiles.
    QList<Actor> actors_;
    QList<Figure> figures_;
    int chosenActor_ = 0;
};

} // namespace filma
