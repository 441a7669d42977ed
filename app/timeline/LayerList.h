#pragma once

#include "app/document/Document.h"
#include "app/widgets/ReorderList.h"

namespace filma {

/// The current sprite's layers, top first, to choose, rename, hide, lock and reorder.
class LayerList : public ReorderList {
public:
    explicit LayerList(Document& document);

    [[nodiscard]] int rowHeight() const { return fontMetrics().height() + 6; }

    /// A layer's row, or a row's layer.
    [[nodiscard]] int opposite(int rowOrLayer) const;

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    bool toggleAt(QPoint point);
    void refresh();

    Document& document_;
    QList<Layer> shown_;
};

} // namespace filma
