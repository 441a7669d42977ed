#pragma once

#include "core/formats/pictures/Artwork.h"
#include "core/pipeline/import/ImportOptions.h"
#include "core/pipeline/import/Imported.h"

/// Pictures of a whole screen, which have no background to guess.
namespace filma {

/// Whether a cell of the picture has the size of any machine's screen, or of one with its pixels drawn square.
[[nodiscard]] bool isScreen(QSize picture, const Sheet& sheet);

/// Prepares a drawing for its import. One that is to be a screen gets its machine and its scale from its size, and is
/// cut or scaled to fit.
class ScreenPlan {
public:
    /// Throws an Error if the drawing is too large for a screen, and the options do not say what to do.
    ScreenPlan(Artwork artwork, ImportOptions options);

    [[nodiscard]] const Artwork& artwork() const { return artwork_; }
    [[nodiscard]] const ImportOptions& options() const { return options_; }

    /// Makes a screen of what was imported, if it is to be one.
    [[nodiscard]] Imported finished(Imported imported) const;

private:
    [[nodiscard]] const Machine& machine() const { return options_.machineFor(artwork_.machine); }
    [[nodiscard]] QSize pixels() const;
    [[nodiscard]] QPoint centred(QSize spare) const;
    void chooseMachineAndScale();
    void fit();
    void rescale();

    Artwork artwork_;
    ImportOptions options_;
    QPoint corner_; ///< Of the picture on the screen.
    QStringList notes_;
};

} // namespace filma
