#pragma once

#include "app/widgets/Actions.h"
#include "app/widgets/DocumentPanel.h"
#include "app/widgets/ReorderList.h"

namespace filma {

/// The project's sprites, tile sets, fonts and screens, to add, choose, rename and reorder.
class SpritePanel : public DocumentPanel {
    Q_OBJECT

public:
    SpritePanel(Document& document, const Actions& actions, QWidget* parent = nullptr);

    [[nodiscard]] QSize sizeHint() const override { return {190, 160}; }

signals:
    /// The current sprite has been dragged out of the panel, to this point of the desktop.
    void carried(QPoint point);

private:
    [[nodiscard]] QVariant rowData(int row, int role) const;
    void refresh() override;

    ReorderList* list_;
};

} // namespace filma
