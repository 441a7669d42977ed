#pragma once

#include "app/widgets/ListModel.h"

#include <QListView>

namespace filma {

/// A list that mirrors part of the document, and whose selected rows can be dragged elsewhere.
class ReorderList : public QListView {
    Q_OBJECT

public:
    ReorderList(const ListModel::Read& read, const ListModel::Write& write = {}, Qt::ItemFlags flags = {});

    /// Shows the document's state, without announcing it.
    void showRows(int count, int current, const QList<int>& selected);

    void updateRow(int row) { update(model_->index(row)); }

signals:
    /// The user has chosen other rows.
    void chosen(int current, const QList<int>& selected);
    /// The user has dragged the selected rows to just before row `before`.
    void dragged(int before);
    /// The user has dragged them out at a side, and let go at this point of the desktop.
    void carried(QPoint point);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void announceChoice();
    [[nodiscard]] bool isBeside(QPoint point) const;

    ListModel* model_;
    std::pair<int, QList<int>> shown_;
    std::optional<QPoint> pressedAt_;
    bool pressDeferred_ = false; ///< It was on one of several selected rows, which a drag must keep.
    std::optional<int> dropBefore_;
};

} // namespace filma
