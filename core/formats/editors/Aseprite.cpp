#include "core/formats/editors/Aseprite.h"

#include "core/base/Error.h"
#include "core/base/Inflate.h"
#include "core/base/Limits.h"
#include "core/formats/project/ProjectFile.h"

#include <QPainter>
#include <QtEndian>

namespace filma {
namespace {

using AsepriteCel = AsepriteFile::Cel;

QPainter::CompositionMode asepriteBlend(const AsepriteFile::Layer& layer)
{
    using enum QPainter::CompositionMode;
    constexpr std::array modes{CompositionMode_SourceOver, CompositionMode_Multiply,   CompositionMode_Screen,
                               CompositionMode_Overlay,    CompositionMode_Darken,     CompositionMode_Lighten,
                               CompositionMode_ColorDodge, CompositionMode_ColorBurn,  CompositionMode_HardLight,
                               CompositionMode_SoftLight,  CompositionMode_Difference, CompositionMode_Exclusion};
    constexpr int addition = 16;
    if (layer.blend == addition)
        return CompositionMode_Plus;
    if (layer.blend >= std::ssize(modes))
        throw Error(::filma::Tr::tr("the layer “%1” has a blend mode that Filma lacks; merge it down in Aseprite")
                        .arg(layer.name));
    return modes[layer.blend];
}

int timesAlpha(int value, int alpha)
{
    return (value * alpha + 127) / 255;
}

/// Rounds as Aseprite does, where Qt would turn a half-opaque layer into one just under half.
QRgb blendedNormally(QRgb below, QRgb above, int opacity)
{
    const int share = timesAlpha(qAlpha(above), opacity);
    if (share == 0 || share == 255)
        return share ? above : below;
    const int alpha = share + qAlpha(below) - timesAlpha(qAlpha(below), share);
    const auto mix = [&](int (*channel)(QRgb)) {
        return channel(below) + (channel(above) - channel(below)) * share / alpha;
    };
    return qRgba(mix(qRed), mix(qGreen), mix(qBlue), alpha);
}

class AsepritePainter {
public:
    explicit AsepritePainter(const AsepriteFile& file)
        : file_(file)
    {
        for (const auto& [id, tileset] : file.tilesets)
            tiles_[id] = inflated(tileset.data, tileset.count * bytesIn(tileset.tile));
    }

    /// A cel in its place on a canvas of the sprite's size.
    [[nodiscard]] QImage canvasOf(const AsepriteCel& cel, const AsepriteFile::Frame& frame) const
    {
        const bool background = file_.layers[cel.layer].background;
        QImage canvas = blank(frame, background);
        if (cel.kind == AsepriteCel::Tiles) {
            drawTiles(canvas, cel);
            return canvas;
        }
        const Bytes pixels = cel.kind == AsepriteCel::Raw ? toBytes(cel.data) : inflated(cel.data, bytesIn(cel.size));
        if (std::ssize(pixels) < bytesIn(cel.size))
            throwDamagedAseprite();
        draw(canvas, QRect(cel.corner, cel.size),
             [&](int x, int y) { return &pixels[(qsizetype(y) * cel.size.width() + x) * file_.bytesPerPixel]; });
        return canvas;
    }

