#pragma once

#include "core/machine/Palette.h"

namespace filma {

struct PaletteFile {
    QList<QRgb> colours;              ///< Of pens 0, 1, …; at least one.
    std::optional<MachineId> machine; ///< If the file says.

    /// The nearest inks for as many of the machine's pens as there are colours.
    [[nodiscard]] Inks inksOn(const Machine& target) const;
};

[[nodiscard]] bool isGimpPalette(ByteSpan bytes);

/// Reads a GIMP .gpl, or an OCP Art Studio .PAL without its AMSDOS header.
[[nodiscard]] PaletteFile decodePaletteFile(ByteSpan bytes);

/// The mode and the inks in which a CPC's BASIC program shows the screen in `file`. Absent if it sets no mode before it
/// names that file. Only numbers that stand in the commands themselves are seen.
[[nodiscard]] std::optional<PaletteFile> paletteOfLoader(const QString& program, const QString& file);

} // namespace filma
