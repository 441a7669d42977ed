#pragma once

#include "core/base/Bytes.h"
#include "core/base/Grid.h"
#include "core/model/Door.h"

#include <QJsonObject>
#include <QString>

#include <functional>

/// Each `extras` holds what Tiled says of a thing and Filma does not use, such as its properties, in Tiled's JSON form.
namespace filma {

/// What a cell of a map shows.
struct PlacedTile {
    static constexpr Byte kNoSet = 255;

    // The flips, as in Tiled. The diagonal one swaps x and y, and is made first.
    static constexpr Byte kAcross = 1;
    static constexpr Byte kDown = 2;
    static constexpr Byte kDiagonal = 4;

    quint16 tile = 0;  ///< A phase of the tile set.
    Byte set = kNoSet; ///< An index in the map's `tileSets`.
    Byte flips = 0;

    [[nodiscard]] bool isEmpty() const { return set == kNoSet; }
    auto operator<=>(const PlacedTile&) const = default;
};

using TileGrid = Grid<PlacedTile>;

struct MapLayer {
    QString name;
    TileGrid cells; ///< Of the map's size.
    bool visible = true;
    bool front = false; ///< Drawn over the sprites, through its tiles' masks.
    QPoint offset;      ///< In pixels.
    int opacity = 100;  ///< The percentage at which Tiled shows it. The machine cannot blend.
    bool guide = false; ///< Not art, and so not visible, though Tiled shows it faintly over the art.
    QJsonObject extras;

    bool operator==(const MapLayer&) const = default;
};

/// A place or a shape that was marked in Tiled.
struct MapObject {
    PlacedTile tile; ///< Empty unless it is shown as one.
    QJsonObject extras;

    bool operator==(const MapObject&) const = default;
};

/// One of Tiled's layers that is not made of cells. It is no part of the scenery.
struct ObjectLayer {
    int layersBelow = 0; ///< How many of the map's layers of tiles it covers.
    QList<MapObject> objects;
    QJsonObject extras;

    bool operator==(const ObjectLayer&) const = default;
};

/// A tile set as one map uses it.
struct MapTileSet {
    QString name;        ///< Of a sprite that is a tile set.
    int firstNumber = 0; ///< The least number that an export may give its first tile. Some maps leave gaps.
    QPoint offset;       ///< Moves each of its tiles, in pixels.
    QJsonObject extras;

    bool operator==(const MapTileSet&) const = default;
};

/// The order in which cells are drawn. It shows only where tiles are larger than their cells.
enum class DrawOrder { RightDown, RightUp, LeftDown, LeftUp };

/// Layers of tiles. A map that is larger than a screen is a world, which is shown one screen at a time.
struct TileMap {
    QSize size{0, 0};   ///< In cells.
    QSize cell{8, 8};   ///< In pixels. A tile of another size stands on its cell's bottom left corner.
    QSize screen{0, 0}; ///< The cells of one screen of a world; empty for as many as the machine shows.
    QList<MapTileSet> tileSets;
    QList<MapLayer> layers; ///< Bottom first.
    QList<ObjectLayer> objectLayers;
    DrawOrder order = DrawOrder::RightDown;
    QJsonObject extras;

    bool isRoom = false; ///< It is isometric; see Room.h. Its cells are 32×16, or 16×16 for wide pixels.
    QPoint shift;        ///< Moves a room on the screen, in pixels.
    QList<Door> doors;   ///< A room's, with at most one to a side.

    [[nodiscard]] bool isNull() const { return layers.isEmpty(); }
    [[nodiscard]] QSize pixels() const { return {size.width() * cell.width(), size.height() * cell.height()}; }

    /// The cells of one screen, on a machine that shows `display` pixels.
    [[nodiscard]] QSize screenCells(QSize display) const;

    /// How many screens the world has, across and down.
    [[nodiscard]] QSize screens(QSize display) const;

    /// The map's pixels that one screen shows. `place` counts screens across and down.
    [[nodiscard]] QRect screenArea(QSize display, QPoint place) const;

    /// Replaces every tile that is placed, in a cell or as an object, with what `change` makes of it.
    void changeTiles(const std::function<PlacedTile(PlacedTile)>& change);

    /// Takes a tile set out of the list, and empties the cells that used it.
    void removeTileSet(int set);

    bool operator==(const TileMap&) const = default;
};

} // namespace filma
