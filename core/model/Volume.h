#pragma once

#include <QPoint>
#include <QSize>

namespace filma {

/// x runs down to the right, y down to the left, and z up.
enum RoomAxis { AlongX, AlongY, AlongZ };

/// A place, a step or a size in a room, in the room's units.
struct Point3 {
    int x = 0;
    int y = 0;
    int z = 0;

    [[nodiscard]] int& operator[](RoomAxis axis) { return axis == AlongX ? x : axis == AlongY ? y : z; }
    [[nodiscard]] int operator[](RoomAxis axis) const { return axis == AlongX ? x : axis == AlongY ? y : z; }
    [[nodiscard]] Point3 operator+(Point3 other) const { return {x + other.x, y + other.y, z + other.z}; }
    [[nodiscard]] Point3 operator-(Point3 other) const { return {x - other.x, y - other.y, z - other.z}; }
    bool operator==(const Point3&) const = default;
};

/// The three-dimensional box that a picture shows.
struct Volume {
    Point3 size;
    QPoint inset; ///< Pixels from the picture's left edge to the box's, and from its bottom edge up to the box's.

    /// The box with a square base that just fills a picture.
    [[nodiscard]] static Volume filling(QSize picture, int unitsPerPixel)
    {
        const int side = picture.width() * unitsPerPixel / 2;
        return {{side, side, std::max(0, picture.height() - side)}};
    }

    /// For the mirror image of a picture that is `width` pixels wide. The box itself does not turn.
    [[nodiscard]] Volume mirrored(int width, int unitsPerPixel) const
    {
        return {size, {width - inset.x() - (size.x + size.y) / unitsPerPixel, inset.y()}};
    }

    bool operator==(const Volume&) const = default;
};

} // namespace filma
