#pragma once

#include "app/document/Document.h"
#include "app/widgets/ReorderList.h"
#include "core/render/Colouring.h"

namespace filma {

/// A thumbnail of each phase, with its number and duration. The timeline's other rows take their columns from it.
class PhaseStrip : public ReorderList {
public:
    static constexpr int kColumn = 58;

    explicit PhaseStrip(Document& document);

    /// Where a phase's column starts, as far as the strip has scrolled.
    [[nodiscard]] int leftOf(int phase) const { return phase * kColumn - horizontalOffset(); }

    /// The nearest phase.
    [[nodiscard]] int phaseAt(int x) const;

private:
    void refresh();

    Document& document_;
    Sprite shown_;
    Cursor shownCursor_;
    std::optional<Colouring> shownColours_;
};

} // namespace filma
