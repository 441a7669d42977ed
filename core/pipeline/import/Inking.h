#pragma once

#include "core/formats/pictures/Artwork.h"
#include "core/pipeline/import/Background.h"
#include "core/pipeline/import/ImportOptions.h"

#include <bitset>

namespace filma {

/// What becomes of each swatch.
struct Inking {
    Inks inks;
    std::array<Pen, 256> pens{};     ///< kEmpty for what is see-through.
    std::array<Byte, 256> colours{}; ///< The nearest of the machine's.
    std::bitset<256> misfits;        ///< Those in use that fit no pen, and were given the nearest.
    int background = -1;             ///< The commonest under a drawn mask.
    bool inksGiven = false;
    bool indicesFit = false;      ///< They could be the pens.
    int colourCount = 0;          ///< Of the machine's colours in use.
    bool needsAttributes = false; ///< On the Spectrum, one ink and one paper will not do.
    int emptyPen = -1;            ///< The pen that stands for what is see-through, if one does.
    QStringList notes;            ///< On what is see-through.
    QStringList penNotes;         ///< On the inks and the pens.
};

/// Decides what is empty, which inks to use, and which pen each colour takes. Throws a BackgroundQuestion if what is
/// empty is left to it, matters, and is not plain.
[[nodiscard]] Inking chooseInking(const Machine& machine, const SwatchBook& swatches, const Background& background,
                                  const Artwork& artwork, const ImportOptions& options);

} // namespace filma
