#include "core/edit/Brush.h"

#include "core/base/Error.h"
#include "core/edit/Selecting.h"

namespace filma {

Stamp stampFromSelection(const Work& work)
{
    const Piece piece = copyPixels(work).piece;
    const Picture& pens = piece.cels.first();
    const QRect drawn = pens.boundsOfAllBut(kEmpty);
    if (work.cursor.selection.isNull() || drawn.isNull())
        throw Error(Tr::tr("Select some drawn pixels first, and then make a brush from them."));
    Stamp stamp(pens.size(), {});
    for (int y = drawn.top(); y <= drawn.bottom(); ++y)
        for (int x = drawn.left(); x <= drawn.right(); ++x)
            if (pens.at(x, y) != kEmpty)
                stamp.set(x, y, {pens.at(x, y), !piece.colours.isNull(), piece.colours.valueOr({x, y}, 0)});
    return stamp.cropped(drawn, {});
}

} // namespace filma
