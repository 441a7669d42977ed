#pragma once

#include "core/base/Bytes.h"
#include "core/base/Progress.h"

#include <QImage>

#include <functional>

/// Indexed pictures made fit to show: over a background, and enlarged.
namespace filma {

/// What goes behind and around the sprites.
struct Mount {
    enum class Kind {
        Usual, ///< The scenery in a scene, and otherwise clear.
        Clear,
        Colour,
        Scenery,
    };

    Kind kind = Kind::Usual;
    QRgb colour = 0;
    int border = 0; ///< Pixels around a sprite or a sheet.

    /// Reads clear, scenery or #RRGGBB. The empty text is the usual one.
    [[nodiscard]] static Mount parse(const QString& background, int border = 0);
    [[nodiscard]] QString background() const;
};

/// `picture` has one clear colour. The middle of `scenery` goes behind it if the mount asks for that.
[[nodiscard]] QImage mounted(const QImage& picture, const Mount& mount, const QImage& scenery);

/// Each pixel becomes a block of this size.
[[nodiscard]] QImage enlarged(const QImage& picture, QSize block);

/// Pictures of one size and one colour table, each with its time.
struct Film {
    QList<int> milliseconds;
    std::function<QImage(int)> picture; ///< Quickest if they are asked for in order.
    bool loops = true;
};

/// The most that a picture of this size can be enlarged, and at least 1.
[[nodiscard]] int largestZoom(QSize size);

/// These throw an Error if the zoom is over that.
[[nodiscard]] Bytes gifOf(const Film& film, int zoom = 1, Progress& progress = Progress::unwatched());
[[nodiscard]] Bytes pngOf(const QImage& picture, int zoom = 1);

} // namespace filma
