#include "core/machine/Machine.h"

#include "core/base/Tr.h"

namespace filma {

std::span<const Machine> machines()
{
    using enum MachineId;
    static constexpr Machine table[] = {
        {Cpc0,
         Family::Cpc,
         "cpc0",
         0,
         {160, 200},
         80,
         2,
         16,
         {2, 1},
         {0x80, 0x08, 0x20, 0x02},
         0xC000,
         16384,
         20000,
         amstradCpc,
         kCpcScreen},
        {Cpc1,
         Family::Cpc,
         "cpc1",
         1,
         {320, 200},
         80,
         4,
         4,
         {1, 1},
         {0x80, 0x08},
         0xC000,
         16384,
         20000,
         amstradCpc,
         kCpcScreen},
        {Cpc2,
         Family::Cpc,
         "cpc2",
         2,
         {640, 200},
         80,
         8,
         2,
         {1, 2},
         {0x80},
         0xC000,
         16384,
         20000,
         amstradCpc,
         kCpcScreen},
        {Zx,
         Family::Spectrum,
         "zx",
         0,
         {256, 192},
         32,
         8,
         2,
         {1, 1},
         {0x80},
         0x4000,
         6912,
         32768,
         spectrum48,
         kSpectrumScreen},
    };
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
    return isCpc() ? Tr::tr("CPC mode %1").arg(mode) : QString("ZX Spectrum");
}

QString Machine::fullName() const
{
    const bool hasModes = std::ranges::count(machines(), platform, &Machine::platform) > 1;
    return platform().name + (hasModes ? QString(" in mode %1").arg(mode) : QString());
}

} // namespace filma
