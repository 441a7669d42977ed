#include "core/media/TapeBlocks.h"

#include "core/base/Reader.h"

namespace filma {
namespace {

constexpr int kTapeBytes = 2 << 20;

/// A block is some fixed fields, a count, and that many items.
struct TapeBlockShape {
    int id = 0;
    int fixedBytes = 0;
    int countBytes = 0;
    int itemBytes = 1;
    bool holdsData = false;
};

constexpr TapeBlockShape kTapBlock{0, 0, 2, 1, true};

TapeBlockShape tzxShapeOf(int id)
{
    static constexpr TapeBlockShape shapes[] = {{0x10, 2, 2, 1, true},
                                                {0x11, 15, 3, 1, true},
                                                {0x12, 4},
                                                {0x13, 0, 1, 2},
                                                {0x14, 7, 3, 1, true},
                                                {0x15, 5, 3},
                                                {0x20, 2},
                                                {0x21, 0, 1},
                                                {0x22},
                                                {0x23, 2},
                                                {0x24, 2},
                                                {0x25},
                                                {0x26, 0, 2, 2},
                                                {0x27},
                                                {0x28, 0, 2},
                                                {0x30, 0, 1},
                                                {0x31, 1, 1},
                                                {0x32, 0, 2},
                                                {0x33, 0, 1, 3},
                                                {0x34, 8},
                                                {0x35, 16, 4},
                                                {0x40, 1, 3},
                                                {0x5A, 9}};
    // Every other kind starts with its length.
    const auto* shape = std::ranges::find(shapes, id, &TapeBlockShape::id);
    return shape != std::end(shapes) ? *shape : TapeBlockShape{id, 0, 4};
}

} // namespace

TapeBlocks tapeBlocks(ByteSpan image, bool tzx)
{
    if (image.size() > kTapeBytes)
        throw Error(Tr::tr("the tape is over the limit of %1 MiB; split it").arg(kTapeBytes >> 20));
    Reader reader(image);
    reader.skip(tzx ? kTzxHeaderBytes : 0);
    TapeBlocks tape{.end = reader.position()};
    try {
        for (; !reader.atEnd(); tape.end = reader.position()) {
            const TapeBlockShape shape = tzx ? tzxShapeOf(reader.byte()) : kTapBlock;
            reader.skip(shape.fixedBytes);
            qint64 count = 0;
            for (int index = 0; index < shape.countBytes; ++index)
                count |= qint64(reader.byte()) << 8 * index;
            // A flag and a checksum alone hold nothing.
            if (const ByteSpan items = reader.take(count * shape.itemBytes); shape.holdsData && items.size() > 2)
                tape.blocks.append({items, tape.end, reader.position()});
        }
    } catch (const Error&) {
        if (tape.blocks.isEmpty())
            throw;
    }
    return tape;
}

} // namespace filma
