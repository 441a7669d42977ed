#pragma once

#include "core/machine/Machine.h"

#include <functional>
#include <memory>

namespace filma {

/// A Z80 with 64 KB of RAM, timed as it is in one platform.
///
/// Time is in T-states, waits included: a CPC stretches every instruction to whole microseconds of four, and a
/// Spectrum holds up accesses to 0x4000-0x7FFF while it draws the picture. Time 0 is the start of a frame.
///
/// It starts in IM 1 with interrupts enabled but none arriving, `EI : RET` at 0x38, and SP at kStack.
class Cpu {
public:
    enum class Register { AF, BC, DE, HL, AltAF, AltBC, AltDE, AltHL, IX, IY, PC, SP, I };

    static constexpr int kMemoryBytes = 0x10000;
    static constexpr int kStack = 0xC000;
    static constexpr qint64 kPatience = 40'000'000; ///< About ten seconds.

    explicit Cpu(const Platform& platform);
    ~Cpu();
    Q_DISABLE_COPY_MOVE(Cpu)

    [[nodiscard]] std::span<Byte> memory();
    [[nodiscard]] ByteSpan memory() const;

    /// Throws an Error if the bytes would pass the top of memory.
    void load(int address, ByteSpan bytes);

    [[nodiscard]] int get(Register name) const;
    void set(Register name, int value);
    void setA(int value) { set(Register::AF, value << 8); }
    [[nodiscard]] bool interruptsEnabled() const;

    [[nodiscard]] Timing timing() const;
    [[nodiscard]] qint64 now() const;
    void setTime(qint64 tStates);

    /// Interrupts at every later multiple of `period`, or never if that is 0. The CPC's wait until they are
    /// taken; the Spectrum's are lost after 32 T-states.
    void interruptEvery(int period);

    /// Runs a subroutine and returns the T-states that it took, counting its RET but no CALL. Its return
    /// address is 0. Throws an Error if it is still running after `limit`.
    qint64 call(int address, qint64 limit = kPatience);

    /// Runs on from PC until it reaches `stop`, which it returns true for, or for at least `limit` T-states.
    bool run(qint64 limit, int stop = -1);

    /// Told of each write to memory, before it is made.
    std::function<void(int address, Byte value, qint64 time)> onWrite;
    /// Without this, every port reads as 0xFF.
    std::function<Byte(int port)> onIn;
    std::function<void(int port, Byte value)> onOut;

private:
    struct Core;
    std::unique_ptr<Core> core_;
};

} // namespace filma
