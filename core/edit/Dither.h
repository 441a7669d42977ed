#pragma once

#include <QList>
#include <QPoint>
#include <QString>

namespace filma {

/// A pattern of 4×4 pixels that repeats from the sprite's top left corner, so that strokes join up.
struct DitherPattern {
    const char* key; ///< Names its icon and its action.
    QString title;
    quint16 bits; ///< A hexadecimal digit for each row, top first.

    [[nodiscard]] bool covers(QPoint pixel) const { return bits << (pixel.y() % 4 * 4 + pixel.x() % 4) & 0x8000; }
};

/// The first is the chequer.
[[nodiscard]] const QList<DitherPattern>& ditherPatterns();

} // namespace filma
