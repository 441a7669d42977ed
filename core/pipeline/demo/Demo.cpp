#include "core/pipeline/demo/Demo.h"

#include "core/base/Error.h"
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
    if (address < lowest)
        throw Error(Tr::tr("the demo needs the memory below %1 for itself; choose a higher address").arg(lowest));
    if (address + bytes > end)
        throw Error(Tr::tr("the demo needs %1 bytes from address %2, but only %3 are free; use fewer or smaller "
                           "phases, a step of whole bytes, or a lower address")
                        .arg(bytes)
                        .arg(address)
                        .arg(std::max(0, end - address)));
}

} // namespace filma
