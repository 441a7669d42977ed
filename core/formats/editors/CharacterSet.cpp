#include "core/formats/editors/CharacterSet.h"

#include "core/base/Error.h"
#include "core/edit/Fonts.h"

namespace filma {

Bytes characterBytes(const Picture& picture, QPoint corner)
{
    Bytes bytes(kCharacterBytes);
    for (int y = 0; y < kCharacterSize.height(); ++y)
        for (int x = 0; x < kCharacterSize.width(); ++x)
            if (const Pen pen = picture.valueOr(corner + QPoint(x, y), kEmpty); pen != 0 && pen != kEmpty)
                bytes[y] |= 0x80 >> x;
    return bytes;
}

Sprite decodeCharacterSet(ByteSpan bytes, const QString& name)
{
    if (bytes.empty() || bytes.size() % kCharacterBytes != 0 || std::ssize(bytes) / kCharacterBytes > kAllCodes)
        throw Error(Tr::tr("a .ch8 has 8 bytes for each of up to %1 characters, but this has %2 bytes; save it again "
                           "from the program that made it")
                        .arg(kAllCodes)
                        .arg(bytes.size()));
    QList<Picture> letters;
    for (; !bytes.empty(); bytes = bytes.subspan(kCharacterBytes)) {
        Picture& letter = letters.emplace_back(kCharacterSize, kEmpty);
        for (int y = 0; y < letter.height(); ++y)
            for (int x = 0; x < letter.width(); ++x)
                if (bytes[y] << x & 0x80)
                    letter.set(x, y, 1);
    }
    return asFont(Sprite::of(name, letters));
}

} // namespace filma
