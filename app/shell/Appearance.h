#pragma once

#include <QString>

namespace filma {

/// "light", "dark", or anything else for the system's colours.
void applyTheme(const QString& theme);

/// The one in the settings, which is "dark" at first.
[[nodiscard]] QString chosenTheme();

} // namespace filma
