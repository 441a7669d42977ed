#pragma once

#include "app/panels/CellPalette.h"
#include "app/widgets/DocumentPanel.h"
#include "app/widgets/Swatches.h"

#include <QComboBox>
#include <QToolButton>

namespace filma {

/// The current set of inks: the pens for the two buttons, and the machine's colours to fill a pen with.
/// Where cells have colours of their own, the machine's colours are for the tools to lay.
class InkPanel : public DocumentPanel {
    Q_OBJECT

public:
    explicit InkPanel(Document& document, QWidget* parent = nullptr);

private:
    [[nodiscard]] QLayout* setsRow();
    void refresh() override;

    QStringList setNames_;
    std::optional<std::tuple<MachineId, Inks, Colouring, ToolSettings>> shown_;
    QComboBox* sets_;
    QToolButton* remove_ = nullptr;
    Swatches* pens_;
    QLabel* description_;
    Swatches* colours_;
    CellPalette* cellPalette_;
};

} // namespace filma
