#pragma once

#include "core/base/Bytes.h"
#include "core/formats/pictures/Artwork.h"

#include <map>

namespace filma {

/// The chunks of an Aseprite file, with their pixels still packed and still in the file's bytes.
struct AsepriteFile {
    static constexpr int kHeaderBytes = 128;
    static constexpr int kStringType = 0x0D; ///< Of a property.

    /// How the property in which Filma keeps the exported sprite starts: its name, and the type of a list.
    static constexpr QByteArrayView kOriginalProperty{"\5\0filma\x11\0", 9};

    struct Layer {
        enum Kind { Image, Group, Tilemap };

        QString name;
        Kind kind = Image;
        bool visible = true; ///< Its groups are, too.
        bool locked = false;
        bool background = false;
        bool reference = false;
        int blend = 0;
        int opacity = 255;
        qint64 tileset = 0;
    };

    struct Cel {
        enum Kind { Raw, Linked, Compressed, Tiles };

        int layer = 0;
        QPoint corner;
        int opacity = 255;
        Kind kind = Raw;
        int zIndex = 0;
        int owner = 0; ///< The frame whose pixels these are.
        QSize size;    ///< In pixels, or in tiles.
        quint32 tileMask = 0, flipX = 0, flipY = 0, flipDiagonal = 0;
        ByteSpan data;
    };

    struct Tileset {
        qint64 count = 0;
        QSize tile;
        ByteSpan data;
    };

    struct Frame {
        int milliseconds = 0;
        QList<QRgb> palette;
        std::map<int, Cel> cels; ///< By layer. A linked cel is a copy of the one that it links to.
    };

    QSize size;
    int bytesPerPixel = 4; ///< 1 indexed, 2 grey, 4 RGBA.
    int transparentIndex = 0;
    QSize pixelShape{1, 1};
    QList<Layer> layers;
    QList<Frame> frames;
    std::map<qint64, Tileset> tilesets;
    QList<Animation> tags;
    QList<Slice> slices;
    QByteArray original; ///< The project that Filma keeps in a file that it wrote.
    QStringList notes;
};

[[nodiscard]] bool isAseprite(ByteSpan bytes);

/// Throws an Error if the file is damaged, or its pixels would unpack to more than Filma's limits.
[[nodiscard]] AsepriteFile parseAseprite(ByteSpan bytes);

[[noreturn]] void throwDamagedAseprite();

} // namespace filma
