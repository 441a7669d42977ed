#pragma once

#include "core/codegen/routines/AsmText.h"

/// Compiled code is full of constants: masks, graphics and steps. An instruction is quicker with its constant in a
/// register, but loading the register takes time too. So code is first drafted with gaps for its constants, and then a
/// search decides which of them to keep in registers.
namespace filma::routines {

/// Straight-line code whose constants are not yet in registers.
class Draft {
public:
    /// The first `spareCount` of A, B, C, D and E may hold constants.
    explicit Draft(int spareCount);

    enum class Effect { KeepsA, ChangesA };

    /// Adds code that needs no constant.
    void add(const QString& code, Effect effect = Effect::KeepsA);

    /// Adds code that may change A, behind a relative jump that skips it if `condition` holds. It usually is
    /// skipped, so only the jump's time counts.
    void addUnless(const QString& condition, const QString& code);

    /// Adds code in which %1 stands for a byte. It becomes either a register or the value itself.
    void addWithByte(const QString& code, int value, Effect effect = Effect::KeepsA);

    /// Adds code in which %1 stands for a register pair that holds the value.
    void addWithWord(const QString& code, int value);

    /// Writes the finished code, and returns its time.
    int finish(AsmText& out) const;

    struct Step {
        enum class Needs { Nothing, Byte, Word };

        QString code;
        Needs needs = Needs::Nothing;
        int value = 0;
        bool changesA = false;
    };

private:
    int spareCount_;
    std::vector<Step> steps_;
    int time_ = 0;
};

} // namespace filma::routines
