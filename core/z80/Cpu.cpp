#include "core/z80/Cpu.h"

#include "core/base/Error.h"
#include "core/base/Numbers.h"

#include <z80ex/z80ex.h>

#include <climits>

namespace filma {
namespace {

/// Whether a CPC takes a microsecond longer over an instruction than its T-states round up to.
/// `tStates` leaves out the prefix.
bool cpcWaitsLonger(int prefix, int opcode, int tStates)
{
    if (prefix == 0xCB)
        return false;
    if (prefix == 0xED) {
        const bool portOrWord = (opcode & 0xC6) == 0x40 || (opcode & 0xC7) == 0x43;
        const bool blockTransfer = (opcode & 0xE4) == 0xA0 && (opcode & 3) != 1;
        return portOrWord || (blockTransfer && tStates == 12);
    }
    switch (opcode) {
    case 0x10: // DJNZ
        return tStates == 8;
    case 0x22: // LD (nn),HL
    case 0x2A: // LD HL,(nn)
    case 0xE3: // EX (SP),HL
        return true;
    case 0x36: // LD (IX+d),n
    case 0xCB: // The bit instructions on (IX+d)
        return prefix != 0;
    default: // PUSH, RST, and a conditional RET that is taken
        return (opcode & 0xCF) == 0xC5 || (opcode & 0xC7) == 0xC7 || ((opcode & 0xC7) == 0xC0 && tStates == 11);
    }
}

constexpr bool isContended(int address)
{
    return (address & 0xC000) == 0x4000;
}

/// How long the Spectrum's ULA holds up a contended access that starts at `time`.
int ulaDelay(const Timing& timing, qint64 time)
{
    const int sincePicture = int(time % timing.frameTStates()) - timing.contentionStart;
    const int along = sincePicture % timing.lineTStates;
    return sincePicture < 0 || sincePicture >= 192 * timing.lineTStates || along >= 128 ? 0
                                                                                        : std::max(0, 6 - along % 8);
}

} // namespace

struct Cpu::Core {
    Cpu& cpu;
    Timing timing;
    Z80EX_CONTEXT* z80 = nullptr;
    std::array<Byte, kMemoryBytes> memory{};
    qint64 now = 0; ///< While an opcode runs: when it began, plus its waits so far.
    int period = 0;
    qint64 nextInterrupt = 0;
    int prefix = 0;
    int opcode = 0;
    int busFree = 0;           ///< The T-state of this opcode at which its last access ended.
    bool busContended = false; ///< Whether the address left on the bus is.

    /// The Spectrum also holds up each T-state between accesses that leaves a contended address on the bus.
    void idleUntil(int tState)
    {
        for (; busContended && busFree < tState; ++busFree)
            now += ulaDelay(timing, now + busFree);
        busFree = std::max(busFree, tState);
    }

    /// Counts the waits of an access, and returns its time.
    qint64 access(bool contended, int length)
    {
        idleUntil(z80ex_op_tstate(z80));
        busContended = contended && timing.contentionStart > 0;
        if (busContended)
            now += ulaDelay(timing, now + busFree);
        busFree += length;
        return now + busFree;
    }

    static Z80EX_BYTE read(Z80EX_CONTEXT*, Z80EX_WORD address, int fetching, void* self)
    {
        Core& core = *static_cast<Core*>(self);
        if (core.timing.contentionStart > 0)
            core.access(isContended(address), fetching ? 4 : 3);
        if (fetching) {
            core.opcode = core.memory[address];
            core.busContended = false; // The refresh address takes its place.
        }
        return core.memory[address];
    }

    static void write(Z80EX_CONTEXT*, Z80EX_WORD address, Z80EX_BYTE value, void* self)
    {
        Core& core = *static_cast<Core*>(self);
        const qint64 time = core.access(isContended(address), 3);
        if (core.cpu.onWrite)
            core.cpu.onWrite(address, value, time);
        core.memory[address] = value;
    }

    /// libz80ex calls for a port one T-state into its cycle, which is when the ULA holds up its own.
    void accessPort(int port)
    {
        busContended = false;
        access(port % 2 == 0 || isContended(port), 3);
    }

    static Z80EX_BYTE in(Z80EX_CONTEXT*, Z80EX_WORD port, void* self)
    {
        Core& core = *static_cast<Core*>(self);
        core.accessPort(port);
        return core.cpu.onIn ? core.cpu.onIn(port) : 0xFF;
    }

