#pragma once

#include "app/widgets/Actions.h"
#include "app/widgets/DocumentPanel.h"

class QSpinBox;

namespace filma {

class FlagBoxes;
class TileSheet;

/// The current tile set as a sheet, to choose, add and order its tiles and to set their flags.
class TilePanel : public DocumentPanel {
public:
    TilePanel(Document& document, const Actions& actions, QWidget* parent = nullptr);

private:
    void refresh() override;
    void showDraft() override;

    TileSheet* sheet_;
    QSpinBox* columns_;
    QLabel* caption_;
    FlagBoxes* flags_;
    QList<int> uses_;
    std::tuple<QList<Scene>, QString, qsizetype> countedFor_; ///< The scenes, and the set's name and length.
};

} // namespace filma
