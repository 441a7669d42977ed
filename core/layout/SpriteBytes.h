#pragma once

#include "core/machine/Palette.h"
#include "core/model/Layout.h"
#include "core/render/Packing.h"

/// Sprites to bytes and back. Sizes are in pixels. Each function throws an Error if the layout cannot hold the sprite.
namespace filma {

/// Phases with no attributes of their own take those of `inks`.
[[nodiscard]] Bytes layOut(const Machine& machine, const Inks& inks, const Layout& layout,
                           const QList<PackedPhase>& phases);

[[nodiscard]] qint64 laidOutSize(const Machine& machine, const Layout& layout, QSize size, qint64 phases);
[[nodiscard]] qint64 phasesThatFit(const Machine& machine, const Layout& layout, QSize size, qint64 bytes);

/// The size, in whole bytes, that the data's first header gives; absent if it has none.
[[nodiscard]] std::optional<QSize> sizeInHeader(const Machine& machine, const Layout& layout, ByteSpan bytes);

/// Whether bytes in the default layout end with a Spectrum sprite's own colours. `phases` is 0 if it is not known.
[[nodiscard]] bool endsWithAttributes(const Machine& machine, const Layout& layout, ByteSpan bytes, QSize size,
                                      int phases);

/// The sprite that layOut turns into the start of `bytes`. Knight Lore's flipped phases are turned back.
/// With no mask in the layout, its empty pen is see-through. Throws an Error if there are too few bytes.
[[nodiscard]] Sprite readSprite(const Machine& machine, const Layout& layout, ByteSpan bytes, QSize size, int phases,
                                const QString& name);

/// For each value of a graphic byte, the mask that makes `pen` see-through.
[[nodiscard]] Bytes maskTable(const Machine& machine, Pen pen);

} // namespace filma
