#pragma once

#include "core/model/Volume.h"

#include <QString>

namespace filma {

/// A side of a room, as it is seen. The back ones are where x or y is 0.
enum class Side { BackLeft, BackRight, FrontRight, FrontLeft };

/// The axis that crosses a side.
[[nodiscard]] constexpr RoomAxis axisOf(Side side)
{
    return int(side) % 2 == 0 ? AlongX : AlongY;
}

[[nodiscard]] constexpr Side opposite(Side side)
{
    return Side((int(side) + 2) % 4);
}

/// A way out of a room. It arrives at the door on the opposite side of another.
struct Door {
    Side side = Side::BackLeft;
    int cell = 0;  ///< The first that it takes, counted along its side.
    int cells = 1; ///< Its width.
    int level = 0; ///< Of its sill.
    QString scene; ///< Where it leads; empty for nowhere.

    bool operator==(const Door&) const = default;
};

} // namespace filma
