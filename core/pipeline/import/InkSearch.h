#pragma once

#include "core/base/Grid.h"
#include "core/pipeline/import/Tones.h"

#include <QImage>

/// The colours that show a photograph best. Pictures are ARGB32, and pixels with no alpha do not count.
/// With `mixing`, the pixels will be dithered.
namespace filma {

class InkSearch {
public:
    void add(const QImage& picture);

    /// Darkest first.
    [[nodiscard]] Inks bestInks(const Machine& machine, int count, bool mixing) const;

private:
    /// Pixels of nearly one colour.
    struct Bin {
        std::array<qint64, 3> sums{};
        qint64 pixels = 0;
    };

    std::vector<Bin> bins_ = std::vector<Bin>(1 << 12);
};

/// For each 8×8 cell, two colours of one brightness. The darker is the paper.
[[nodiscard]] Grid<Byte> bestAttributes(const QImage& picture, bool mixing);

} // namespace filma
