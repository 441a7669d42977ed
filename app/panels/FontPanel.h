#pragma once

#include "app/widgets/DocumentPanel.h"

class QLineEdit;

namespace filma {

class PixelView;

/// The current font's characters, and a line of text in it that follows each stroke. A click on a letter of that line
/// chooses its tile.
class FontPanel : public DocumentPanel {
public:
    explicit FontPanel(Document& document, QWidget* parent = nullptr);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void refresh() override;
    void showDraft() override;

    QLineEdit* characters_;
    QLineEdit* sample_;
    PixelView* view_;
};

} // namespace filma
