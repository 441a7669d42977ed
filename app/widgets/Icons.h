#pragma once

#include <QIcon>

namespace filma {

constexpr QSize kIconSize(18, 18);

/// resources/icons/NAME.svg, sharp at any scale, with `currentColor` as the theme's text colour.
[[nodiscard]] QIcon icon(const QString& name);

/// Starts to draw every icon at the buttons' size on another thread, so that the first paint need not.
void prepareIcons();

/// A square of one colour.
[[nodiscard]] QIcon swatchIcon(QRgb colour);

} // namespace filma
