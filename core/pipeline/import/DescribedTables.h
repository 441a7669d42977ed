#pragma once

#include "core/formats/listings/Listing.h"
#include "core/model/Sprite.h"

namespace filma {

/// Whether one of Filma's comments is about a table, and not about a sprite's pictures.
[[nodiscard]] bool describesTable(const Listing::Mark& description);

/// Gives the sprites the origins, boxes, durations and animations in the listing's tables. Returns a note if some
/// table does not fit its sprite.
[[nodiscard]] QStringList readTables(const Listing& listing, QList<Sprite>& sprites);

} // namespace filma