    /// The visible cels, from the back to the front. It stays indexed unless colours have to be mixed.
    [[nodiscard]] QImage composite(const AsepriteFile::Frame& frame, const std::map<int, QImage>& canvases) const
    {
        QList<AsepriteCel> cels;
        for (const auto& [layer, cel] : frame.cels)
            if (file_.layers[layer].visible)
                cels.append(cel);
        std::ranges::stable_sort(cels, {},
                                 [](const auto& cel) { return std::pair(cel.layer + cel.zIndex, cel.zIndex); });
        const bool plain = std::ranges::all_of(
            cels, [&](const AsepriteCel& cel) { return opacityOf(cel) == 255 && file_.layers[cel.layer].blend == 0; });
        if (plain && cels.size() <= 1)
            return cels.isEmpty() ? blank(frame, false) : canvases.at(cels.first().layer);

        const auto translucent = [](QRgb rgb) { return qAlpha(rgb) % 255 != 0; };
        if (plain && isIndexed() && std::ranges::none_of(frame.palette, translucent)) {
            QImage picture = canvases.at(cels.first().layer);
            for (const AsepriteCel& cel : cels.mid(1))
                overlay(picture, canvases.at(cel.layer));
            return picture;
        }
        QImage picture(file_.size, QImage::Format_ARGB32);
        picture.fill(0);
        for (const AsepriteCel& cel : cels)
            blend(picture, canvases.at(cel.layer).convertToFormat(picture.format()), file_.layers[cel.layer],
                  opacityOf(cel));
        return picture;
    }

private:
    [[nodiscard]] bool isIndexed() const { return file_.bytesPerPixel == 1; }
    [[nodiscard]] qint64 bytesIn(QSize size) const
    {
        return qint64(size.width()) * size.height() * file_.bytesPerPixel;
    }
    [[nodiscard]] int opacityOf(const AsepriteCel& cel) const
    {
        return timesAlpha(cel.opacity, file_.layers[cel.layer].opacity);
    }

    [[nodiscard]] QImage blank(const AsepriteFile::Frame& frame, bool background) const
    {
        QImage canvas(file_.size, isIndexed() ? QImage::Format_Indexed8 : QImage::Format_ARGB32);
        canvas.fill(isIndexed() ? file_.transparentIndex : 0);
        if (isIndexed()) {
            QList<QRgb> table = frame.palette;
            table.resize(qMax<qsizetype>(table.size(), file_.transparentIndex + 1), qRgb(0, 0, 0));
            if (!background)
                table[file_.transparentIndex] &= RGB_MASK;
            canvas.setColorTable(table);
        }
        return canvas;
    }

    /// Fills `area` from `pixelAt(x, y)`, which counts from the area's corner and points into the file's pixels.
    template <class PixelAt>
    void draw(QImage& canvas, QRect area, PixelAt pixelAt) const
    {
        const QRect shown = area.isEmpty() ? QRect() : area & canvas.rect();
        for (int y = shown.top(); y <= shown.bottom(); ++y) {
            Byte* line = canvas.scanLine(y);
            for (int x = shown.left(); x <= shown.right(); ++x) {
                const Byte* p = pixelAt(x - area.left(), y - area.top());
                if (isIndexed())
                    line[x] = *p;
                else
                    reinterpret_cast<QRgb*>(line)[x] =
                        file_.bytesPerPixel == 2 ? qRgba(p[0], p[0], p[0], p[1]) : qRgba(p[0], p[1], p[2], p[3]);
            }
        }
    }

    void drawTiles(QImage& canvas, const AsepriteCel& cel) const
    {
        const qint64 id = file_.layers[cel.layer].tileset;
        if (!tiles_.contains(id))
            throwDamagedAseprite();
        const AsepriteFile::Tileset& tileset = file_.tilesets.at(id);
        const int width = tileset.tile.width();
        const int height = tileset.tile.height();
        const Bytes map = inflated(cel.data, 4LL * cel.size.width() * cel.size.height());
        for (int i = 0; i < std::ssize(map) / 4; ++i) {
            const auto tile = qFromLittleEndian<quint32>(&map[4 * i]);
            if ((tile & cel.tileMask) >= tileset.count)
                continue;
            if ((tile & cel.flipDiagonal) && width != height)
                throw Error(Tr::tr("a tile that is not square is flipped diagonally; export a PNG from Aseprite"));
            const Byte* pixels = &tiles_.at(id)[(tile & cel.tileMask) * bytesIn(tileset.tile)];
            const QPoint corner = cel.corner + QPoint(i % cel.size.width() * width, i / cel.size.width() * height);
            draw(canvas, {corner, tileset.tile}, [&](int x, int y) {
                const QPoint p(tile & cel.flipX ? width - 1 - x : x, tile & cel.flipY ? height - 1 - y : y);
                const QPoint from = tile & cel.flipDiagonal ? p.transposed() : p;
                return pixels + (from.y() * width + from.x()) * file_.bytesPerPixel;
            });
        }
    }

