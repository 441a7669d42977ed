#pragma once

#include "app/widgets/DocumentPanel.h"

namespace filma {

class PixelView;

/// All of the current drawing, for when the canvas is zoomed in on a part.
class WholePicture : public DocumentPanel {
public:
    explicit WholePicture(Document& document, QWidget* parent = nullptr);

private:
    /// A screen is large, so this waits for the end of each stroke.
    void refresh() override;

    PixelView* view_;
};

} // namespace filma
