#include "app/widgets/SwitchList.h"

#include "app/widgets/Icons.h"

#include <QMouseEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace filma {
namespace {

constexpr int kSwitchWidth = 22;

class SwitchPainter : public QStyledItemDelegate {
public:
    SwitchPainter(QStringList icons, SwitchList* list)
        : QStyledItemDelegate(list)
        , icons_(std::move(icons))
        , list_(*list)
    {
    }

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override
    {
        return {0, list_.rowHeight()};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        QRect box(option.rect.left() + 4, option.rect.center().y() - 7, 16, 16);
        for (int role = SwitchList::kSwitchRole; const QString& name : icons_) {
            painter->setOpacity(index.data(role++).toBool() ? 1 : 0.2);
            icon(name).paint(painter, box);
            box.translate(kSwitchWidth, 0);
        }
        painter->setOpacity(1);
        QStyleOptionViewItem name = option;
        name.rect = nameArea(option);
        QStyledItemDelegate::paint(painter, name, index);
    }

    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex& /*index*/) const override
    {
        editor->setGeometry(nameArea(option));
    }

private:
    [[nodiscard]] QRect nameArea(const QStyleOptionViewItem& option) const
    {
        return option.rect.adjusted(int(icons_.size()) * kSwitchWidth + 2, 0, 0, 0);
    }

    QStringList icons_;
    const SwitchList& list_;
};

} // namespace

SwitchList::SwitchList(const QStringList& icons, const ListModel::Read& read, const ListModel::Write& write)
    : ReorderList(read, write, Qt::ItemIsEditable)
    , switches_(int(icons.size()))
{
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setItemDelegate(new SwitchPainter(icons, this));
}

bool SwitchList::toggleAt(QPoint point)
{
    const int which = point.x() / kSwitchWidth;
    const QModelIndex index = indexAt(point);
    return index.isValid() && which < switches_
           && model()->setData(index, !index.data(kSwitchRole + which).toBool(), kSwitchRole + which);
}

void SwitchList::mousePressEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton || !toggleAt(event->pos()))
        ReorderList::mousePressEvent(event);
}

void SwitchList::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (!toggleAt(event->pos()))
        ReorderList::mouseDoubleClickEvent(event);
}

} // namespace filma
