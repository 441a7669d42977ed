#include "app/timeline/LayerList.h"

#include "app/widgets/Icons.h"
#include "core/edit/Layers.h"

#include <QMouseEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace filma {
namespace {

constexpr int kSwitchWidth = 22;

/// What the two icons before a layer's name switch.
const std::array kLayerSwitches{std::pair("eye", &Layer::visible), std::pair("lock", &Layer::locked)};

Layer layerInRow(const Document& document, int row)
{
    return document.sprite().layers.value(document.sprite().layers.size() - 1 - row);
}

class LayerPainter : public QStyledItemDelegate {
public:
    LayerPainter(const Document& document, LayerList* list)
        : QStyledItemDelegate(list)
        , document_(document)
        , list_(*list)
    {
    }

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override
    {
        return {0, list_.rowHeight()};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const Layer layer = layerInRow(document_, index.row());
        QRect box(option.rect.left() + 4, option.rect.center().y() - 7, 16, 16);
        for (const auto& [name, flag] : kLayerSwitches) {
            painter->setOpacity(layer.*flag ? 1 : 0.2);
            icon(name).paint(painter, box);
            box.translate(kSwitchWidth, 0);
        }
        painter->setOpacity(1);
        QStyleOptionViewItem name = option;
        name.rect.setLeft(2 * kSwitchWidth + 2);
        QStyledItemDelegate::paint(painter, name, index);
    }

    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex& /*index*/) const override
    {
        editor->setGeometry(option.rect.adjusted(2 * kSwitchWidth + 2, 0, 0, 0));
    }

private:
    const Document& document_;
    const LayerList& list_;
};

QVariant layerData(const Document& document, int row, int role)
{
    if (role == Qt::DisplayRole || role == Qt::EditRole)
        return layerInRow(document, row).name;
    if (role == Qt::ToolTipRole)
        return Tr::tr("Click the eye to hide the layer, and the lock to protect it. Double-click to rename. Drag to "
                      "reorder. Ctrl-click to choose several.");
    return {};
}

} // namespace

LayerList::LayerList(Document& document)
    : ReorderList([&document](int row, int role) { return layerData(document, row, role); },
                  [this](int row, const QVariant& name, int /*role*/) {
                      document_.apply(Tr::tr("Rename layer"), renameLayer, opposite(row), name.toString());
                  },
                  Qt::ItemIsEditable)
    , document_(document)
{
    setObjectName("layers");
    setAccessibleName(Tr::tr("Layers"));
    setFrameShape(NoFrame);
    setSelectionMode(ExtendedSelection);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setItemDelegate(new LayerPainter(document, this));
    connect(this, &ReorderList::chosen, this, [this](int current, const QList<int>& rows) {
        Cursor cursor = document_.cursor();
        cursor.layer = opposite(current);
        cursor.layers.clear();
        for (const int row : rows)
            cursor.layers.prepend(opposite(row));
        document_.setCursor(cursor);
    });
    connect(this, &ReorderList::dragged, this,
            [this](int before) { document_.apply(Tr::tr("Move layers"), moveLayers, opposite(before) + 1); });
    connect(&document, &Document::changed, this, &LayerList::refresh);
    refresh();
}

int LayerList::opposite(int rowOrLayer) const
{
    return int(document_.sprite().layers.size()) - 1 - rowOrLayer;
}

bool LayerList::toggleAt(QPoint point)
{
    const std::size_t which = point.x() / kSwitchWidth;
    const QModelIndex index = indexAt(point);
    if (!index.isValid() || which >= kLayerSwitches.size())
        return false;
    const auto flag = kLayerSwitches[which].second;
    document_.apply(flag == &Layer::visible ? Tr::tr("Show or hide layer") : Tr::tr("Lock or unlock layer"),
                    setLayerFlag, opposite(index.row()), flag, !(layerInRow(document_, index.row()).*flag));
    return true;
}

void LayerList::mousePressEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton || !toggleAt(event->pos()))
        ReorderList::mousePressEvent(event);
}

void LayerList::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (!toggleAt(event->pos()))
        ReorderList::mouseDoubleClickEvent(event);
}

void LayerList::refresh()
{
    if (document_.isDrafting())
        return;
    QList<int> rows;
    for (const int layer : document_.cursor().layers)
        rows.prepend(opposite(layer));
    showRows(int(document_.sprite().layers.size()), opposite(document_.cursor().layer), rows);
    if (std::exchange(shown_, document_.sprite().layers) != shown_)
        viewport()->update();
}

} // namespace filma
