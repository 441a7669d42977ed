#include "core/machine/Machine.h"

#include "core/base/Tr.h"

namespace filma {
namespace {

bool hasModes(const Machine& machine)
{
    return std::ranges::count(machines(), machine.platform, &Machine::platform) > 1;
}

} // namespace

std::span<const Machine> machines()
{
    using enum MachineId;
    // clang-format off
    static constexpr Machine table[] = {
        {Cpc0, "cpc0", "CPC", 0, {160, 200}, 80, 2, 16, {2, 1}, {0x80, 0x08, 0x20, 0x02}, 0xC000, 16384,
         amstradCpc, kCpcScreen},
        {Cpc1, "cpc1", "CPC", 1, {320, 200}, 80, 4, 4, {1, 1}, {0x80, 0x08}, 0xC000, 16384, amstradCpc, kCpcScreen},
        {Cpc2, "cpc2", "CPC", 2, {640, 200}, 80, 8, 2, {1, 2}, {0x80}, 0xC000, 16384, amstradCpc, kCpcScreen},
        {Zx, "zx", "ZX Spectrum", 0, {256, 192}, 32, 8, 2, {1, 1}, {0x80}, 0x4000, 6912, spectrum48, kSpectrumScreen},
    };
    // clang-format on
    return table;
}

const Machine& machineOf(MachineId id)
{
    return machines()[int(id)];
}

QStringList machineKeys()
{
    QStringList keys;
    for (const Machine& machine : machines())
        keys.append(machine.key);
    return keys;
}

std::optional<MachineId> machineNamed(const QString& key)
{
    const qsizetype index = machineKeys().indexOf(key.toLower());
    return index < 0 ? std::nullopt : std::optional(MachineId(index));
}

QString Machine::title() const
{
    return hasModes(*this) ? Tr::tr("%1 mode %2").arg(name).arg(mode) : name;
}

QString Machine::fullName() const
{
    return platform().name + (hasModes(*this) ? QString(" in mode %1").arg(mode) : QString());
}

} // namespace filma
