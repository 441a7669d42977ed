#pragma once

#include "app/widgets/Actions.h"
#include "app/widgets/DocumentPanel.h"

namespace filma {

class SwitchList;

/// The layers of the current scene's map, top first, to choose, rename, hide, reorder and put in front of the sprites.
class MapLayerPanel : public DocumentPanel {
public:
    MapLayerPanel(Document& document, const Actions& actions, QWidget* parent = nullptr);

private:
    /// A layer's row, or a row's layer.
    [[nodiscard]] int opposite(int rowOrLayer) const;
    [[nodiscard]] QVariant rowData(int row, int role) const;
    void change(int row, const QVariant& value, int role);
    void refresh() override;

    SwitchList* list_;
};

} // namespace filma
