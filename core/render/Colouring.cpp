#include "core/render/Colouring.h"

namespace filma {

Colouring::Colouring(const Machine& machine, const Inks& inks, bool greenMonitor, bool flashed)
    : lastPen_(Pen(machine.pens - 1))
    , flashed_(flashed)
{
    for (int number = 0; number < colourCount(machine); ++number)
        colours_[number] = greenMonitor ? onGreenMonitor(rgbOf(machine, number)) : rgbOf(machine, number);
    for (Pen pen = 0; pen <= lastPen_; ++pen)
        pens_[pen] = colours_[machine.hasAttributes() ? Attribute::colour(Attribute::of(inks), pen) : inks[pen]];
}

QImage Colouring::image(const Picture& picture, const Grid<Byte>& attributes) const
{
    QImage image(picture.size(), QImage::Format_ARGB32_Premultiplied);
    const int width = picture.width();
    for (int y = 0; y < picture.height(); ++y) {
        const auto pens = picture.row(y);
        auto* pixels = reinterpret_cast<QRgb*>(image.scanLine(y));
        if (attributes.isNull()) {
            std::ranges::transform(pens, pixels, [this](Pen pen) { return pens_[pen]; });
            continue;
        }
        for (int left = 0; left < width; left += Attribute::kCell) {
            const Byte cell = attributes.at(left / Attribute::kCell, y / Attribute::kCell);
            // By the low bits of a pen: paper, ink, and nothing for kEmpty.
            const std::array<QRgb, 4> shown{colours_[Attribute::colour(cell, 0, flashed_)],
                                            colours_[Attribute::colour(cell, 1, flashed_)]};
            for (int x = left, end = std::min(left + Attribute::kCell, width); x < end; ++x)
                pixels[x] = shown[pens[x] % shown.size()];
        }
    }
    return image;
}

QImage Colouring::image(const Sprite& sprite, const Pose& pose) const
{
    return image(flatten(sprite, pose), pose.attributes);
}

QImage Colouring::maskImage(const Mask& mask) const
{
    return image(mask.mapped([last = lastPen_](bool seeThrough) { return Pen(seeThrough * last); }));
}

QImage Colouring::resultImage(const Cutout& cutout, Picture scenery) const
{
    const auto pens = scenery.editCells();
    const auto mask = cutout.mask.cells();
    const auto graphic = cutout.graphic.cells();
    for (std::size_t i = 0; i < pens.size(); ++i)
        pens[i] = Pen(pens[i] * mask[i] | graphic[i]);
    return image(scenery, cutout.attributes);
}

bool flashes(const Grid<Byte>& attributes)
{
    return std::ranges::any_of(attributes.cells(), [](Byte cell) { return cell & Attribute::kFlash; });
}

} // namespace filma
