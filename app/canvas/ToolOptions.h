#pragma once

#include "app/document/Document.h"
#include "app/widgets/Actions.h"

namespace filma {

/// The bar above the canvas, with the settings that the current tool uses.
class ToolOptions : public QWidget {
    Q_OBJECT

public:
    ToolOptions(Document& document, const Actions& actions, bool onMap = false);

private:
    /// For the settings of one tool, which are built only when it is first chosen.
    void addLater(Tool tool, const std::function<QWidget*()>& make);
    void addControl(QWidget* control, const std::function<bool(const ToolInfo&)>& applies, bool forTiles = false);
    void addTileButtons(const Actions& actions);
    void addContiguous();
    void addBrush(const Actions& actions);
    void addDither(const Actions& actions);
    [[nodiscard]] bool placesTiles() const { return onMap_ && !document_.tools().mapPixels; }
    void refresh();

    Document& document_;
    bool onMap_; ///< It shows the tool that is in use on a map.
    QList<std::function<void(const ToolSettings&)>> updates_;
};

} // namespace filma
