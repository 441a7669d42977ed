#pragma once

#include "app/widgets/Actions.h"
#include "app/widgets/DocumentPanel.h"
#include "app/widgets/ReorderList.h"

namespace filma {

/// The current sprite's layers, top first, to choose, rename, hide, lock and reorder.
class LayerPanel : public DocumentPanel {
    Q_OBJECT

public:
    LayerPanel(Document& document, const Actions& actions, QWidget* parent = nullptr);

    [[nodiscard]] QSize sizeHint() const override { return {190, 160}; }

private:
    [[nodiscard]] QVariant rowData(int row, int role) const;
    void setRowData(int row, const QVariant& value, int role);
    [[nodiscard]] int opposite(int rowOrLayer) const;
    void refresh() override;

    ReorderList* list_;
};

} // namespace filma
