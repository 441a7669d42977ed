#pragma once

#include <QString>

/// The searches for quick code need to know what each instruction costs. They ask here, and the answers come from
/// the assembler and the emulated Z80, so no generator has a table of its own.
///
/// Times are in the CPC's whole microseconds. They rank code well enough for any Z80, so they serve every machine.
namespace filma::routines {

/// The sum of the times of the instructions in `code`, each run once with all flags clear.
[[nodiscard]] int timeOf(const QString& code);

/// The times that the searches ask for most often.
struct CommonTimes {
    int copyRegister = timeOf("ld b,c"); ///< INC B and DEC B take as long.
    int loadByte = timeOf("ld b,0");
    int loadWord = timeOf("ld bc,0");
    int immediate = timeOf("and 0") - timeOf("and b"); ///< What a constant costs over a register.
    int changeBit = timeOf("set 3,h");
    int stepPair = timeOf("inc hl");
    int addPair = timeOf("add hl,bc");
    int addThroughA = timeOf("ld a,l") + timeOf("add a,4") + timeOf("ld l,a");
};

[[nodiscard]] const CommonTimes& commonTimes();

} // namespace filma::routines
