#include "app/timeline/LayerList.h"

#include "app/widgets/Controls.h"
#include "core/edit/Layers.h"

namespace filma {
namespace {

Layer layerInRow(const Document& document, int row)
{
    return document.sprite().layers.value(document.sprite().layers.size() - 1 - row);
}

QVariant layerData(const Document& document, int row, int role)
{
    if (role == Qt::DisplayRole || role == Qt::EditRole)
        return layerInRow(document, row).name;
    if (role == SwitchList::kSwitchRole)
        return layerInRow(document, row).visible;
    if (role == SwitchList::kSwitchRole + 1)
        return layerInRow(document, row).locked;
    if (role == Qt::ToolTipRole)
        return Tr::tr("Click the eye to hide the layer, and the lock to protect it. Double-click to rename. Drag to "
                      "reorder. Ctrl-click to choose several.");
    return {};
}

} // namespace

LayerList::LayerList(Document& document, const Actions& actions)
    : SwitchList(
        {"eye", "lock"}, [&document](int row, int role) { return layerData(document, row, role); },
        [this](int row, const QVariant& value, int role) { change(row, value, role); })
    , document_(document)
{
    setObjectName("layers");
    setAccessibleName(Tr::tr("Layers"));
    setSelectionMode(ExtendedSelection);
    setVerticalScrollMode(ScrollPerPixel);
    actions.addMenuTo(this, {"layer.add", "layer.duplicate", "layer.mergeDown", "layer.delete"});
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

void LayerList::change(int row, const QVariant& value, int role)
{
    if (role == Qt::EditRole)
        document_.apply(Tr::tr("Rename layer"), renameLayer, opposite(row), value.toString());
    else if (role == kSwitchRole)
        document_.apply(Tr::tr("Show or hide layer"), setLayerFlag, opposite(row), &Layer::visible, value.toBool());
    else
        document_.apply(Tr::tr("Lock or unlock layer"), setLayerFlag, opposite(row), &Layer::locked, value.toBool());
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

QLayout* layerButtons(const Actions& actions)
{
    return rowOf({actions.button("layer.add"), actions.button("layer.mergeDown"), actions.button("sprite.setReference"),
                  actions.button("layer.delete"), nullptr});
}

QWidget* layerPanel(Document& document, const Actions& actions)
{
    auto* panel = new QWidget;
    auto* list = new LayerList(document, actions);
    list->setMinimumHeight(list->rowHeight());
    list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    QVBoxLayout* column = panelLayout(panel);
    column->addWidget(list, 1);
    column->addLayout(layerButtons(actions));
    return panel;
}

} // namespace filma
