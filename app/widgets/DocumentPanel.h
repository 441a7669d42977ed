#pragma once

#include "app/document/Document.h"

#include <QLabel>

namespace filma {

/// A panel that follows the document only while it is shown.
class DocumentPanel : public QWidget {
protected:
    DocumentPanel(Document& document, QWidget* parent)
        : QWidget(parent)
        , document_(document)
    {
        connect(&document, &Document::changed, this, [this] {
            if (isVisible())
                document_.isDrafting() ? showDraft() : refresh();
        });
    }

    virtual void refresh() = 0;
    /// Takes the place of refresh() during a gesture.
    virtual void showDraft() {}
    void showEvent(QShowEvent* /*event*/) override { refresh(); }

    [[nodiscard]] Document& document() const { return document_; }

    [[nodiscard]] static QLabel* titleFor(QWidget* control, const QString& title)
    {
        auto* label = new QLabel(title);
        label->setBuddy(control);
        return label;
    }

private:
    Document& document_;
};

} // namespace filma
