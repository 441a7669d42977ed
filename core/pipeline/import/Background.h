#pragma once

#include "core/base/Error.h"
#include "core/pipeline/import/SwatchBook.h"

namespace filma {

/// The colour that lies around the figures of a picture with no alpha.
struct Background {
    QList<QRgb> candidates; ///< The likeliest first; at least one.
    bool plain = false;     ///< There is no doubt about the first.

    [[nodiscard]] QRgb rgb() const { return candidates.first(); }
};

/// `cells` hold the numbers of these swatches, and have been counted in them.
[[nodiscard]] Background findBackground(const std::vector<Swatch>& swatches, const QList<Grid<Byte>>& cells);

[[nodiscard]] bool isMagenta(QRgb rgb);

/// Whether artists use this colour to mark what is see-through, as they do magenta.
[[nodiscard]] bool isKeyColour(QRgb rgb);

/// Asks the user which colour is see-through.
class BackgroundQuestion : public Error {
public:
    explicit BackgroundQuestion(const QList<QRgb>& candidates);

    [[nodiscard]] const QList<QRgb>& candidates() const { return candidates_; }

private:
    QList<QRgb> candidates_;
};

} // namespace filma
