#pragma once

#include "core/edit/Work.h"

/// Operations on the current layer, in every phase.
namespace filma {

/// Above the current one.
[[nodiscard]] Work addLayer(Work work);
[[nodiscard]] Work duplicateLayer(Work work);
[[nodiscard]] Work removeLayer(Work work);
[[nodiscard]] Work mergeLayerDown(Work work);

/// Puts the chosen layers, together, just under what is now layer `above`.
[[nodiscard]] Work moveLayers(Work work, int above);

/// These two act on any layer. A blank name changes nothing.
[[nodiscard]] Work renameLayer(Work work, int layer, const QString& name);
[[nodiscard]] Work setLayerFlag(Work work, int layer, bool Layer::*flag, bool on);

} // namespace filma
