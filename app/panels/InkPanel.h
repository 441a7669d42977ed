#pragma once

#include "app/panels/Swatches.h"
#include "app/widgets/DocumentPanel.h"

#include <QLabel>

namespace filma {

/// The pens for the two buttons, and the machine's colours to fill a pen with.
class InkPanel : public DocumentPanel {
    Q_OBJECT

public:
    explicit InkPanel(Document& document, QWidget* parent = nullptr);

private:
    void refresh() override;

    Swatches* pens_;
    QLabel* description_;
    Swatches* colours_;
};

} // namespace filma
