#include "core/formats/editors/AsepriteFile.h"

#include "core/base/Limits.h"
#include "core/base/Reader.h"

namespace filma {
namespace {

class AsepriteParser {
public:
    AsepriteFile parse(Reader bytes)
    {
        Reader header = bytes.part(AsepriteFile::kHeaderBytes);
        header.skip(6);
        const int frames = header.word();
        file_.size = {header.word(), header.word()};
        const int depth = header.word();
        flags_ = header.doubleWord();
        const int speed = header.word();
        header.skip(8);
        file_.transparentIndex = header.byte();
        header.skip(5);
        if (const QSize shape{header.byte(), header.byte()}; !shape.isEmpty())
            file_.pixelShape = shape;
        require(frames > 0 && (depth == 8 || depth == 16 || depth == 32));
        file_.bytesPerPixel = depth / 8;
        checkPictureLimits(file_.size, frames);

        while (file_.frames.size() < frames) {
            file_.frames.append({speed, file_.frames.isEmpty() ? QList<QRgb>() : file_.frames.last().palette});
            readFrame(bytes.part(bytes.doubleWord() - 4));
        }
        for (Animation& tag : file_.tags) {
            tag.last = qMin(tag.last, frames - 1);
            tag.first = qMin(tag.first, tag.last);
        }
        if (file_.slices.size() > limits::kSlices) {
            file_.slices.resize(limits::kSlices);
            file_.notes.append(Tr::tr("Only the first %1 slices were read.").arg(limits::kSlices));
        }
        return file_;
    }

private:
    static void require(bool condition)
    {
        if (!condition)
            throwDamagedAseprite();
    }

    static QString readString(Reader& chunk)
    {
        return QString::fromUtf8(asView(chunk.take(chunk.word()))).simplified();
    }

    /// Counts what will have to be unpacked.
    void expectPixels(qint64 pixels)
    {
        pixels_ += pixels;
        if (pixels_ > limits::kPicturePixels)
            throw Error(Tr::tr("the cels are over the limit of %1 pixels in one file; split it, or merge its layers")
                            .arg(limits::kPicturePixels));
    }

    void readFrame(Reader frame)
    {
        require(frame.word() == 0xF1FA);
        const int oldCount = frame.word();
        if (const int milliseconds = frame.word())
            file_.frames.last().milliseconds = milliseconds;
        frame.skip(2);
        const qint64 newCount = frame.doubleWord();
        for (qint64 left = newCount ? newCount : oldCount; left > 0; --left) {
            Reader chunk = frame.part(frame.doubleWord() - 4);
            switch (chunk.word()) {
            case 0x0004:
                readOldPalette(chunk, 255);
                break;
            case 0x0011:
                readOldPalette(chunk, 63);
                break;
            case 0x2004:
                readLayer(chunk);
                break;
            case 0x2005:
                readCel(chunk);
                break;
            case 0x2018:
                readTags(chunk);
                break;
            case 0x2019:
                readPalette(chunk);
                break;
            case 0x2020:
                readOriginal(chunk.take(chunk.remaining()));
                break;
            case 0x2022:
                readSlice(chunk);
                break;
            case 0x2023:
                readTileset(chunk);
                break;
            default:
                break;
            }
        }
    }

    void setColour(qint64 index, QRgb rgb)
    {
        QList<QRgb>& palette = file_.frames.last().palette;
        if (index > 255)
            return;
        palette.resize(qMax(palette.size(), index + 1), qRgb(0, 0, 0));
        palette[index] = rgb;
    }

    void readOldPalette(Reader& chunk, int full)
    {
        qint64 index = 0;
        for (int packets = hasNewPalette_ ? 0 : chunk.word(); packets > 0; --packets) {
            index += chunk.byte();
            for (int left = wrap(chunk.byte() - 1, 256); left >= 0; --left) {
                const ByteSpan rgb = chunk.take(3);
                setColour(index++, qRgb(rgb[0] * 255 / full, rgb[1] * 255 / full, rgb[2] * 255 / full));
            }
        }
    }

    void readPalette(Reader& chunk)
    {
        hasNewPalette_ = true;
        chunk.skip(4);
        const qint64 first = chunk.doubleWord();
        const qint64 last = chunk.doubleWord();
        chunk.skip(8);
        for (qint64 index = first; index <= last; ++index) {
            const bool named = chunk.word() & 1;
            const ByteSpan rgba = chunk.take(4);
            setColour(index, qRgba(rgba[0], rgba[1], rgba[2], rgba[3]));
            if (named)
                chunk.skip(chunk.word());
        }
    }

    void readLayer(Reader& chunk)
    {
        const int flags = chunk.word();
        const int kind = chunk.word();
        const int level = chunk.word();
        chunk.skip(4);
        const int blend = chunk.word();
        const int opacity = chunk.take(4)[0];
        require(kind <= AsepriteFile::Layer::Tilemap && level <= parents_.size() && file_.layers.size() <= 0xFFFF);
        parents_.resize(level);
        const AsepriteFile::Layer parent = parents_.value(level - 1);
        const bool group = kind == AsepriteFile::Layer::Group;
        const AsepriteFile::Layer layer{.name = readString(chunk),
                                        .kind = AsepriteFile::Layer::Kind(kind),
                                        .visible = (flags & 1) && parent.visible,
                                        .locked = !(flags & 2) || parent.locked,
                                        .background = (flags & 8) != 0,
                                        .reference = (flags & 64) != 0,
                                        .blend = blend,
                                        .opacity = flags_ & 1 ? opacity : 255,
                                        .tileset = kind == AsepriteFile::Layer::Tilemap ? chunk.doubleWord() : 0};
        // The header's second flag says that groups have an opacity and a blend mode of their own.
        if (group && (flags_ & 2) && layer.visible && (blend != 0 || opacity != 255))
            throw Error(Tr::tr("the group “%1” is translucent or blended; flatten it in Aseprite").arg(layer.name));
        parents_.append(layer);
        file_.layers.append(layer);
    }

