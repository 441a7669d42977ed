#include "core/codegen/scene/Runs.h"

namespace filma {
namespace {

/// One byte column of a phase.
struct RunColumn {
    const PackedPhase& copy;
    int column;

    [[nodiscard]] Byte mask(int y) const { return copy.mask[y * copy.width + column]; }
    [[nodiscard]] Byte graphic(int y) const { return copy.graphic[y * copy.width + column]; }
    [[nodiscard]] bool isBlank(int y) const { return y >= copy.height || (mask(y) == 0xFF && graphic(y) == 0); }
    [[nodiscard]] bool startsSolidPair(int y) const { return y + 1 < copy.height && (mask(y) | mask(y + 1)) == 0; }

    /// A lone see-through byte is quicker to mask than to leap over.
    [[nodiscard]] bool startsGap(int y) const { return isBlank(y) && isBlank(y + 1); }
};

} // namespace

RunWriter::RunWriter(const Program& player)
    : longest_(player.symbols["LONGEST"])
    , maskedEnd_(player.symbols["masked_end"])
    , maskedCode_((maskedEnd_ - player.symbols["masked_runs"]) / longest_)
    , solidEnd_(player.symbols["solid_end"])
    , solidCode_((solidEnd_ - player.symbols["solid_runs"]) * 2 / longest_)
    , leap_(player.symbols["leap"])
    , drawn_(player.symbols["drawn"])
{
}

void RunWriter::write(const PackedPhase& copy, Bytes& runs) const
{
    int brush = 0;       // Where HL is, from the copy's corner.
    int lastMasked = -1; // Where the last run is listed, if it was a masked one.
    for (int x = 0; x < copy.width; ++x) {
        const RunColumn column{copy, x};
        for (int y = 0; y < copy.height;) {
            if (column.isBlank(y)) {
                ++y;
                continue;
            }
            if (brush != x * 256 + y) {
                if (lastMasked < 0)
                    appendWord(runs, leap_);
                else
                    putWord(runs, lastMasked, wordAt(runs, lastMasked) - maskedEnd_ + leap_);
                appendWord(runs, x * 256 + y - brush);
            }
            int length = 0;
            while (length < longest_ && column.startsSolidPair(y + length))
                length += 2;
            const bool solid = length > 0;
            while (!solid && length < longest_ && !column.startsGap(y + length) && !column.startsSolidPair(y + length))
                ++length;

            lastMasked = solid ? -1 : int(runs.size());
            appendWord(runs, solid ? solidEnd_ - length / 2 * solidCode_ : maskedEnd_ - length * maskedCode_);
            for (; length > 0; --length, ++y) {
                if (!solid)
                    runs.push_back(column.mask(y));
                runs.push_back(column.graphic(y));
            }
            brush = x * 256 + y;
        }
    }
    appendWord(runs, drawn_);
}

} // namespace filma
