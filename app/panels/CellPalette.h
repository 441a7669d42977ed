#pragma once

#include "app/document/Document.h"
#include "app/widgets/Swatches.h"

#include <QCheckBox>
#include <QPushButton>

namespace filma {

/// On a machine with cell colours, the ink and the paper that the tools lay.
class CellPalette : public QWidget {
public:
    explicit CellPalette(Document& document, QWidget* parent = nullptr);

    /// Shows the machine's colours, and marks the chosen ones.
    void showColours(const QList<Swatches::Swatch>& colours);

private:
    void makeDefault();

    Document& document_;
    Swatches* colours_;
    QCheckBox* flash_;
    QPushButton* noColour_;
    QPushButton* makeDefault_;
};

} // namespace filma
