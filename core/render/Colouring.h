#pragma once

#include "core/model/Project.h"
#include "core/render/Cutout.h"

namespace filma {

/// Turns pens into the colours that the monitor shows. Images are premultiplied ARGB.
class Colouring {
public:
    Colouring(const Machine& machine, const Inks& inks, bool greenMonitor = false, bool flashed = false);

    /// In the project's first set of inks.
    explicit Colouring(const Project& project)
        : Colouring(project.machine(), project.inks())
    {
    }

    /// A colour number's look.
    [[nodiscard]] QRgb colour(int number) const { return colours_[number]; }

    /// Transparent for kEmpty.
    [[nodiscard]] QRgb pen(Pen pen) const { return pens_[pen]; }

    /// Empty pixels are transparent.
    [[nodiscard]] QImage image(const Picture& picture, const Grid<Byte>& attributes = {}) const;

    /// A pose's visible layers.
    [[nodiscard]] QImage image(const Sprite& sprite, const Pose& pose) const;

    /// The mask as the artist would have drawn it: see-through pixels in the last pen, on pen 0.
    [[nodiscard]] QImage maskImage(const Mask& mask) const;

    /// The cutout drawn over `scenery`, which is of its size. Its attributes colour the scenery too.
    [[nodiscard]] QImage resultImage(const Cutout& cutout, Picture scenery) const;

    bool operator==(const Colouring&) const = default;

private:
    std::array<QRgb, 27> colours_{};
    std::array<QRgb, 256> pens_{};
    Pen lastPen_;
    bool flashed_;
};

/// Whether any cell flashes.
[[nodiscard]] bool flashes(const Grid<Byte>& attributes);

} // namespace filma
