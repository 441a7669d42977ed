#pragma once

#include "app/document/Document.h"

#include <QAbstractScrollArea>

namespace filma {

/// The colour that stands for one of the tiles' flags, on a sheet and on a map.
[[nodiscard]] QColor flagColour(int flag);

/// A tile set in rows and columns, with each tile's flags. A click chooses a tile and a drag a block of them; Ctrl adds
/// or takes away, and Shift chooses a run. Ctrl with the wheel zooms.
class TileSheet : public QAbstractScrollArea {
    Q_OBJECT

public:
    /// If tiles are `movable`, a drag that starts on a chosen one moves them.
    TileSheet(const Document& document, bool movable);

    /// Shows the document's state, without announcing it. `chosen` is in order.
    void showTiles(const Sprite& tileSet, int current, const QList<int>& chosen);

    /// In the viewport.
    [[nodiscard]] QRect areaOf(int tile) const;

signals:
    void chosen(int current, const QList<int>& tiles);
    /// The user has dragged the chosen tiles to just before this one.
    void dragged(int before);
    /// The user has double-clicked a tile.
    void opened(int tile);

protected:
    bool viewportEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    [[nodiscard]] int count() const { return int(set_.phases.size()); }
    [[nodiscard]] bool isChosen(int tile) const { return std::ranges::binary_search(chosen_, tile); }
    [[nodiscard]] QSize unzoomed() const;
    /// In the device's pixels.
    [[nodiscard]] int zoom() const;
    /// From one tile to the next.
    [[nodiscard]] QSize pitch() const;
    /// The nearest column and row.
    [[nodiscard]] QPoint placeAt(QPoint point) const;
    /// -1 if there is none.
    [[nodiscard]] int tileAt(QPoint point) const;
    [[nodiscard]] QString describe(int tile) const;
    void layOut();
    void reveal(int tile);
    void choose(int current, QList<int> tiles);
    void paintTile(QPainter& painter, int tile) const;
    void paintChoice(QPainter& painter, int tile) const;

    const Document& document_;
    bool movable_;
    Sprite set_;
    std::optional<Colouring> colouring_;
    int columns_ = 1;
    int current_ = -1;
    QList<int> chosen_;
    int zoom_ = 0;     ///< 0 to fit the width.
    int pressed_ = -1; ///< The tile that a drag began on.
    bool moving_ = false;
    int dropBefore_ = -1;
    int wheelTurn_ = 0;
};

} // namespace filma
