#pragma once

#include "core/codegen/engine/Shapes.h"

namespace filma::engine {

/// The most lines in a piece that is drawn by columns.
constexpr int kTallestPiece = 64;

/// A piece as resources/z80/EngineColumns.asm draws it: the distance to each column's runs, and then those runs.
[[nodiscard]] Record runsOf(const Slice& slice);

} // namespace filma::engine
