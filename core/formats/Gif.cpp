#include "core/formats/Gif.h"

#include "core/base/Error.h"

#include <cgif.h>

#include <cstring>
#include <memory>

namespace filma {
namespace {

using OpenGif = std::unique_ptr<CGIF, int (*)(CGIF*)>;

void expectGif(bool written)
{
    if (!written)
        throw Error(Tr::tr("there is not enough memory to make the GIF; use fewer or smaller frames"));
}

OpenGif openGif(const QImage& first, bool loops, Bytes& file)
{
    Bytes palette;
    for (const QRgb colour : first.colorTable())
        append(palette, std::array{Byte(qRed(colour)), Byte(qGreen(colour)), Byte(qBlue(colour))});
    // cgif marks unchanged pixels with a spare index, which some readers refuse unless the table reaches it.
    append(palette, Bytes(3));
    CGIF_Config config{};
    config.pGlobalPalette = palette.data();
    config.numGlobalPaletteEntries = first.colorCount() + 1;
    config.attrFlags = CGIF_ATTR_IS_ANIMATED | (qAlpha(first.color(0)) == 0 ? CGIF_ATTR_HAS_TRANSPARENCY : 0);
    config.attrFlags |= loops ? 0 : CGIF_ATTR_NO_LOOP;
    config.width = first.width();
    config.height = first.height();
    config.pContext = &file;
    config.pWriteFn = [](void* to, const Byte* bytes, std::size_t size) {
        append(*static_cast<Bytes*>(to), {bytes, size});
        return 0;
    };
    OpenGif gif(cgif_newgif(&config), cgif_close);
    expectGif(gif != nullptr);
    return gif;
}

} // namespace

Bytes encodeGif(const QList<int>& milliseconds, const std::function<QImage(int)>& picture, bool loops,
                Progress& progress)
{
    progress.expect(milliseconds.size());
    Bytes file;
    OpenGif gif(nullptr, cgif_close);
    for (int index = 0; index < milliseconds.size(); ++index) {
        QImage image = picture(index);
        if (!gif)
            gif = openGif(image, loops, file);
        // cgif wants lines with no padding between them.
        Byte* pixels = image.bits();
        for (qsizetype y = 1; y < image.height() && image.bytesPerLine() != image.width(); ++y)
            std::memmove(pixels + y * image.width(), pixels + y * image.bytesPerLine(), image.width());
        CGIF_FrameConfig frame{};
        frame.pImageData = pixels;
        // Browsers show a frame of under two hundredths for ten.
        frame.delay = qBound(2, (milliseconds[index] + 5) / 10, 0xFFFF);
        frame.genFlags = CGIF_FRAME_GEN_USE_TRANSPARENCY | CGIF_FRAME_GEN_USE_DIFF_WINDOW;
        expectGif(cgif_addframe(gif.get(), &frame) == CGIF_OK);
        progress.advance();
    }
    expectGif(cgif_close(gif.release()) == CGIF_OK);
    return file;
}

} // namespace filma
