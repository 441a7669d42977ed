#include "core/media/Medium.h"

#include "core/base/Error.h"
#include "core/media/Amsdos.h"
#include "core/media/Disk.h"
#include "core/media/Tape.h"

#include <QRegularExpression>

namespace filma {
namespace {

Bytes addToDisk(ByteSpan image, const QList<MediaFile>& files, FileOrder /*order*/)
{
    return writeDisk(files, image);
}

QList<MediaFile> filesOnTape(ByteSpan image)
{
    return readTape(image).files;
}

} // namespace

const Medium kCpcDisk{true, R"(RUN"DISC")", 8, true, addToDisk, readDisk, areCpcNamesakes};
const Medium kCpcTape{false, R"(RUN")", 16, true, addToCdt, filesOnTape, areCpcNamesakes};
const Medium kSpectrumTape{false, R"(LOAD "")", 10, false, addToTap, filesOnTape, areSpectrumNamesakes};

QString Medium::fitted(const QString& name) const
{
    const QString cut = (capitals ? name.toUpper() : name).left(longestName);
    return isDisk ? QString(cut).replace(QRegularExpression("[^[:alnum:]]"), "-") : cut;
}

QString Medium::checked(const QString& name) const
{
    if (isDisk)
        return nameInDirectory(asSpan(directoryName(name)));
    // On the CPC, a name that starts with ! asks for no messages.
    static const QRegularExpression printable(R"(\A[#-~][ !#-~]*\z)");
    if (name.size() > longestName || !printable.match(name).hasMatch())
        throw Error(Tr::tr("“%1” cannot be a file's name on this tape; give a name of up to %2 plain letters or digits")
                        .arg(name, QString::number(longestName)));
    return fitted(name.trimmed());
}

} // namespace filma
