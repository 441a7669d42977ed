#pragma once

#include "core/render/Packing.h"
#include "core/z80/Assembler.h"

namespace filma {

/// Turns phases into runs: lists of addresses in the scene player's drawing code, each followed by its data.
class RunWriter {
public:
    explicit RunWriter(const Program& player);

    /// Appends the runs that draw `copy`, column by column.
    void write(const PackedPhase& copy, Bytes& runs) const;

private:
    int longest_;
    int maskedEnd_;
    int maskedCode_; ///< For each byte drawn.
    int solidEnd_;
    int solidCode_; ///< For each two.
    int leap_;
    int drawn_;
};

} // namespace filma
