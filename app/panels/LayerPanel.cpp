#include "app/panels/LayerPanel.h"

#include "app/widgets/Controls.h"
#include "app/widgets/Icons.h"
#include "core/edit/Layers.h"

namespace filma {

LayerPanel::LayerPanel(Document& document, const Actions& actions, QWidget* parent)
    : DocumentPanel(document, parent)
    , list_(new ReorderList([this](int row, int role) { return rowData(row, role); },
                            [this](int row, const QVariant& value, int role) { setRowData(row, value, role); },
                            Qt::ItemIsEditable | Qt::ItemIsUserCheckable))
{
    list_->setObjectName("layers");
    list_->setAccessibleName(Tr::tr("Layers"));
    list_->setMinimumHeight(48);
    list_->setUniformItemSizes(false);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(list_, &ReorderList::chosen, this, [&](int row) {
        Cursor cursor = document.cursor();
        cursor.layer = opposite(row);
        document.setCursor(cursor);
    });
    connect(list_, &ReorderList::dragged, this, [&](int before) {
        document.apply(Tr::tr("Move layer"), moveLayer,
                       opposite(before - (before > opposite(document.cursor().layer))));
    });

    QVBoxLayout* column = panelLayout(this);
    column->addWidget(list_);
    column->addLayout(
        rowOf({actions.button("layer.add"), actions.button("layer.mergeDown"), actions.button("layer.lock"),
               actions.button("sprite.setReference"), nullptr, actions.button("layer.delete")}));
}

int LayerPanel::opposite(int rowOrLayer) const
{
    return int(document().sprite().layers.size()) - 1 - rowOrLayer;
}

QVariant LayerPanel::rowData(int row, int role) const
{
    const Layer layer = document().sprite().layers.value(opposite(row));
    switch (role) {
    case Qt::DisplayRole:
    case Qt::EditRole:
        return layer.name;
    case Qt::CheckStateRole:
        return layer.visible ? Qt::Checked : Qt::Unchecked;
    case Qt::DecorationRole:
        return layer.locked ? QVariant(icon("lock")) : QVariant();
    case Qt::SizeHintRole:
        return QSize(0, fontMetrics().height() + 6);
    case Qt::ToolTipRole:
        return Tr::tr("Untick to hide, double-click to rename, drag to reorder");
    default:
        return {};
    }
}

void LayerPanel::setRowData(int row, const QVariant& value, int role)
{
    if (role == Qt::CheckStateRole)
        document().apply(Tr::tr("Show or hide layer"), setLayerFlag, opposite(row), &Layer::visible, value.toBool());
    else if (opposite(row) >= 0)
        document().apply(Tr::tr("Rename layer"), renameLayer, opposite(row), value.toString());
}

void LayerPanel::refresh()
{
    const int row = opposite(document().cursor().layer);
    list_->showRows(int(document().sprite().layers.size()), row, {row});
    list_->viewport()->update();
}

} // namespace filma
