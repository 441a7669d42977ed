#pragma once

#include "app/widgets/DocumentPanel.h"

class QCheckBox;
class QComboBox;

namespace filma {

/// The text tool's font and spacing.
class TextOptions : public DocumentPanel {
public:
    explicit TextOptions(Document& document, QWidget* parent = nullptr);

private:
    void refresh() override;

    QComboBox* font_;
    QCheckBox* proportional_;
};

} // namespace filma
