#include "core/edit/Dither.h"

#include "core/base/Tr.h"

namespace filma {

const QList<DitherPattern>& ditherPatterns()
{
    static const QList<DitherPattern> patterns{
        {"dither-half", Tr::tr("Chequer"), 0xA5A5},
        {"dither-eighth", Tr::tr("One pixel in eight"), 0x8020},
        {"dither-quarter", Tr::tr("One pixel in four"), 0xA0A0},
        {"dither-three-quarters", Tr::tr("Three pixels in four"), 0xF5F5},
        {"dither-seven-eighths", Tr::tr("Seven pixels in eight"), 0xF7FD},
        {"dither-rows", Tr::tr("Horizontal lines"), 0xF0F0},
        {"dither-columns", Tr::tr("Vertical lines"), 0xAAAA},
        {"dither-rising", Tr::tr("Rising lines"), 0x1248},
        {"dither-falling", Tr::tr("Falling lines"), 0x8421},
    };
    return patterns;
}

} // namespace filma
