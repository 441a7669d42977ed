#pragma once

#include "core/machine/Palette.h"
#include "core/model/Sprite.h"

namespace filma {

/// One of a picture's colours, and how it is used.
struct Swatch {
    QRgb rgb = 0;
    int index = -1; ///< In the picture's palette, if it has one.
    qint64 pixels = 0;
    qint64 onBorder = 0;
    qint64 onCorners = 0;
    qint64 masked = 0; ///< Pixels that a drawn mask makes see-through.

    [[nodiscard]] bool isClear() const { return qAlpha(rgb) < 128; }

    /// Adds another's counts.
    Swatch& operator+=(const Swatch& other);
};

/// Numbers the colours of pictures as it meets them, so that pens are chosen once a colour and not once a pixel.
/// Once the numbers run short, further colours are rounded to the machine's.
class SwatchBook {
public:
    /// The `exact` colours are never rounded.
    explicit SwatchBook(const Machine& machine, const QList<QRgb>& exact = {});

    /// The number of each pixel in `area`.
    [[nodiscard]] Grid<Byte> read(const QImage& image, QRect area);

    /// Adds these pixels to the swatches' counts. The mask may be null.
    void count(const Grid<Byte>& numbers, const Grid<bool>& mask);

    [[nodiscard]] const std::vector<Swatch>& all() const { return swatches_; }
    [[nodiscard]] bool rounded() const { return rounded_; }

private:
    using Key = quint64; ///< The colour, and above it the index plus one.

    struct Slot {
        Key key = ~Key(0);
        Byte number = 0;
    };

    static constexpr int kSlotBits = 11;
    static constexpr std::size_t kExact = 224;

    [[nodiscard]] static int slotOf(Key key) { return int(key * 0x9E3779B97F4A7C15 >> (64 - kSlotBits)); }
    Byte find(Key key, bool mayRound = true);

    const Machine& machine_;
    QList<QRgb> exact_;
    std::vector<Swatch> swatches_;
    std::array<Slot, 1 << kSlotBits> slots_;
    bool rounded_ = false;
};

} // namespace filma
