#pragma once

#include "core/base/Bytes.h"

/// Both formats mix whole bytes with single bits. Eight bits share a byte, which stands where the first is needed.
namespace filma {

struct Unpacked {
    Bytes bytes;
    /// How far the packed bytes must reach past the last byte that is written, for the two to share memory.
    int margin = 0;
};

class PackedWriter {
public:
    void byte(int value) { bytes_.push_back(Byte(value)); }
    void bit(bool set);

    /// An Elias gamma code: a 0 before each bit that follows the number's highest, and then a 1.
    void number(int value, bool inverted = false);

    /// The next bit goes in the lowest place of the last byte.
    void shareLastByte() { sharing_ = true; }

    [[nodiscard]] Bytes take() { return std::move(bytes_); }

private:
    Bytes bytes_;
    std::size_t group_ = 0;
    int mask_ = 0;
    bool sharing_ = false;
};

/// Reads what a PackedWriter wrote, and gathers the unpacked bytes. Throws an Error at the first sign of damage.
class PackedReader {
public:
    PackedReader(ByteSpan packed, const char* format, bool backwards);

    int byte();
    bool bit();
    int number(bool inverted = false);
    void shareLastByte() { sharing_ = true; }

    void literals(int count);
    void copy(int offset, int count);

    /// Call this at the end mark.
    [[nodiscard]] Unpacked finish();

    [[noreturn]] void refuse(const QString& cause) const;

private:
    void makeRoom(int count) const;

    ByteSpan packed_;
    const char* format_;
    bool backwards_;
    int read_ = 0;
    int last_ = 0;
    int group_ = 0;
    int mask_ = 0;
    bool sharing_ = false;
    Bytes bytes_;
    int lead_ = 0; ///< The most by which the bytes written have outnumbered those read.
};

/// Throws an Error unless there is at least one byte, and no more than the limit.
void checkPackable(ByteSpan bytes);

} // namespace filma