    void readCel(Reader& chunk)
    {
        using Cel = AsepriteFile::Cel;
        Cel cel{.layer = chunk.word(), .corner = {chunk.signedWord(), chunk.signedWord()}, .opacity = chunk.byte()};
        const int kind = chunk.word();
        require(kind <= Cel::Tiles && cel.layer < file_.layers.size());
        cel.kind = Cel::Kind(kind);
        cel.zIndex = chunk.signedWord();
        cel.owner = int(file_.frames.size()) - 1;
        chunk.skip(5);
        const AsepriteFile::Layer& layer = file_.layers.at(cel.layer);
        if (layer.reference || layer.kind == AsepriteFile::Layer::Group)
            return;

        if (cel.kind == Cel::Linked) {
            const int frame = chunk.word();
            require(frame < cel.owner && file_.frames.at(frame).cels.contains(cel.layer));
            const Cel link = std::exchange(cel, file_.frames.at(frame).cels.at(cel.layer));
            cel.corner = link.corner;
            cel.opacity = link.opacity;
            cel.zIndex = link.zIndex;
        } else {
            cel.size = {chunk.word(), chunk.word()};
            if (cel.kind == Cel::Tiles) {
                require(chunk.word() == 32);
                for (quint32* mask : {&cel.tileMask, &cel.flipX, &cel.flipY, &cel.flipDiagonal})
                    *mask = quint32(chunk.doubleWord());
                chunk.skip(10);
            }
            cel.data = chunk.take(chunk.remaining());
        }
        constexpr qint64 overhead = 256; // What even the smallest picture costs.
        expectPixels(std::max({overhead, qint64(cel.size.width()) * cel.size.height(),
                               qint64(file_.size.width()) * file_.size.height()}));
        file_.frames.last().cels[cel.layer] = cel;
    }

    void readTags(Reader& chunk)
    {
        file_.tags.resize(chunk.word());
        chunk.skip(8);
        for (Animation& tag : file_.tags) {
            tag.first = chunk.word();
            tag.last = chunk.word();
            const int direction = chunk.byte();
            tag.direction = Direction(qMin(direction, int(Direction::PingPong)));
            tag.loops = chunk.word() != 1; // How often it repeats; 0 is for ever.
            chunk.skip(10);
            tag.name = readString(chunk);
            if (direction > int(Direction::PingPong) && file_.notes.isEmpty())
                file_.notes.append(Tr::tr("Reverse ping-pong tags start from their first phase."));
        }
    }

    /// Other properties, of any type, may stand around Filma's.
    void readOriginal(ByteSpan userData)
    {
        const qsizetype place = asView(userData).indexOf(AsepriteFile::kOriginalProperty);
        if (place < 0)
            return;
        Reader list(userData.subspan(place + AsepriteFile::kOriginalProperty.size()));
        qint64 left = list.doubleWord();
        QByteArray text;
        for (const int type = list.word(); left > 0 && (type ? type : list.word()) == AsepriteFile::kStringType; --left)
            text += asView(list.take(list.word()));
        file_.original = QByteArray::fromBase64(text);
    }

    void readSlice(Reader& chunk)
    {
        constexpr int kNinePatch = 1;
        constexpr int kHasPivot = 2;
        constexpr int kFar = 1 << 24; // Beyond any picture, yet safe to add up.
        const auto number = [&] { return std::clamp(int(chunk.doubleWord()), -kFar, kFar); };
        const qint64 keys = chunk.doubleWord();
        const qint64 flags = chunk.doubleWord();
        chunk.skip(4);
        Slice slice{readString(chunk)};
        for (qint64 left = keys; left > 0; --left) {
            Slice::Key& key = slice.keys[number()];
            key.area = {QPoint{number(), number()}, QSize{number(), number()}};
            chunk.skip(flags & kNinePatch ? 16 : 0);
            if (flags & kHasPivot)
                key.pivot = key.area.topLeft() + QPoint{number(), number()};
        }
        file_.slices.append(slice);
    }

    void readTileset(Reader& chunk)
    {
        AsepriteFile::Tileset& tileset = file_.tilesets[chunk.doubleWord()];
        const qint64 flags = chunk.doubleWord();
        tileset = {chunk.doubleWord(), {chunk.word(), chunk.word()}};
        chunk.skip(16);
        const QString name = readString(chunk);
        if (flags & 1)
            chunk.skip(8);
        if (!(flags & 2))
            throw Error(Tr::tr("the tileset “%1” is kept in another file; export a PNG from Aseprite").arg(name));
        checkPictureLimits(tileset.tile, tileset.count);
        expectPixels(tileset.count * tileset.tile.width() * tileset.tile.height());
        tileset.data = chunk.take(chunk.doubleWord());
    }

    AsepriteFile file_;
    QList<AsepriteFile::Layer> parents_; ///< The last layer seen at each level.
    qint64 flags_ = 0;
    qint64 pixels_ = 0;
    bool hasNewPalette_ = false;
};

} // namespace

bool isAseprite(ByteSpan bytes)
{
    return bytes.size() >= 6 && wordAt(bytes, 4) == 0xA5E0;
}

AsepriteFile parseAseprite(ByteSpan bytes)
{
    return AsepriteParser().parse(Reader(bytes));
}

void throwDamagedAseprite()
{
    throw Error(Tr::tr("the Aseprite file is damaged; save it again from Aseprite"));
}

} // namespace filma
