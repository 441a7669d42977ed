#include "core/codegen/engine/ColumnRuns.h"

namespace filma::engine {
namespace {

/// Writes one column's runs.
class ColumnWriter {
public:
    ColumnWriter(const Slice& slice, int column)
        : slice_(slice)
        , column_(column)
        , end_(int(slice.mask.size()) / slice.width)
    {
        while (end_ > 0 && isBlank(end_ - 1))
            --end_;
    }

    void write(Record& runs) const
    {
        // The code that each byte or pair takes.
        constexpr int kMaskedCode = 6;
        constexpr int kSolidCode = 5;
        for (int y = 0; y < end_;) {
            if (const int blank = lengthFrom(y, 1, &ColumnWriter::isBlank); blank > 0) {
                runs.word(QString("blank_end-%1").arg(blank));
                y += blank;
            } else if (const int solid = lengthFrom(y, 2, &ColumnWriter::startsSolidPair); solid > 0) {
                runs.word(QString("solid_end-%1").arg(solid / 2 * kSolidCode));
                for (const int end = y + solid; y < end; y += 2)
                    runs.word(graphic(y) | graphic(y + 1) << 8);
            } else {
                const int end = y + lengthFrom(y, 1, &ColumnWriter::isMasked);
                runs.word(QString(end == end_ ? "column_end-%1" : "masked_end-%1").arg((end - y) * kMaskedCode));
                for (; y < end; ++y)
                    runs.word(mask(y) | graphic(y) << 8);
                if (end == end_)
                    return;
            }
        }
        runs.word(QString("column_end"));
    }

private:
    [[nodiscard]] Byte mask(int y) const { return slice_.mask[y * slice_.width + column_]; }
    [[nodiscard]] Byte graphic(int y) const { return slice_.graphic[y * slice_.width + column_]; }
    [[nodiscard]] bool isBlank(int y) const { return mask(y) == 0xFF && graphic(y) == 0; }
    [[nodiscard]] bool startsSolidPair(int y) const { return y + 1 < end_ && (mask(y) | mask(y + 1)) == 0; }
    [[nodiscard]] bool isMasked(int y) const { return !isBlank(y) && !startsSolidPair(y); }

    [[nodiscard]] int lengthFrom(int y, int step, bool (ColumnWriter::*holds)(int) const) const
    {
        constexpr int kLongest = 16;
        int length = 0;
        while (length < kLongest && y + length < end_ && (this->*holds)(y + length))
            length += step;
        return length;
    }

    const Slice& slice_;
    int column_;
    int end_; ///< The line after its last that is not blank.
};

} // namespace

Record runsOf(const Slice& slice)
{
    Record piece;
    Record runs;
    for (int column = 0; column < slice.width; ++column) {
        piece.word(2 * (slice.width - 1 - column) + runs.size());
        ColumnWriter(slice, column).write(runs);
    }
    return piece.append(runs);
}

} // namespace filma::engine
