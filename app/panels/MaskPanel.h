#pragma once

#include "app/widgets/Actions.h"
#include "app/widgets/DocumentPanel.h"
#include "app/widgets/PixelView.h"

#include <QCheckBox>
#include <QComboBox>
#include <QSpinBox>
#include <QTimer>

namespace filma {

/// The mask and the masked result beside the drawing, and the rule that makes them.
class MaskPanel : public DocumentPanel {
    Q_OBJECT

public:
    MaskPanel(Document& document, const Actions& actions, QWidget* parent = nullptr);

private:
    void commitRule();
    void refresh() override;
    void showDraft() override;

    PixelView* mask_;
    PixelView* result_;
    QSpinBox* gap_;
    QComboBox* shape_;
    QCheckBox* clearHoles_;
    QWidget* offer_;
    QTimer offerDelay_;
};

} // namespace filma
