#include "core/compression/Streams.h"

#include "core/base/Error.h"
#include "core/base/Limits.h"

#include <algorithm>
#include <bit>

namespace filma {

void PackedWriter::bit(bool set)
{
    if (sharing_) {
        bytes_.back() |= Byte(set);
        sharing_ = false;
        return;
    }
    if (mask_ == 0) {
        group_ = bytes_.size();
        mask_ = 0x80;
        byte(0);
    }
    if (set)
        bytes_[group_] |= mask_;
    mask_ >>= 1;
}

void PackedWriter::number(int value, bool inverted)
{
    for (unsigned place = std::bit_floor(unsigned(value)) / 2; place != 0; place /= 2) {
        bit(false);
        bit(((value & place) != 0) != inverted);
    }
    bit(true);
}

PackedReader::PackedReader(ByteSpan packed, const char* format, bool backwards)
    : packed_(packed)
    , format_(format)
    , backwards_(backwards)
{
}

int PackedReader::byte()
{
    if (read_ == std::ssize(packed_))
        refuse(Tr::tr("it stops before its end mark"));
    ++read_;
    return last_ = packed_[backwards_ ? packed_.size() - read_ : read_ - 1];
}

bool PackedReader::bit()
{
    if (sharing_) {
        sharing_ = false;
        return (last_ & 1) != 0;
    }
    mask_ >>= 1;
    if (mask_ == 0) {
        group_ = byte();
        mask_ = 0x80;
    }
    return (group_ & mask_) != 0;
}

int PackedReader::number(bool inverted)
{
    int value = 1;
    while (!bit()) {
        value = value * 2 + int(bit() != inverted);
        if (value > limits::kPackedBytes)
            refuse(Tr::tr("a number in it is too large"));
    }
    return value;
}

void PackedReader::literals(int count)
{
    makeRoom(count);
    for (; count > 0; --count)
        bytes_.push_back(Byte(byte()));
    lead_ = std::max(lead_, int(bytes_.size()) - read_);
}

void PackedReader::copy(int offset, int count)
{
    if (offset > std::ssize(bytes_))
        refuse(Tr::tr("it repeats bytes that it has not given"));
    makeRoom(count);
    for (; count > 0; --count)
        bytes_.push_back(bytes_[bytes_.size() - offset]);
    lead_ = std::max(lead_, int(bytes_.size()) - read_);
}

Unpacked PackedReader::finish()
{
    if (read_ < std::ssize(packed_))
        refuse(Tr::tr("it goes on after its end mark"));
    if (backwards_)
        std::ranges::reverse(bytes_);
    const int margin = lead_ + read_ - int(bytes_.size());
    return {std::move(bytes_), margin};
}

void PackedReader::refuse(const QString& cause) const
{
    const qsizetype place = backwards_ ? std::ssize(packed_) - read_ : std::max(0, read_ - 1);
    throw Error(Tr::tr("byte %1: this is damaged, or is not %2, as %3; pack the original again")
                    .arg(QString::number(place), format_, cause));
}

void PackedReader::makeRoom(int count) const
{
    if (std::ssize(bytes_) + count > limits::kPackedBytes)
        throw Error(Tr::tr("this unpacks to more than %1 MiB, which is the limit; pack the original in parts")
                        .arg(limits::kPackedBytes >> 20));
}

void checkPackable(ByteSpan bytes)
{
    if (bytes.empty())
        throw Error(Tr::tr("there are no bytes to pack; give at least one"));
    if (std::ssize(bytes) > limits::kPackedBytes)
        throw Error(Tr::tr("there are %1 bytes to pack, and the limit is %2 MiB; pack them in parts")
                        .arg(bytes.size())
                        .arg(limits::kPackedBytes >> 20));
}

} // namespace filma
