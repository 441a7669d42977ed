#pragma once

#include "core/render/Colouring.h"
#include "core/render/MapPainter.h"

#include <bitset>
#include <unordered_map>

namespace filma {

/// A picture of the part of a map that is in sight, which follows edits at little cost. It is made of blocks, mostly of
/// one cell. Blocks that show the same tiles share a look, which is painted once.
class MapImage {
public:
    struct Style {
        Colouring colouring;
        std::optional<Byte> plain; ///< As MapPainter takes it.
        QSizeF scale{1, 1};        ///< Below 1, the picture has fewer pixels than the map.
        bool clear = false;        ///< What no tile covers is transparent, and not pen 0.

        bool operator==(const Style&) const = default;
    };

    /// Brings the picture up to date for `area`, and returns the part that has changed. Both are in the map's pixels.
    QRect show(const TiledScenery& scenery, const Style& style, QRect area);

    [[nodiscard]] const QImage& image() const { return image_; }

    /// The map's pixels that the picture covers.
    [[nodiscard]] QRect area() const { return pixelsOf(blocks_); }

private:
    /// A cell whose tile may show in a block.
    struct Source {
        int layer = 0;
        QPoint cell;              ///< From the block's first.
        std::bitset<512> reaches; ///< For each tile set, whether its tiles do: upright, and then turned.
    };

    struct Look {
        bool stale = true;
        int painted = 0; ///< The turn in which it was last painted.
    };

    void startAfresh(const TiledScenery& scenery, const Style& style);
    void findSources(const TiledScenery& scenery);
    /// Returns whether any look shows a tile that differs.
    bool markStaleLooks(const TiledScenery& before);
    void followCells(const TiledScenery& before);
    void followLooks();

    void lookUp(QRect blocks);
    void paintLook(int look, QPoint block);
    void put(int look, QPoint block);
    [[nodiscard]] QRect pixelsOf(QRect blocks) const;

    std::optional<MapPainter> painter_;
    std::optional<Style> style_;
    QSize blockCells_;
    QSize blockPixels_;
    QSize lookSize_;
    std::vector<Source> sources_;

    std::unordered_map<std::u32string, int> lookOf_; ///< By the tile at each source.
    std::vector<Look> looks_;
    std::vector<QRgb> lookPixels_;
    int turn_ = 0; ///< Counts the calls of show().

    QRect blocks_;
    Grid<int> shown_; ///< The look of each block.
    QImage image_;
    QRect changed_; ///< The blocks that this turn has changed.
};

} // namespace filma