    static void out(Z80EX_CONTEXT*, Z80EX_WORD port, Z80EX_BYTE value, void* self)
    {
        Core& core = *static_cast<Core*>(self);
        core.accessPort(port);
        if (core.cpu.onOut)
            core.cpu.onOut(port, value);
    }

    static Z80EX_BYTE vector(Z80EX_CONTEXT*, void*) { return 0xFF; }

    void spend(int tStates, bool cpcWaits)
    {
        idleUntil(tStates);
        now += timing.wholeMicroseconds ? (divideUp(tStates, 4) + cpcWaits) * 4 : tStates;
        busFree = 0;
        busContended = false;
    }

    void runInstruction()
    {
        do {
            const int tStates = z80ex_step(z80);
            spend(tStates, cpcWaitsLonger(prefix, opcode, tStates));
            prefix = z80ex_last_op_type(z80);
        } while (prefix != 0);
    }

    void offerInterrupt()
    {
        const bool lost = timing.interruptWait > 0 && now % period >= timing.interruptWait;
        const int tStates = lost ? 0 : z80ex_int(z80);
        if (tStates != 0)
            spend(tStates, true);
        if (lost || tStates != 0)
            scheduleInterrupt();
    }

    void scheduleInterrupt() { nextInterrupt = period ? (now / period + 1) * period : LLONG_MAX; }
};

Cpu::Cpu(const Platform& platform)
    : core_(new Core{*this, platform.timing})
{
    Core* self = core_.get();
    self->z80 = z80ex_create(Core::read, self, Core::write, self, Core::in, self, Core::out, self, Core::vector, self);
    for (const Z80_REG_T name : {regIM, regIFF1, regIFF2})
        z80ex_set_reg(self->z80, name, 1);
    set(Register::SP, kStack);
    load(0x38, Bytes{0xFB, 0xC9});
    interruptEvery(0);
}

Cpu::~Cpu()
{
    z80ex_destroy(core_->z80);
}

std::span<Byte> Cpu::memory()
{
    return core_->memory;
}

ByteSpan Cpu::memory() const
{
    return core_->memory;
}

void Cpu::load(int address, ByteSpan bytes)
{
    if (address < 0 || address + std::ssize(bytes) > kMemoryBytes)
        throw Error(
            Tr::tr("%1 bytes at address %2 do not fit in the Z80's memory; use a smaller sprite or fewer phases")
                .arg(bytes.size())
                .arg(address));
    std::ranges::copy(bytes, core_->memory.begin() + address);
}

// Register lists the registers in libz80ex's order.
static_assert(int(Cpu::Register::I) == regI);

int Cpu::get(Register name) const
{
    return z80ex_get_reg(core_->z80, Z80_REG_T(name));
}

void Cpu::set(Register name, int value)
{
    z80ex_set_reg(core_->z80, Z80_REG_T(name), Z80EX_WORD(value));
}

bool Cpu::interruptsEnabled() const
{
    return z80ex_get_reg(core_->z80, regIFF1) != 0;
}

Timing Cpu::timing() const
{
    return core_->timing;
}

qint64 Cpu::now() const
{
    return core_->now;
}

void Cpu::setTime(qint64 tStates)
{
    core_->now = tStates;
    core_->scheduleInterrupt();
}

void Cpu::interruptEvery(int period)
{
    core_->period = period;
    core_->scheduleInterrupt();
}

qint64 Cpu::call(int address, qint64 limit)
{
    const qint64 start = now();
    set(Register::SP, get(Register::SP) - 2);
    for (const int offset : {0, 1})
        core_->memory[(get(Register::SP) + offset) % kMemoryBytes] = 0;
    set(Register::PC, address);
    if (!run(limit, 0))
        throw Error(Tr::tr("the Z80 routine at &%1 did not return").arg(hexDigits(address, 4)));
    return now() - start;
}

bool Cpu::run(qint64 limit, int stop)
{
    Core& core = *core_;
    for (const qint64 end = core.now + limit; core.now < end;) {
        if (core.now >= core.nextInterrupt)
            core.offerInterrupt();
        core.runInstruction();
        if (get(Register::PC) == stop)
            return true;
    }
    return false;
}

} // namespace filma
