#include "core/base/Inflate.h"

#include "core/base/Error.h"

#include <zlib.h>
#include <zstd.h>

namespace filma {
namespace {

Error damagedStream()
{
    return Error(Tr::tr("its compressed data is damaged; get a whole copy of the file"));
}

} // namespace

Bytes inflated(ByteSpan packed, qint64 size)
{
    constexpr int kEitherHeader = 32;
    Bytes plain(size);
    z_stream stream{.next_in = const_cast<Byte*>(packed.data()),
                    .avail_in = uInt(packed.size()),
                    .next_out = plain.data(),
                    .avail_out = uInt(size)};
    const bool whole = inflateInit2(&stream, MAX_WBITS + kEitherHeader) == Z_OK
                       && inflate(&stream, Z_FINISH) == Z_STREAM_END && stream.avail_out == 0;
    inflateEnd(&stream);
    if (size > 0 && !whole)
        throw damagedStream();
    return plain;
}

Bytes unpackedZstd(ByteSpan packed, qint64 size)
{
    Bytes plain(size);
    if (ZSTD_decompress(plain.data(), plain.size(), packed.data(), packed.size()) != plain.size())
        throw damagedStream();
    return plain;
}

} // namespace filma
