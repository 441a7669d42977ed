#pragma once

#include "app/document/Document.h"

#include <QWidget>

class QCheckBox;

namespace filma {

/// A tick for each flag, which sets it on some tiles, and a button to name the flags.
class FlagBoxes : public QWidget {
public:
    explicit FlagBoxes(Document& document);

    void showFlags(const Sprite& tileSet, const QList<int>& tiles);

private:
    void nameWithDialog();

    Document& document_;
    QList<QCheckBox*> boxes_;
    QString tileSet_;
    QList<int> tiles_;
    int onAll_ = 0; ///< The flags that all those tiles have.
};

} // namespace filma
