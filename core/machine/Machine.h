#pragma once

#include "core/base/Bytes.h"
#include "core/machine/Platform.h"
#include "core/machine/ScreenMap.h"

#include <QList>
#include <QSize>
#include <QString>

#include <array>
#include <optional>

namespace filma {

using Pen = Byte;

enum class MachineId { Cpc0, Cpc1, Cpc2, Zx };

/// The machine that serves when neither a file nor the user names one.
constexpr MachineId kUsualMachine = MachineId::Cpc1;

/// A screen mode of a machine.
struct Machine {
    MachineId id;
    const char* key;  ///< As --machine takes it.
    const char* name; ///< In its title, before any mode.
    int mode;         ///< The CPC's MODE number.
    QSize screen;     ///< In pixels.
    int columns;      ///< Bytes across the screen.
    int pixelsPerByte;
    int pens;
    QSize pixelShape; ///< Width to height on the monitor.
    std::array<Byte, 4>
        penBits; ///< The leftmost pixel's bits, pen bit 0 first; each next pixel's are one further right.
    int screenAddress;
    int screenBytes; ///< Attributes included.
    const Platform& (*platform)();
    const ScreenMap& screenMap;

    [[nodiscard]] bool hasAttributes() const { return screenMap.attributesOffset > 0; }
    [[nodiscard]] QString title() const;
    /// In English, for the comments of exported code.
    [[nodiscard]] QString fullName() const;
    [[nodiscard]] int bytesFor(int pixels) const { return divideUp(pixels, pixelsPerByte); }

    /// Where a screen line starts, counted from screenAddress.
    [[nodiscard]] int lineOffset(int y) const { return screenMap.lineOffset(y); }

    /// The bits that put `pen` in pixel `position` of a byte. The last pen's are that pixel's mask bits.
    [[nodiscard]] constexpr Byte bitsOf(Pen pen, int position) const
    {
        int bits = 0;
        for (int bit = 0; bit < 4; ++bit)
            bits |= (pen >> bit & 1) * penBits[bit];
        return Byte(bits >> position);
    }

    [[nodiscard]] constexpr Pen penAt(Byte byte, int position) const
    {
        int pen = 0;
        for (int bit = 0; bit < 4; ++bit)
            pen |= ((byte << position & penBits[bit]) != 0) << bit;
        return Pen(pen);
    }
};

[[nodiscard]] std::span<const Machine> machines();
[[nodiscard]] const Machine& machineOf(MachineId id);
[[nodiscard]] QStringList machineKeys();
[[nodiscard]] std::optional<MachineId> machineNamed(const QString& key);

} // namespace filma
