#pragma once

#include "app/document/Document.h"
#include "core/edit/Typing.h"

class QKeyEvent;

namespace filma {

class CanvasView;

/// The text tool. From a click until Escape or any other edit, it takes the canvas's keys. The text is one undo step.
class Typist : public QObject {
public:
    Typist(Document& document, CanvasView& canvas);

    void start(QPoint pixel, bool secondary);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// What a key does to the text. Null if it is none of the text tool's.
    [[nodiscard]] std::function<void()> actionFor(const QKeyEvent& key);
    void show();
    void stop();

    Document& document_;
    CanvasView& canvas_;
    std::optional<Typing> typing_;
    bool hasStep_ = false; ///< The last step of the history is this text.
    bool showing_ = false; ///< The document's change is the text's own.
};

} // namespace filma
