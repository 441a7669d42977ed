#include "core/formats/pictures/PictureFile.h"

#include "core/base/Reader.h"
#include "core/formats/pictures/Png.h"
#include "core/model/Project.h"

#include <QBuffer>
#include <QImageReader>
#include <QtEndian>

// Qt decodes GIF, BMP and JPEG, but takes a cut-short file for a whole one, so their structure is checked here first.
namespace filma {
namespace {

bool isPng(ByteSpan bytes)
{
    return asView(bytes).startsWith("\x89PNG");
}

bool isGif(ByteSpan bytes)
{
    return asView(bytes).startsWith("GIF87a") || asView(bytes).startsWith("GIF89a");
}

bool isJpeg(ByteSpan bytes)
{
    return asView(bytes).startsWith("\xFF\xD8\xFF") && bytes.size() > 3 && bytes[3] >= 0xC0;
}

bool isBmp(ByteSpan bytes)
{
    constexpr std::array headerSizes{12, 40, 52, 56, 64, 108, 124};
    return bytes.size() >= 18 && asView(bytes).startsWith("BM") && std::ranges::count(headerSizes, wordAt(bytes, 14))
           && wordAt(bytes, 16) == 0;
}

Error damagedPicture(const char* format)
{
    return Error(Tr::tr("the %1 is damaged; save it again from the program that made it").arg(format));
}

QList<QImage> decodeWithQt(ByteSpan bytes, const char* format, qsizetype count, Progress& progress)
{
    QByteArray data = QByteArray::fromRawData(asView(bytes).data(), std::ssize(bytes));
    QBuffer buffer(&data);
    QImageReader reader(&buffer, format);
    reader.setAutoDetectImageFormat(false);
    reader.setAutoTransform(true);
    QList<QImage> images;
    while (images.size() < count) {
        const QImage image = reader.read();
        if (image.isNull() || image.size() != images.value(0, image).size())
            throw damagedPicture(format);
        images.append(image.convertToFormat(image.depth() <= 8 ? QImage::Format_Indexed8 : QImage::Format_ARGB32));
        progress.advance(0);
    }
    return images;
}

QImage decodeBmp(ByteSpan bytes, Progress& progress)
{
    Reader header(bytes);
    header.skip(10);
    const qint64 start = header.doubleWord();
    const bool old = header.doubleWord() == 12;
    const auto side = [&] {
        return int(qMin<qint64>(INT_MAX, old ? header.word() : qAbs(qint64(qint32(header.doubleWord())))));
    };
    const QSize size{side(), side()};
    checkPictureLimits(size);
    header.skip(2);
    const int depth = header.word();
    const qint64 compression = old ? 0 : header.doubleWord();
    const bool runLengths = compression == 1 || compression == 2;
    Reader(bytes).skip(start
                       + (runLengths ? header.doubleWord() : (size.width() * depth + 31) / 32 * 4LL * size.height()));
    return decodeWithQt(bytes, "BMP", 1, progress).first();
}

Artwork decodeJpeg(ByteSpan bytes, Progress& progress)
{
    constexpr int startOfScan = 0xDA;
    Reader file(bytes.subspan(2));
    const auto bigWord = [&] { return qbswap(quint16(file.word())); };
    for (int marker = 0; marker != startOfScan;) {
        do
            marker = file.byte();
        while (marker == 0xFF);
        const int length = bigWord() - 2;
        const ByteSpan segment = file.take(length);
        const bool startsFrame = marker >> 4 == 0xC && (marker == 0xC0 || marker % 4 != 0);
        if (startsFrame && length >= 5)
            checkPictureLimits({segment[3] << 8 | segment[4], segment[1] << 8 | segment[2]});
    }
    if (!asView(file.take(file.remaining())).contains("\xFF\xD9"))
        throw damagedPicture("JPEG");
    return {.frames = {{decodeWithQt(bytes, "JPEG", 1, progress).first().convertToFormat(QImage::Format_ARGB32)}},
            .lossy = true};
}

/// libpng reads only the first frame of an animated PNG.
void refuseAnimatedPng(ByteSpan bytes)
{
    constexpr qsizetype signature = 8, chunkFrame = 12;
    const auto numberAt = [&](qsizetype at) { return qsizetype(qFromBigEndian<quint32>(&bytes[at])); };
    for (qsizetype at = signature; at + chunkFrame <= std::ssize(bytes); at += chunkFrame + numberAt(at))
        if (asView(bytes).sliced(at + 4).startsWith("acTL") && numberAt(at + 8) > 1)
            throw Error(Tr::tr("this PNG is an animation of %1 frames, which Filma cannot read; save it as a GIF or as "
                               "a sheet")
                            .arg(numberAt(at + 8)));
}

struct GifSurvey {
    QList<QRgb> palette; ///< Empty unless all the frames share one.
    QList<int> milliseconds;
    int transparent = -1;
};

GifSurvey surveyGif(ByteSpan bytes)
{
    Reader file(bytes);
    const auto palette = [&](int flags) { return file.take(flags & 0x80 ? 6 << (flags & 7) : 0); };
    const auto skipBlocks = [&] {
        while (const int length = file.byte())
            file.skip(length);
    };
    file.skip(6);
    const QSize size{file.word(), file.word()};
    const ByteSpan colours = palette(file.take(3)[0]);
    GifSurvey survey;
    for (std::size_t i = 0; i < colours.size(); i += 3)
        survey.palette.append(qRgb(colours[i], colours[i + 1], colours[i + 2]));

    int delay = 0;
    for (int kind = file.byte(); kind != ';'; kind = file.byte()) {
        if (kind == ',') {
            const QRect area{file.word(), file.word(), file.word(), file.word()};
            survey.milliseconds.append(10 * std::exchange(delay, 0));
            checkPictureLimits(size, survey.milliseconds.size());
            checkSpriteLimits({1, 1}, survey.milliseconds.size());
            if (area.isEmpty() || !QRect(QPoint(), size).contains(area))
                throw damagedPicture("GIF");
            if (!palette(file.byte()).empty())
                survey.palette.clear();
            file.skip(1);
        } else if (kind != '!') {
            throw damagedPicture("GIF");
        } else if (file.byte() == 0xF9) {
            const ByteSpan control = file.take(5);
            delay = wordAt(control, 2);
            if (survey.milliseconds.isEmpty() && (control[1] & 1))
                survey.transparent = control[4];
        }
        skipBlocks();
    }
    if (survey.milliseconds.isEmpty())
        throw damagedPicture("GIF");
    return survey;
}

/// Turns a frame that was decoded with each index as its own grey into an indexed picture.
QImage gifWithIndices(const QImage& greys, const GifSurvey& survey)
{
    QImage image(greys.size(), QImage::Format_Indexed8);
    QList<QRgb> table = survey.palette;
    const int clear = survey.transparent >= 0 ? survey.transparent : int(table.size());
    bool anyClear = false;
    bool clearIsDrawn = clear > 255;
    for (int y = 0; y < image.height(); ++y) {
        Byte* index = image.scanLine(y);
        for (const QRgb grey : std::span(reinterpret_cast<const QRgb*>(greys.scanLine(y)), greys.width())) {
            *index++ = Byte(qAlpha(grey) ? qRed(grey) : clear);
            anyClear |= qAlpha(grey) == 0;
            clearIsDrawn |= qAlpha(grey) != 0 && qRed(grey) == clear;
        }
    }
    if (anyClear && clearIsDrawn)
        return {};
    if (anyClear) {
        table.resize(qMax<qsizetype>(table.size(), clear + 1), qRgb(0, 0, 0));
        table[clear] &= RGB_MASK;
    }
    image.setColorTable(table);
    return image;
}

Artwork decodeGif(ByteSpan bytes, Progress& progress)
{
    const GifSurvey survey = surveyGif(bytes);
    const qsizetype count = survey.milliseconds.size();
    QList<QImage> images;
    if (!survey.palette.isEmpty()) {
        // Qt gives colours, not indices. With a palette of greys, the colours are the indices.
        constexpr int paletteAt = 13;
        Bytes grey = toBytes(bytes);
        for (int i = 0; i < 3 * survey.palette.size(); ++i)
            grey[paletteAt + i] = Byte(i / 3);
        images = decodeWithQt(grey, "GIF", count, progress);
        for (QImage& image : images)
            image = gifWithIndices(image, survey);
    }
    if (images.isEmpty() || std::ranges::any_of(images, &QImage::isNull))
        images = decodeWithQt(bytes, "GIF", count, progress);

    Artwork artwork;
    for (int i = 0; i < count; ++i)
        artwork.frames.append({.picture = images[i], .milliseconds = survey.milliseconds[i]});
    return artwork;
}

} // namespace

bool isPictureFile(ByteSpan bytes)
{
    return isPng(bytes) || isGif(bytes) || isBmp(bytes) || isJpeg(bytes);
}

Artwork decodePictureFile(ByteSpan bytes, Progress& progress)
{
    if (isGif(bytes))
        return decodeGif(bytes, progress);
    if (isJpeg(bytes))
        return decodeJpeg(bytes, progress);
    if (isBmp(bytes))
        return {.frames = {{decodeBmp(bytes, progress)}}};
    refuseAnimatedPng(bytes);
    return {.frames = {{decodePng(bytes, progress)}}};
}

} // namespace filma
