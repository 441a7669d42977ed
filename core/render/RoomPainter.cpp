#include "core/render/RoomPainter.h"

namespace filma {

RoomPainter::RoomPainter(QSize screen, const Room& room, MapPainter& tiles)
    : pens_(screen, 0)
    , things_(screen, kNothing)
{
    for (const RoomBlock& block : room.blocks)
        add(block.solid, tiles.tile(block.tile), block.picture);
}

void RoomPainter::add(const Solid& solid, const Cutout& picture, QPoint corner)
{
    const int index = int(solids_.size());
    const QRect area = picture.graphic.rect().translated(corner) & pens_.rect();
    for (int y = area.top(); y <= area.bottom(); ++y) {
        const auto pens = pens_.editRow(y);
        const auto things = things_.editRow(y);
        const auto graphic = picture.graphic.row(y - corner.y());
        const auto mask = picture.mask.row(y - corner.y());
        for (int x = area.left(), from = x - corner.x(); x <= area.right(); ++x, ++from) {
            if (mask[from] || (things[x] != kNothing && solid.isBehind(solids_.at(things[x]))))
                continue;
            pens[x] = graphic[from];
            things[x] = index;
        }
    }
    solids_.append(solid);
}

} // namespace filma
