#include "app/canvas/CanvasImage.h"

#include "core/render/Colouring.h"

#include <QPainter>

namespace filma {
namespace {

/// Earlier phases in red and later ones in blue, fainter with distance. They wrap round, as a walk does, and
/// line up by their origins.
void paintOnionSkins(QPainter& painter, const Work& work, const ViewOptions& view, const Colouring& colouring)
{
    QList<int> cycle = work.sprite().sequence(work.cursor.animation);
    if (!cycle.contains(work.cursor.phase))
        cycle = work.sprite().sequence();
    const int here = int(cycle.indexOf(work.cursor.phase));
    const QPoint origin = work.pose().origin.value_or(QPoint());
    for (int distance = std::max(view.onionBefore, view.onionAfter); distance > 0; --distance) {
        for (const int offset : {distance, -distance}) {
            const int phase = cycle[wrap(here + offset, int(cycle.size()))];
            if (offset > view.onionAfter || -offset > view.onionBefore || phase == work.cursor.phase)
                continue;
            const Pose pose = work.poseAt(phase);
            QImage skin = colouring.image(work.sprite(), pose);
            QPainter tint(&skin);
            tint.setCompositionMode(QPainter::CompositionMode_SourceAtop);
            tint.fillRect(skin.rect(), offset < 0 ? QColor(255, 40, 40, 150) : QColor(40, 110, 255, 150));
            tint.end();
            painter.setOpacity(0.45 / distance);
            painter.drawImage(origin - pose.origin.value_or(QPoint()), skin);
        }
    }
}

/// Tints the pixels that `image` leaves clear with their paper: strongly in the rim, and faintly where the cell's
/// colours reach the scenery. `mask` is null if no rim is shown.
void tintWithPaper(QImage& image, const Pose& pose, const Mask& mask, const Colouring& colouring, bool flashed)
{
    constexpr QRgb kRimAlpha = 0x80FFFFFF;
    constexpr QRgb kCellAlpha = 0x28FFFFFF;
    const bool coloured = !pose.attributes.isNull();
    const int width = image.width();
    const int run = coloured ? Attribute::kCell : width; // The pixels of a line that share a paper.
    for (int y = 0; y < image.height(); ++y) {
        auto* pixels = reinterpret_cast<QRgb*>(image.scanLine(y));
        const auto seeThrough = mask.row(y);
        for (int left = 0; left < width; left += run) {
            const Byte cell = pose.attributes.valueOr({left / Attribute::kCell, y / Attribute::kCell}, 0);
            const QRgb paper = coloured ? colouring.colour(Attribute::colour(cell, 0, flashed)) : colouring.pen(0);
            const std::array tints{qPremultiply(paper & kRimAlpha), coloured ? qPremultiply(paper & kCellAlpha) : 0};
            for (int x = left, end = std::min(left + run, width); x < end; ++x)
                pixels[x] |= tints[seeThrough.empty() || seeThrough[x]] * (pixels[x] == 0);
        }
    }
}

/// The rim as it will be drawn, see-through pixels in magenta, and touch-ups stronger than the rest.
QImage maskOverlay(const Work& work, const Pose& pose, const Mask& mask, const Colouring& colouring)
{
    const Picture figure = flatten(work.sprite(), pose);
    QImage overlay(figure.size(), QImage::Format_ARGB32);
    for (int y = 0; y < overlay.height(); ++y) {
        auto* pixels = reinterpret_cast<QRgb*>(overlay.scanLine(y));
        for (int x = 0; x < overlay.width(); ++x) {
            const bool touched = pose.touchUps.valueOr({x, y}, Touch::None) != Touch::None;
            if (mask.at(x, y))
                pixels[x] = qRgba(255, 0, 255, touched ? 170 : 70);
            else if (touched)
                pixels[x] = qRgba(0, 160, 80, 170);
            else
                pixels[x] = figure.at(x, y) == kEmpty ? colouring.pen(0) & 0xB0FFFFFF : 0;
        }
    }
    return overlay;
}

} // namespace

QImage canvasImage(const Work& work, const Mask& mask, const ViewOptions& view, bool flashed)
{
    const Colouring colouring(work.project.machine(), work.inks(), view.greenMonitor, flashed);
    const Pose pose = work.pose();
    QImage image = colouring.image(work.sprite(), pose);
    const bool showsRim =
        view.rim && !view.maskOverlay && (work.sprite().maskRule != MaskRule() || !pose.touchUps.isNull());
    const bool overlaid = view.onionSkin || view.maskOverlay;
    QImage tinted = overlaid ? image : std::exchange(image, {});
    if (showsRim || !pose.attributes.isNull())
        tintWithPaper(tinted, pose, showsRim ? mask : Mask(), colouring, flashed);
    if (!overlaid)
        return tinted;

    QPainter painter(&image);
    painter.setCompositionMode(QPainter::CompositionMode_DestinationOver);
    if (view.onionSkin)
        paintOnionSkins(painter, work, view, colouring);
    painter.setOpacity(1);
    painter.drawImage(0, 0, tinted);
    if (view.maskOverlay) {
        painter.setCompositionMode(QPainter::CompositionMode_SourceOver);
        painter.drawImage(0, 0, maskOverlay(work, pose, mask, colouring));
    }
    return image;
}

} // namespace filma