    static void blend(QImage& below, const QImage& above, const AsepriteFile::Layer& layer, int opacity)
    {
        if (layer.blend == 0) {
            auto* pixels = reinterpret_cast<QRgb*>(below.bits());
            std::transform(pixels, pixels + below.width() * below.height(), reinterpret_cast<const QRgb*>(above.bits()),
                           pixels, [&](QRgb under, QRgb over) { return blendedNormally(under, over, opacity); });
            return;
        }
        QPainter painter(&below);
        painter.setCompositionMode(asepriteBlend(layer));
        painter.setOpacity(opacity / 255.0);
        painter.drawImage(0, 0, above);
    }

    static void overlay(QImage& below, const QImage& above)
    {
        QList<QRgb> table = above.colorTable();
        table.resize(256, qRgb(0, 0, 0));
        for (int y = 0; y < below.height(); ++y) {
            Byte* line = below.scanLine(y);
            std::transform(line, line + below.width(), above.scanLine(y), line,
                           [&](Byte under, Byte over) { return qAlpha(table.at(over)) ? over : under; });
        }
    }

    const AsepriteFile& file_;
    std::map<qint64, Bytes> tiles_;
};

/// Links each frame whose cels are all those of an earlier one.
void linkAsepriteFrames(const AsepriteFile& file, Artwork& artwork)
{
    std::map<std::vector<std::array<int, 6>>, int> firsts;
    for (int index = 0; index < file.frames.size(); ++index) {
        std::vector<std::array<int, 6>> cels;
        for (const auto& [layer, cel] : file.frames[index].cels)
            cels.push_back({layer, cel.owner, cel.corner.x(), cel.corner.y(), cel.opacity, cel.zIndex});
        const int first = firsts.try_emplace(cels, index).first->second;
        if (first != index && !cels.empty() && file.frames[first].palette == file.frames[index].palette)
            artwork.frames[first].link = artwork.frames[index].link = first + 1;
    }
}

} // namespace

Artwork decodeAseprite(ByteSpan bytes, Progress& progress)
{
    const AsepriteFile file = parseAseprite(bytes);
    Artwork artwork{.animations = file.tags, .slices = file.slices, .notes = file.notes};
    for (const Machine& machine : machines())
        if (machine.pixelShape == file.pixelShape && file.pixelShape != QSize(1, 1))
            artwork.machine = machine.id;
    try {
        if (!file.original.isEmpty()) {
            artwork.original = std::make_shared<Project>(decodeProject(asSpan(file.original)));
            artwork.machine = artwork.original->machineId;
        }
    } catch (const Error&) {
        artwork.notes.append(
            Tr::tr("The mask that Filma kept in this file cannot be read, so only the drawing is taken."));
    }
    QList<int> kept;
    for (int index = 0; index < file.layers.size(); ++index)
        if (file.layers[index].kind != AsepriteFile::Layer::Group && !file.layers[index].reference)
            kept.append(index);
    if (kept.size() > limits::kLayers) {
        artwork.notes.append(Tr::tr("The layers were merged, as there are more than %1.").arg(limits::kLayers));
        kept.clear();
    }
    const qint64 pixels = qint64(file.size.width()) * file.size.height();
    checkTotals(file.frames.size() * kept.size(), file.frames.size() * kept.size() * pixels);
    for (const int index : kept)
        artwork.layers.append({file.layers[index].name, file.layers[index].visible, file.layers[index].locked});

    const AsepritePainter painter(file);
    progress.expect(file.frames.size() * pixels);
    for (const AsepriteFile::Frame& frame : file.frames) {
        std::map<int, QImage> canvases;
        for (const auto& [layer, cel] : frame.cels)
            canvases[layer] = painter.canvasOf(cel, frame);
        artwork.frames.append({.picture = painter.composite(frame, canvases), .milliseconds = frame.milliseconds});
        for (const int layer : kept)
            artwork.frames.last().cels.append(canvases[layer]);
        progress.advance(pixels);
    }
    linkAsepriteFrames(file, artwork);
    return artwork;
}

} // namespace filma
