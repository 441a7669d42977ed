#pragma once

#include "core/codegen/engine/Banks.h"
#include "core/render/Backdrop.h"

namespace filma::engine {

/// One screen of a scene, cut into cells.
struct View {
    QList<StripRow> rows;
    Grid<Byte> attributes; ///< Null on a machine that has none.
    QSize tile;            ///< In pixels; invalid unless the scenery is a map.
    QSize area;            ///< The pixels that the map covers.
    Grid<Byte> flags;      ///< For each tile; null if none has any.
};

/// The backdrop as a screen that is only `columns` bytes across shows it.
[[nodiscard]] Backdrop narrowed(Backdrop backdrop, int columns);

[[nodiscard]] View viewOf(const Backdrop& backdrop, int columns);

} // namespace filma::engine
