#pragma once

#include "core/model/Project.h"

namespace filma {

/// Pixels with all that travels with them. Unlike a pose it has no cells, so it can be cut and turned anywhere.
struct Piece {
    QList<Picture> cels;  ///< All of one size.
    Grid<Touch> touchUps; ///< Null if there are none.
    Grid<Byte> colours;   ///< For each pixel, the attribute of the cell that it came from; null if it had none.
    Markers markers;      ///< Empty unless the pixels are a whole drawing.

    [[nodiscard]] static Piece of(const Pose& pose);

    [[nodiscard]] bool isBlank() const
    {
        return std::ranges::all_of(cels, [](const Picture& cel) { return cel.isAll(kEmpty); });
    }

    /// The part in `area`. What is past the edges is empty, in the `plain` colours.
    [[nodiscard]] Piece cropped(QRect area, Byte plain) const;

    /// `arrange` takes a grid of any type, and returns it with its cells in other places. The markers stay.
    [[nodiscard]] Piece arranged(const auto& arrange) const
    {
        Piece result{{}, arrange(touchUps), arrange(colours), markers};
        for (const Picture& cel : cels)
            result.cels.append(arrange(cel));
        return result;
    }

    bool operator==(const Piece&) const = default;
};

struct SettledPose {
    Pose pose;
    bool clashes = false; ///< Some cell was asked for more than one ink or paper, so a pixel has changed colour.
};

/// Gives each cell the attribute under which most of its drawn pixels keep their colours.
[[nodiscard]] SettledPose settled(const Piece& piece);

} // namespace filma
