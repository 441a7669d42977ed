#pragma once

#include "core/model/Project.h"
#include "core/render/Cutout.h"

#include <map>

namespace filma {

/// A map together with its tile sets. It is quick to make and to compare.
struct TiledScenery {
    TileMap map;
    QList<Sprite> tileSets; ///< In the order of the map's list.

    [[nodiscard]] static TiledScenery of(const Project& project, const TileMap& map);

    /// The flags of the tiles at one of the map's pixels, with all layers ORed, hidden ones too. 0 outside the map.
    [[nodiscard]] Byte flagsAt(QPoint pixel) const;

    /// The number that exports give to each set's first tile.
    [[nodiscard]] QList<int> firstNumbers() const;

    bool operator==(const TiledScenery&) const = default;
};

/// A tile with a cell's flips made.
[[nodiscard]] Cutout flipped(const Cutout& tile, Byte flips);

/// Draws parts of a map. Each tile is cut out once, when it is first needed.
class MapPainter {
public:
    enum class Layers { All, Front };

    /// `plain` is the attribute of the cells that no tile colours. It is absent on a machine with no attributes.
    MapPainter(TiledScenery scenery, std::optional<Byte> plain);

    [[nodiscard]] const TiledScenery& scenery() const { return scenery_; }

    /// With its flips made.
    [[nodiscard]] const Cutout& tile(PlacedTile placed);

    /// The visible layers within `area`, which is in the map's pixels. Front layers go over the others. The mask
    /// marks what no tile covers. A tile with colours gives them to each cell in which it has a solid pixel.
    [[nodiscard]] Cutout paint(QRect area, Layers layers = Layers::All);

    /// Calls `draw(tile, corner)` for the tiles of a layer that may reach `area`, in the order of drawing. Corners are
    /// from that of the area.
    void forEachTile(const MapLayer& layer, QRect area, const std::function<void(const Cutout&, QPoint)>& draw);

private:
    TiledScenery scenery_;
    std::optional<Byte> plain_;
    std::map<PlacedTile, Cutout> tiles_;
};

} // namespace filma
