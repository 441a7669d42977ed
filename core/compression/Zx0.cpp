#include "core/compression/Zx0.h"

#include "core/base/Tr.h"
#include "core/compression/Zx0Prices.h"
#include "core/compression/Zx0Search.h"

// The stream starts with literals. After literals, a 0 brings a copy from the last offset; after a copy, it brings
// literals. A 1 always brings a copy from a new offset, which is given as a page of 128 and then a byte.
namespace filma {
namespace {

constexpr int kEndPage = 256;

} // namespace

Bytes packZx0(ByteSpan bytes, Progress& progress)
{
    checkPackable(bytes);
    PackedWriter out;
    int place = 0;
    int lastOffset = 1;
    const auto literalsUpTo = [&](int end) {
        if (end == place)
            return false;
        if (place > 0)
            out.bit(false);
        out.number(end - place);
        for (; place < end; ++place)
            out.byte(bytes[place]);
        return true;
    };
    for (const Repeat& copy : zx0::cheapestCopies(bytes, progress)) {
        const bool isNew = !literalsUpTo(copy.start) || copy.offset != lastOffset;
        out.bit(isNew);
        if (isNew) {
            const int page = zx0::pageOf(copy.offset);
            out.number(page, true);
            out.byte((page * zx0::kPage - copy.offset) * 2);
            out.shareLastByte();
        }
        out.number(copy.length() - int(isNew));
        place = copy.end;
        lastOffset = copy.offset;
    }
    literalsUpTo(int(bytes.size()));
    out.bit(true);
    out.number(kEndPage, true);
    return out.take();
}

Unpacked unpackZx0(ByteSpan packed)
{
    PackedReader in(packed, "ZX0", false);
    int offset = 1;
    while (true) {
        in.literals(in.number());
        if (!in.bit()) {
            in.copy(offset, in.number());
            if (!in.bit())
                continue;
        }
        do {
            const int page = in.number(true);
            if (page == kEndPage)
                return in.finish();
            if (page > kEndPage)
                in.refuse(Tr::tr("a number in it is too large"));
            offset = page * zx0::kPage - in.byte() / 2;
            in.shareLastByte();
            in.copy(offset, in.number() + 1);
        } while (in.bit());
    }
}

} // namespace filma
