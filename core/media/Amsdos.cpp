#include "core/media/Amsdos.h"

#include "core/base/Error.h"

#include <QRegularExpression>

#include <numeric>

namespace filma {
namespace {

namespace amsdos {
constexpr int kName = 1, kType = 18, kAddress = 21, kLength = 24, kEntry = 26, kRealLength = 64, kChecksum = 67;
constexpr int kSpare = 126;
constexpr Byte kProtected = 0x01, kNotBasic = 0x0E;
} // namespace amsdos

int amsdosChecksum(ByteSpan header)
{
    return std::accumulate(header.begin(), header.begin() + amsdos::kChecksum, 0);
}

/// The `length` bytes after a header.
MediaFile withBody(MediaFile file, ByteSpan bytes, int length)
{
    const ByteSpan body = bytes.subspan(kAmsdosHeaderBytes);
    if (length > std::ssize(body))
        file.problem = Tr::tr("its header promises %1 bytes, but only %2 follow; get a whole copy of the file")
                           .arg(length)
                           .arg(body.size());
    file.bytes = toBytes(body.first(std::min<std::size_t>(length, body.size())));
    return file;
}

} // namespace

QByteArray directoryName(const QString& name)
{
    static const QRegularExpression valid(
        R"(\A(?!!)([[:alnum:]!#$&'+@^{}-]{1,8})(?:\.([[:alnum:]!#$&'+@^{}-]{0,3}))?\z)");
    const auto match = valid.match(name);
    if (!match.hasMatch())
        throw Error(
            Tr::tr("“%1” cannot be a file's name on a CPC; give a name of up to 8 plain letters, digits or hyphens")
                .arg(name));
    return (match.captured(1).leftJustified(8) + match.captured(2).leftJustified(3)).toUpper().toLatin1();
}

QString nameInDirectory(ByteSpan field)
{
    // The top bits are flags, such as read-only.
    QString letters;
    for (const Byte byte : field)
        letters += QLatin1Char(char(std::clamp(byte & 0x7F, 0x20, 0x7E)));
    const QString ending = letters.mid(8).trimmed();
    return letters.left(8).trimmed() + (ending.isEmpty() ? "" : '.' + ending);
}

Bytes withAmsdosHeader(const MediaFile& file)
{
    using namespace amsdos;
    if (file.kind == MediaFile::Kind::Text)
        return file.bytes;
    Bytes bytes(kAmsdosHeaderBytes);
    std::ranges::copy(directoryName(file.name), bytes.begin() + kName);
    bytes[kType] = file.kind == MediaFile::Kind::Binary ? 2 : 0;
    putWord(bytes, kAddress, file.address);
    putWord(bytes, kLength, int(file.bytes.size()));
    putWord(bytes, kEntry, file.entry);
    putWord(bytes, kRealLength, int(file.bytes.size()));
    bytes[kRealLength + 2] = Byte(file.bytes.size() >> 16);
    putWord(bytes, kChecksum, amsdosChecksum(bytes));
    putWord(bytes, kSpare, file.spare);
    append(bytes, file.bytes);
    return bytes;
}

std::optional<MediaFile> readAmsdos(ByteSpan bytes)
{
    using namespace amsdos;
    if (bytes.size() < kAmsdosHeaderBytes || amsdosChecksum(bytes) != wordAt(bytes, kChecksum))
        return std::nullopt;
    const int stated = wordAt(bytes, kRealLength) | bytes[kRealLength + 2] << 16;
    const int length = stated != 0 ? stated : wordAt(bytes, kLength);
    // Sparse graphics can pass the checksum by chance, and a run of zeros always does.
    const auto name = bytes.subspan(kName, 11);
    if (length == 0 || (stated != wordAt(bytes, kLength) && std::ranges::count(name, 0) > 0))
        return std::nullopt;
    MediaFile file{.name = nameInDirectory(name),
                   .kind = bytes[kType] & kNotBasic ? MediaFile::Kind::Binary : MediaFile::Kind::Basic,
                   .address = wordAt(bytes, kAddress),
                   .entry = wordAt(bytes, kEntry),
                   .spare = wordAt(bytes, kSpare)};
    if (bytes[kType] & kProtected)
        file.problem = Tr::tr("it is protected (saved with ,P), which scrambles it; get a copy that is not");
    return withBody(file, bytes, length);
}

std::optional<MediaFile> readPlus3Dos(ByteSpan bytes)
{
    constexpr int kType = 15, kLength = 16, kAddress = 18, kProgramLength = 20, kChecksum = 127;
    if (bytes.size() < kAmsdosHeaderBytes || !asView(bytes).startsWith("PLUS3DOS\x1A")
        || Byte(std::accumulate(bytes.begin(), bytes.begin() + kChecksum, 0)) != bytes[kChecksum])
        return std::nullopt;
    if (bytes[kType] == 0)
        return withBody({.kind = MediaFile::Kind::Basic}, bytes, wordAt(bytes, kProgramLength));
    return withBody({.address = wordAt(bytes, kAddress)}, bytes, wordAt(bytes, kLength));
}

} // namespace filma
