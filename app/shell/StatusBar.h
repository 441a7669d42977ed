#pragma once

#include "app/canvas/CanvasView.h"

#include <QStatusBar>

namespace filma {

/// Passing messages, the pointer's place, and the sprite's size in pixels and in memory.
class StatusBar : public QStatusBar {
    Q_OBJECT

public:
    StatusBar(Document& document, CanvasView& canvas);

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace filma
