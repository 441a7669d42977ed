#include "core/pipeline/simulation/SpriteDrawer.h"

#include "core/base/Error.h"
#include "core/codegen/MovingRoutine.h"
#include "core/codegen/Rsx.h"
#include "core/render/SaveUnder.h"
#include "core/z80/Cpu.h"

namespace filma {
namespace {

class Z80Drawer : public SpriteDrawer {
public:
    Z80Drawer(const Machine& machine, const Program& program)
        : cpu_(machine.platform())
        , program_(program)
    {
        const int stack = machine.isCpc() ? machine.screenAddress : Cpu::kMemoryBytes;
        if (program.end() > stack - 64)
            throw Error(Tr::tr("the routine's %1 bytes do not fit in memory; use fewer or smaller phases")
                            .arg(program.bytes.size()));
        cpu_.set(Cpu::Register::SP, stack);
        cpu_.load(program.address, program.bytes);
        cpu_.onWrite = [this, &machine](int address, Byte value, qint64 time) {
            const int offset = address - machine.screenAddress;
            if (offset >= 0 && offset < machine.screenBytes)
                record_.writes.push_back({cpu_.timing().microseconds(time), offset, value});
        };
    }

    MoveRecord draw(Screen& screen, const Placing& placing) final
    {
        const Machine& machine = machineOf(screen.machine);
        cpu_.load(machine.screenAddress, screen.bytes);
        cpu_.setTime(0);
        const int entry = prepare(machine, placing, std::exchange(shown_, true));
        record_.microseconds = cpu_.timing().microseconds(cpu_.call(entry));
        std::ranges::copy(cpu_.memory().subspan(machine.screenAddress, machine.screenBytes), screen.bytes.begin());
        return std::exchange(record_, {});
    }

protected:
    /// Sets registers and memory for a call, and returns the address to call.
    virtual int prepare(const Machine&, const Placing& placing, bool shown)
    {
        cpu_.set(Cpu::Register::DE, placing.position.x());
        cpu_.set(Cpu::Register::HL, placing.position.y());
        cpu_.setA(placing.phase);
        return program_.address + (shown ? kMoveEntry : kShowEntry);
    }

    Cpu cpu_;
    Program program_;

private:
    MoveRecord record_;
    bool shown_ = false;
};

// The next two are handed each copy as it is needed, so they can show any number of phases.

class ErasingDrawer : public Z80Drawer {
public:
    using Z80Drawer::Z80Drawer;

private:
    int prepare(const Machine& machine, const Placing& placing, bool shown) override
    {
        Bytes pairs;
        for (std::size_t i = 0; i < placing.copy.mask.size(); ++i)
            pairs.insert(pairs.end(), {placing.copy.mask[i], placing.copy.graphic[i]});
        cpu_.load(program_.end(), pairs);
        return Z80Drawer::prepare(machine, placing, shown);
    }
};

class RsxDrawer : public Z80Drawer {
public:
    RsxDrawer()
        : Z80Drawer(machineOf(MachineId::Cpc1), rsxProgram())
    {
        cpu_.memory()[program_.symbols["place"]] = 0xFF; // As installing does, which needs the firmware.
    }

private:
    int prepare(const Machine& machine, const Placing& placing, bool shown) override
    {
        constexpr int kParameters = 0x1000;
        constexpr int kGraphic = 20000;
        const PackedPhase& copy = placing.copy;
        const int mask = kGraphic + int(copy.graphic.size());
        cpu_.load(kGraphic, copy.graphic);
        cpu_.load(mask, copy.mask);

        Bytes lastFirst;
        for (const int parameter : {placing.position.x() / machine.pixelsPerByte, placing.position.y(), kGraphic, mask,
                                    copy.width, copy.height})
            appendWord(lastFirst, parameter);
        cpu_.load(kParameters, lastFirst);
        cpu_.set(Cpu::Register::IX, kParameters);
        cpu_.setA(shown ? 2 : 6);
        return program_.symbols["commands"] + (shown ? 5 : 2);
    }
};

class UntimedDrawer : public SpriteDrawer {
public:
    MoveRecord draw(Screen& screen, const Placing& placing) override
    {
        const int column = placing.position.x() / machineOf(screen.machine).pixelsPerByte;
        renderer_.move(screen, placing.copy, {column, placing.position.y()});
        return {};
    }

private:
    SaveUnder renderer_;
};

} // namespace

int routineAddressFor(const Machine& machine)
{
    return machine.isCpc() ? 6432 : 0x8000;
}

std::unique_ptr<SpriteDrawer> rsxDrawer()
{
    return std::make_unique<RsxDrawer>();
}

std::unique_ptr<SpriteDrawer> routineDrawer(const Machine& machine, const Program& routine)
{
    return std::make_unique<Z80Drawer>(machine, routine);
}

std::unique_ptr<SpriteDrawer> erasingDrawer(const Machine& machine, QSize size)
{
    return std::make_unique<ErasingDrawer>(machine, erasingRoutine(machine, size, routineAddressFor(machine)));
}

std::unique_ptr<SpriteDrawer> untimedDrawer()
{
    return std::make_unique<UntimedDrawer>();
}

} // namespace filma
