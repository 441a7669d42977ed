#pragma once

#include "app/widgets/Actions.h"
#include "app/widgets/DocumentPanel.h"
#include "app/widgets/ReorderList.h"
#include "core/render/Colouring.h"

#include <QComboBox>

namespace filma {

/// The strip of phases, with the animation that plays, the onion skin and the facing.
class Timeline : public DocumentPanel {
    Q_OBJECT

public:
    Timeline(Document& document, const Actions& actions, QWidget* parent = nullptr);

    [[nodiscard]] QSize sizeHint() const override { return {400, minimumSizeHint().height()}; }

private:
    [[nodiscard]] QToolButton* onionButton(const Actions& actions);
    void refresh() override;
    void showDraft() override { refresh(); }

    ReorderList* strip_;
    QComboBox* animation_;
    Sprite shown_;
    Cursor shownCursor_;
    std::optional<Colouring> shownColours_;
};

} // namespace filma
