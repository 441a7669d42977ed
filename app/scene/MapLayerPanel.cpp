#include "app/scene/MapLayerPanel.h"

#include "app/widgets/Controls.h"
#include "app/widgets/SwitchList.h"
#include "core/edit/Maps.h"

namespace filma {

MapLayerPanel::MapLayerPanel(Document& document, const Actions& actions, QWidget* parent)
    : DocumentPanel(document, parent)
    , list_(new SwitchList(
          {"eye", "front"}, [this](int row, int role) { return rowData(row, role); },
          [this](int row, const QVariant& value, int role) { change(row, value, role); }))
{
    named(list_, "mapLayers",
          Tr::tr("The map's layers. The eye hides one, and the next icon puts it in front of the sprites."));
    list_->setMinimumHeight(list_->rowHeight());
    list_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    connect(list_, &ReorderList::chosen, this,
            [&](int row) { document.setCursor(chooseMapLayer(document.work(), opposite(row)).cursor); });
    connect(list_, &ReorderList::dragged, this, [&](int before) {
        const int from = opposite(document.cursor().map.layer);
        document.apply(Tr::tr("Move layer"), moveMapLayer, opposite(before - (before > from)));
    });
    actions.addMenuTo(list_, {"layer.add", "layer.duplicate", "layer.mergeDown", "map.front", "layer.delete"});

    QVBoxLayout* column = panelLayout(this);
    column->addWidget(list_, 1);
    column->addLayout(rowOf({actions.button("layer.add"), actions.button("layer.mergeDown"),
                             actions.button("map.resize"), nullptr, actions.button("layer.delete")}));
}

int MapLayerPanel::opposite(int rowOrLayer) const
{
    return int(currentMap(document().work()).layers.size()) - 1 - rowOrLayer;
}

QVariant MapLayerPanel::rowData(int row, int role) const
{
    const MapLayer layer = currentMap(document().work()).layers.value(opposite(row));
    if (role == SwitchList::kSwitchRole || role == SwitchList::kSwitchRole + 1)
        return role == SwitchList::kSwitchRole ? layer.visible : layer.front;
    return role == Qt::DisplayRole || role == Qt::EditRole ? layer.name : QVariant();
}

void MapLayerPanel::change(int row, const QVariant& value, int role)
{
    const int layer = opposite(row);
    if (layer < 0)
        return;
    if (role == Qt::EditRole)
        document().apply(Tr::tr("Rename layer"), renameMapLayer, layer, value.toString());
    else if (role == SwitchList::kSwitchRole)
        document().apply(Tr::tr("Show or hide layer"), setMapLayerFlag, layer, &MapLayer::visible, value.toBool());
    else
        document().apply(Tr::tr("In front of the sprites"), setMapLayerFlag, layer, &MapLayer::front, value.toBool());
}

void MapLayerPanel::refresh()
{
    const int row = opposite(document().cursor().map.layer);
    list_->showRows(opposite(-1), row, row < 0 ? QList<int>() : QList{row});
    list_->viewport()->update();
}

} // namespace filma
