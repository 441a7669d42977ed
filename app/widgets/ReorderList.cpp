#include "app/widgets/ReorderList.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>

namespace filma {

ReorderList::ReorderList(const ListModel::Read& read, const ListModel::Write& write, Qt::ItemFlags flags)
    : model_(new ListModel(this, read, write, flags))
{
    setModel(model_);
    setUniformItemSizes(true);
    setEditTriggers(DoubleClicked | EditKeyPressed);
}

void ReorderList::showRows(int count, int current, const QList<int>& selected)
{
    if (count == model_->rowCount({}) && shown_ == std::pair(current, selected))
        return;
    shown_ = {current, selected};
    model_->setCount(count);
    QItemSelection selection;
    for (qsizetype first = 0, last = 0; first < selected.size(); first = ++last) {
        while (selected.value(last + 1, -1) == selected[last] + 1)
            ++last;
        selection.select(model_->index(selected[first]), model_->index(selected[last]));
    }
    selectionModel()->setCurrentIndex(model_->index(current), QItemSelectionModel::NoUpdate);
    selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
    scrollTo(currentIndex());
}

void ReorderList::announceChoice()
{
    QList<int> rows;
    for (const QModelIndex& index : selectedIndexes())
        rows.append(index.row());
    std::ranges::sort(rows);
    if (rows.isEmpty()) { // Something is always chosen.
        const auto [current, selected] = std::exchange(shown_, {});
        showRows(model_->rowCount({}), current, selected);
        return;
    }
    const int current = rows.contains(currentIndex().row()) ? currentIndex().row() : rows.first();
    if (std::exchange(shown_, {current, rows}) != shown_)
        emit chosen(current, rows);
}

bool ReorderList::isBeside(QPoint point) const
{
    return flow() == TopToBottom && (point.x() < 0 || point.x() > width());
}

void ReorderList::mousePressEvent(QMouseEvent* event)
{
    const QModelIndex index = indexAt(event->pos());
    const bool plain = index.isValid() && event->button() == Qt::LeftButton && !event->modifiers();
    pressedAt_ = plain ? std::optional(event->pos()) : std::nullopt;
    pressDeferred_ = plain && shown_.second.size() > 1 && selectionModel()->isSelected(index);
    if (pressDeferred_)
        return;
    QListView::mousePressEvent(event);
    announceChoice();
}

void ReorderList::mouseMoveEvent(QMouseEvent* event)
{
    if (!pressedAt_
        || (!dropBefore_ && (event->pos() - *pressedAt_).manhattanLength() < QApplication::startDragDistance()))
        return;
    const QRect first = visualRect(model_->index(0));
    const double along = flow() == LeftToRight ? double(event->pos().x() - first.x()) / first.width()
                                               : double(event->pos().y() - first.y()) / first.height();
    const int count = model_->rowCount({});
    dropBefore_ = std::clamp(qRound(along), 0, count);
    viewport()->setCursor(isBeside(event->pos()) ? Qt::ClosedHandCursor : Qt::ArrowCursor);
    scrollTo(model_->index(std::clamp(int(along), 0, count - 1)));
    viewport()->update();
}

void ReorderList::mouseReleaseEvent(QMouseEvent* event)
{
    pressedAt_.reset();
    if (const auto before = std::exchange(dropBefore_, {})) {
        viewport()->update();
        viewport()->unsetCursor();
        if (isBeside(event->pos()))
            emit carried(event->globalPosition().toPoint());
        else
            emit dragged(*before);
        return;
    }
    if (std::exchange(pressDeferred_, false))
        selectionModel()->setCurrentIndex(indexAt(event->pos()), QItemSelectionModel::ClearAndSelect);
    else
        QListView::mouseReleaseEvent(event);
    announceChoice();
}

void ReorderList::keyPressEvent(QKeyEvent* event)
{
    QListView::keyPressEvent(event);
    announceChoice();
}

void ReorderList::paintEvent(QPaintEvent* event)
{
    QListView::paintEvent(event);
    if (!dropBefore_)
        return;
    const QRect first = visualRect(model_->index(0));
    const QRect mark = flow() == LeftToRight
                           ? QRect(first.x() + *dropBefore_ * first.width() - 2, first.y(), 4, first.height())
                           : QRect(first.x(), first.y() + *dropBefore_ * first.height() - 2, first.width(), 4);
    QPainter(viewport()).fillRect(mark, palette().text());
}

} // namespace filma
