#pragma once

#include "app/widgets/Actions.h"
#include "app/widgets/DocumentPanel.h"
#include "app/widgets/PixelView.h"
#include "core/render/Backdrop.h"
#include "core/render/Colouring.h"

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
    void followScenery();

    PixelView* mask_;
    PixelView* result_;
    QSpinBox* gap_;
    QComboBox* shape_;
    QCheckBox* clearHoles_;
    QWidget* offer_;
    QTimer offerDelay_;
    std::optional<Backdrop> backdrop_;
    std::optional<std::tuple<Sprite, int, Facing, Colouring>> shown_; ///< With its phase.
    Picture sceneryPens_;                                             ///< The whole screen of `backdrop_`.
    Grid<Byte> sceneryAttributes_;
};

} // namespace filma
