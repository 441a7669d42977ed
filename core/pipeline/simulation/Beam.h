#pragma once

#include "core/pipeline/simulation/Runtime.h"

namespace filma {

/// The picture that the monitor scans in frame `frame` of a move that turns `before` into `after` by `writes`.
/// Each byte is as it was when the beam reached it, so a move that crosses the beam shows torn.
[[nodiscard]] Screen scanned(const Screen& before, const Screen& after, const std::vector<ScreenWrite>& writes,
                             int frame);

/// How many lines of the picture the beam has passed `microseconds` into a frame.
[[nodiscard]] int linesScanned(const Machine& machine, int microseconds);

} // namespace filma
