#include "core/pipeline/export/Memory.h"

#include "core/base/Error.h"

namespace filma {

QString extentOf(const Region& region)
{
    return QString("%1 (%2–%3)").arg(region.name, QString::number(region.start), QString::number(region.end() - 1));
}

QList<Region> systemRegions(const Machine& machine, bool diskDrive)
{
    const MemoryMap& memory = machine.platform().memory;
    QList<Region> regions = memory.system;
    if (diskDrive && memory.drive.size > 0)
        regions.append(memory.drive);
    regions.append({Tr::tr("Screen"), Region::Use::Screen, machine.screenAddress, machine.screenBytes});
    return regions;
}

void checkBelowTop(const Region& region)
{
    if (region.size > kMemoryBytes)
        throw Error(Tr::tr("%1 bytes are more than the machine's memory holds; export fewer sprites or phases")
                        .arg(region.size));
    if (region.end() > kMemoryBytes)
        throw Error(Tr::tr("%1 bytes at %2 would pass the top of memory; use an address no higher than %3")
                        .arg(region.size)
                        .arg(region.start)
                        .arg(kMemoryBytes - region.size));
}

QStringList checkLoadable(const Machine& machine, const Region& region, const Medium& medium, bool poked)
{
    for (const Region& system : systemRegions(machine, medium.isDisk))
        if (system.overlaps(region) && (poked || system.use != Region::Use::Screen))
            throw Error(Tr::tr("%1 would overwrite %2; choose another address, or export less")
                            .arg(extentOf(region), extentOf(system)));
    if (const Region& drive = machine.platform().memory.drive; drive.overlaps(region))
        return {Tr::tr("A disk drive takes the memory from %1 up, so only a machine without one can load this.")
                    .arg(drive.start)};
    return {};
}

} // namespace filma
