#pragma once

#include "core/model/Layout.h"

/// A layout as users type it: a preset, then any changes, as in `cpctelera,zigzag,lines=01326754`.
namespace filma {

constexpr int kMostBlanks = 255;
constexpr int kMostCharacterBytes = 8;

struct LayoutPreset {
    QString key;
    QString summary;
    Layout layout;
};

[[nodiscard]] QList<LayoutPreset> layoutPresets();
[[nodiscard]] QStringList layoutPresetKeys();

/// Throws an Error that says what is allowed.
[[nodiscard]] Layout parseLayout(const QString& text);

/// The nearest preset and the changes to it.
[[nodiscard]] QString layoutText(const Layout& layout);

} // namespace filma
