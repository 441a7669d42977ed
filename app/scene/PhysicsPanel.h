#pragma once

#include "app/widgets/DocumentPanel.h"

class QCheckBox;
class QComboBox;
class QSpinBox;

namespace filma {

/// The current scene's gravity and jump, and what its tiles' flags do to the actors.
class PhysicsPanel : public DocumentPanel {
public:
    explicit PhysicsPanel(Document& document, QWidget* parent = nullptr);

private:
    void refresh() override;
    [[nodiscard]] Physics entered() const;

    QWidget* form_;
    QCheckBox* gravity_;
    QSpinBox* height_;
    QSpinBox* time_;
    QComboBox* solid_;
    QComboBox* platform_;
    QComboBox* deadly_;
    QLabel* remark_;
};

} // namespace filma
