#include "core/pipeline/export/Seal.h"

#include "core/base/Numbers.h"
#include "core/formats/editors/AsepriteFile.h"
#include "core/formats/source/DataText.h"
#include "core/formats/source/SinclairBasic.h"

#include <QtEndian>

#include <zlib.h>

namespace filma {
namespace {

uLong crcAfter(uLong crc, QByteArrayView bytes)
{
    return bytes.isEmpty() ? crc : crc32_z(crc, asSpan(bytes).data(), bytes.size());
}

/// Git may change a text's line ends, and a disk pads it after its end mark. Neither is an edit.
uLong textCrcAfter(uLong crc, QByteArrayView text)
{
    if (const qsizetype mark = text.indexOf('\x1A'); mark >= 0)
        text.truncate(mark);
    for (qsizetype at = 0; (at = text.indexOf('\r')) >= 0; text = text.sliced(at + 1))
        crc = crcAfter(crc, text.first(at));
    return crcAfter(crc, text);
}

QByteArray bigEndian(uLong number)
{
    QByteArray bytes(4, 0);
    qToBigEndian(quint32(number), bytes.data());
    return bytes;
}

QByteArray pngText(const QByteArray& words)
{
    const QByteArray chunk = QByteArray("tEXtSoftware") + '\0' + words;
    return bigEndian(chunk.size() - 4) + chunk + bigEndian(crcAfter(0, chunk));
}

QByteArray gifComment(const QByteArray& words)
{
    return QByteArray("\x21\xFE") + char(words.size()) + words + '\0';
}

/// It goes before the empty comment's length, whose two zeros then end the new comment.
QByteArray zipComment(const QByteArray& words)
{
    return QByteArray(1, char(words.size() + 2)) + '\0' + words;
}

/// How a kind of file holds its seal.
struct SealForm {
    const char* signature = nullptr;
    int trailerBytes = 0; ///< The seal goes before these.
    QByteArray (*comment)(const QByteArray& words) = nullptr;

    [[nodiscard]] QByteArray sealFor(QByteArrayView before, QByteArrayView after) const
    {
        const auto crc = comment ? crcAfter : textCrcAfter;
        const QByteArray digits = bigEndian(crc(crc(0, before), after)).toHex();
        return comment ? comment("Filma " + digits) : " (" + digits + ')';
    }
};

SealForm sealFormOf(QByteArrayView file)
{
    for (const SealForm form : {SealForm{"\x89PNG", 12, pngText}, {"GIF8", 1, gifComment}, {"PK\3\4", 2, zipComment}})
        if (file.startsWith(form.signature))
            return form;
    return {};
}

/// Where the seal goes in a file that has one of `sealBytes`, or none yet. Negative if there is no such place.
qsizetype sealPlace(QByteArrayView file, const SealForm& form, qsizetype sealBytes)
{
    constexpr qsizetype kFirstLines = 256;
    if (form.comment)
        return file.size() - form.trailerBytes - sealBytes;
    const qsizetype words = file.first(std::min(file.size(), kFirstLines)).indexOf(kByFilma);
    const qsizetype place = words + qstrlen(kByFilma);
    return words >= 0 && place + sealBytes <= file.size() ? place : -1;
}

/// An Aseprite file's seal takes the last spare bytes of its header. Aseprite skips them, and saves zeros there.
constexpr int kAsepriteSealPlace = AsepriteFile::kHeaderBytes - 4;

QByteArray asepriteSeal(QByteArrayView file)
{
    return bigEndian(crcAfter(crcAfter(0, file.first(kAsepriteSealPlace)), file.sliced(AsepriteFile::kHeaderBytes))
                     | 1);
}

bool hasAsepriteHeader(ByteSpan file)
{
    return isAseprite(file) && file.size() >= AsepriteFile::kHeaderBytes;
}

/// Never 0, which is what other programs leave in a header's spare word.
int spareWordFor(const MediaFile& file)
{
    const QString header = QString("%1,%2,%3").arg(file.name).arg(file.address).arg(file.entry);
    return 1 + int(crcAfter(crcAfter(0, header.toLatin1()), asView(file.bytes)) % 0xFFFF);
}

Bytes programText(const MediaFile& file)
{
    return toBytes(listSinclairBasic(file.bytes).toLatin1());
}

} // namespace

Bytes sealed(Bytes file)
{
    const QByteArrayView view = asView(file);
    if (hasAsepriteHeader(file)) {
        std::ranges::copy(asepriteSeal(view), file.begin() + kAsepriteSealPlace);
        return file;
    }
    const SealForm form = sealFormOf(view);
    if (const qsizetype place = sealPlace(view, form, 0); place >= 0) {
        const QByteArray seal = form.sealFor(view.first(place), view.sliced(place));
        file.insert(file.begin() + place, seal.begin(), seal.end());
    }
    return file;
}

bool isSealed(ByteSpan file)
{
    const QByteArrayView view = asView(file);
    if (hasAsepriteHeader(file))
        return view.sliced(kAsepriteSealPlace).startsWith(asepriteSeal(view));
    const SealForm form = sealFormOf(view);
    const qsizetype size = form.sealFor({}, {}).size();
    const qsizetype place = sealPlace(view, form, size);
    return place >= 0 && view.sliced(place, size) == form.sealFor(view.first(place), view.sliced(place + size));
}

MediaFile sealed(MediaFile file)
{
    switch (file.kind) {
    case MediaFile::Kind::Binary:
        file.spare = spareWordFor(file);
        break;
    case MediaFile::Kind::Text:
        file.bytes = sealed(std::move(file.bytes));
        break;
    case MediaFile::Kind::Basic: // The only tokenised programs that Filma writes are the Spectrum's.
        file.bytes = tokeniseSinclairBasic(QString::fromLatin1(asView(sealed(programText(file)))));
    }
    return file;
}

bool isSealed(const MediaFile& file)
{
    if (file.kind == MediaFile::Kind::Binary)
        return file.spare == spareWordFor(file);
    if (file.kind == MediaFile::Kind::Text)
        return isSealed(file.bytes);
    return asView(file.bytes).contains(kByFilma) && isSealed(programText(file));
}

} // namespace filma
