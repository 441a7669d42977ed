#include "core/pipeline/demo/Demo.h"

#include "core/base/Error.h"
#include "core/codegen/MovingRoutine.h"
#include "core/formats/source/DataText.h"
#include "core/formats/source/SinclairBasic.h"

namespace filma {

QList<MediaFile> selfStartingTape(const QString& name, int address, const Bytes& bytes, int entry)
{
    const QString loader = QString("10 CLEAR %1\n20 LOAD \"\" CODE\n30 RANDOMIZE USR %2\n40 REM Written %3\n")
                               .arg(address - 1)
                               .arg(entry)
                               .arg(kByFilma);
    return {{name, MediaFile::Kind::Basic, 0, 10, tokeniseSinclairBasic(loader)},
            {name, MediaFile::Kind::Binary, address, 0, bytes}};
}

void checkDemoRoom(int address, qint64 bytes, int lowest, int end)
{
    if (address >= lowest && address + bytes <= end)
        return;
    const int tried = address < lowest ? address + divideUp(lowest - address, 256) * 256 : address;
    const auto better = tried + bytes <= end ? tried : lowerAddressFor(tried, bytes, lowest, end);
    if (!better)
        throw Error(Tr::tr("the demo needs %1 bytes, but only %2 are free; use fewer or smaller phases, a step of "
                           "whole bytes, or another routine")
                        .arg(bytes)
                        .arg(std::max(0, end - std::max(address, lowest))));
    throw Error(Tr::tr("the demo needs %1 bytes between %2 and %3, so it cannot be at %4; use address %5")
                    .arg(bytes)
                    .arg(lowest)
                    .arg(end - 1)
                    .arg(address)
                    .arg(*better));
}

Program demoRoutine(const Machine& machine, const Sprite& sprite, const Region& caller, int lowest, int end,
                    Progress& progress)
{
    RoutineRequest request = tourRequest(machine, sprite, caller.end());
    if (caller.start < lowest || caller.end() >= end) {
        // The address will be refused. The smallest form, whole pages away, tells which to advise.
        request.address = lowest + wrap(caller.start - lowest, 256) + caller.size;
        request.favour = Favour::Size;
    }
    try {
        Program routine = movingRoutine(request, progress);
        checkDemoRoom(caller.start, caller.size + std::ssize(routine.bytes), lowest, end);
        return routine;
    } catch (const RoutineTooLarge& refusal) {
        checkDemoRoom(caller.start, caller.size + refusal.bytes, lowest, end);
        throw;
    }
}

} // namespace filma
