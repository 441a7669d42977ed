#pragma once

#include "core/model/Sprite.h"

/// Characters as both machines' BASICs keep them, and as a .ch8 file does: eight bytes each, with a bit for each pixel.
namespace filma {

constexpr int kCharacterBytes = 8;

/// The 8×8 pixels of a picture from `corner`. Every pen but 0 is a set bit.
[[nodiscard]] Bytes characterBytes(const Picture& picture, QPoint corner = {});

/// Reads a .ch8, as a font in pen 1.
[[nodiscard]] Sprite decodeCharacterSet(ByteSpan bytes, const QString& name);

} // namespace filma
