#include "core/pipeline/simulation/Beam.h"

#include "core/machine/Machine.h"

#include <climits>

namespace filma {

Screen scanned(const Screen& before, const Screen& after, const std::vector<ScreenWrite>& writes, int frame)
{
    const Machine& machine = machineOf(after.machine);
    const Timing timing = machine.platform().timing;
    std::vector<int> reached(machine.screenBytes, INT_MAX);
    for (int y = 0; y < machine.screen.height(); ++y) {
        const int start = frame * kFrameMicroseconds + timing.firstLine + y * kLineMicroseconds;
        for (int column = 0; column < machine.columns; ++column)
            reached[machine.lineOffset(y) + column] = start + column * timing.pictureWidth / machine.columns;
    }
    Screen seen = after;
    for (const ScreenWrite& write : writes)
        seen.bytes[write.offset] = before.bytes[write.offset];
    for (const ScreenWrite& write : writes)
        if (write.time <= reached[write.offset])
            seen.bytes[write.offset] = write.value;
    return seen;
}

int linesScanned(const Machine& machine, int microseconds)
{
    return qBound(0, divideUp(microseconds - machine.platform().timing.firstLine, kLineMicroseconds),
                  machine.screen.height());
}

} // namespace filma
