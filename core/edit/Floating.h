#pragma once

#include "core/edit/Work.h"

/// Lifting pixels out of the chosen phases, and setting them down again.
namespace filma {

/// What is selected, or else every pixel.
[[nodiscard]] Selection selectedOrAll(const Work& work);

/// The bounds of the floating pixels, even past the edges, or else those of selectedOrAll().
[[nodiscard]] QRect selectedArea(const Work& work);

/// The pixels of these layers that are floating already, or else the selected ones, newly lifted.
[[nodiscard]] Floating lift(const Work& work, const QList<int>& layers);

/// The chosen phases as they are, for something to float over.
[[nodiscard]] QList<Piece> chosenPieces(const Work& work);

/// With its pieces and its shape at the size that they are scaled to. Each pixel takes the nearest one.
[[nodiscard]] Floating resampled(Floating floating);

/// Draws floating pixels over what is under them.
[[nodiscard]] Work setDown(Work work, Floating floating);

} // namespace filma
