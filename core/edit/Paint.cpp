#include "core/edit/Paint.h"

#include "core/base/Error.h"

#include <bit>

namespace filma {
namespace {

constexpr int kHue = 7; ///< The part of a colour number that is not its brightness.

int hueOf(Byte attribute, Pen pen)
{
    return Attribute::colour(attribute, pen) & kHue;
}

void forEachPixel(QRect area, const auto& visit)
{
    for (int y = area.top(); y <= area.bottom(); ++y)
        for (int x = area.left(); x <= area.right(); ++x)
            visit(QPoint(x, y));
}

/// Whether a pixel in `area` that is not being painted over has this pen.
bool penStays(const Pose& pose, int layer, const Selection& marks, QRect area, Pen pen)
{
    bool stays = false;
    for (int index = 0; index < pose.cels.size() && !stays; ++index)
        forEachPixel(area, [&](QPoint pixel) {
            stays |= pose.cels[index].at(pixel) == pen && (index != layer || !marks.at(pixel));
        });
    return stays;
}

/// Gives one cell the colours of `wanted`, which has the paint for paper and then for ink. Returns whether the two
/// have traded pens.
bool colourCell(Pose& pose, int layer, const Selection& marks, QRect area, const std::array<Paint, 2>& wanted)
{
    const QPoint cell = area.topLeft() / Attribute::kCell;
    Byte attribute = pose.attributes.at(cell);
    const auto fits = [&](const Paint& paint) {
        return paint.coloured && hueOf(paint.attribute, paint.pen) == hueOf(attribute, paint.pen);
    };
    const auto borrows = [&](const Paint& paint) {
        return paint.coloured && hueOf(paint.attribute, paint.pen) == hueOf(attribute, !paint.pen)
               && penStays(pose, layer, marks, area, paint.pen);
    };
    const bool traded = std::ranges::none_of(wanted, fits) && std::ranges::any_of(wanted, borrows);
    for (const Paint& paint : wanted)
        if (paint.coloured)
            attribute = withColourOf(attribute, traded ? !paint.pen : paint.pen, paint);
    pose.attributes.set(cell, attribute);
    return traded;
}

} // namespace

Byte withColourOf(Byte cell, Pen pen, Paint paint)
{
    const int hue = hueOf(paint.attribute, paint.pen);
    const int flags = Attribute::kFlash | (hue == 0 ? 0 : Attribute::kBright);
    const int shift = pen == 0 ? std::countr_zero(Attribute::kPaper) : 0;
    return Byte((cell & ~(flags | kHue << shift)) | (paint.attribute & flags) | hue << shift);
}

void layPaint(const Work& work, Pose& pose, const Selection& marks, const std::function<Paint(QPoint)>& paintAt)
{
    constexpr int kCell = Attribute::kCell;
    const QRect bounds = marks.boundsOfAllBut(false);
    Picture& cel = pose.cels[work.cursor.layer];
    for (int top = bounds.top() / kCell * kCell; top <= bounds.bottom(); top += kCell) {
        for (int left = bounds.left() / kCell * kCell; left <= bounds.right(); left += kCell) {
            const QRect area = QRect(left, top, kCell, kCell) & marks.rect();
            std::array<Paint, 2> wanted;
            forEachPixel(area, [&](QPoint pixel) {
                if (!marks.at(pixel))
                    return;
                const Paint paint = paintAt(pixel);
                cel.set(pixel, paint.pen);
                if (paint.coloured)
                    wanted[paint.pen != 0] = paint;
            });
            if (!wanted[0].coloured && !wanted[1].coloured)
                continue;
            if (pose.attributes.isNull())
                pose.attributes = {cellsFor(cel.size()), work.plainColours()};
            if (colourCell(pose, work.cursor.layer, marks, area, wanted))
                forEachPixel(area, [&](QPoint pixel) {
                    if (marks.at(pixel) && cel.at(pixel) != kEmpty)
                        cel.set(pixel, !cel.at(pixel));
                });
        }
    }
}

void checkCellsLineUp(const Work& work)
{
    if (work.cursor.facing == Facing::Left && !work.sprite().phases[work.cursor.phase].left
        && work.sprite().size.width() % Attribute::kCell != 0)
        throw Error(Tr::tr("This mirror image cannot take colours, because its width is not a multiple of 8. Face "
                           "right to colour it."));
}

Picture coloursOfCel(const Work& work)
{
    const Pose pose = work.pose();
    Picture cel = pose.cels[work.cursor.layer];
    if (!pose.attributes.isNull())
        forEachPixel(cel.rect(), [&](QPoint pixel) {
            if (cel.at(pixel) == kEmpty)
                return;
            const Byte cell = pose.attributes.at(pixel.x() / Attribute::kCell, pixel.y() / Attribute::kCell);
            const int colour = Attribute::colour(cell, cel.at(pixel));
            cel.set(pixel, Pen(colour & kHue ? colour : 0)); // Bright black is black.
        });
    return cel;
}

} // namespace filma
