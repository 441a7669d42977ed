#include "core/formats/source/Generator.h"

#include "core/base/Error.h"
#include "core/codegen/Dialect.h"
#include "core/formats/source/DataText.h"

namespace filma {
namespace {

constexpr int kDataLineBytes = 16;
constexpr int kLongestRemark = 240;

} // namespace

Generator generatorOf(const Platform& platform, const MediaFile& file, const QString& save, const QStringList& comments)
{
    const BasicDialect& basic = platform.basic;
    QByteArray text;
    int number = 0;
    int size = basic.workingCost;
    const auto add = [&](const QString& line) {
        text += QByteArray::number(number += 10) + ' ' + line.toLatin1() + basic.lineEnd;
    };

    for (const QString& comment : QStringList{QString("Written ") + kByFilma} + comments) {
        if (comment.size() <= kLongestRemark) {
            add("REM " + commentFrom(comment));
            size += int(comment.size()) + basic.lineCost;
        }
    }
    add("REM checksum = line number + sum of byte * position");

    const int bytes = int(file.bytes.size());
    const int first = divideUp(number + 110, 100) * 100;
    const int last = first + 10 * (divideUp(bytes, kDataLineBytes) - 1);
    QString program = basic.generator;
    for (const auto& [name, value] : {std::pair("{below}", file.address - 1),
                                      {"{address}", file.address},
                                      {"{end}", file.address + bytes},
                                      {"{first}", first},
                                      {"{last}", last},
                                      {"{save}", last + 10},
                                      {"{8}", number + 90},
                                      {"{9}", number + 100}})
        program.replace(name, QString::number(value));
    for (const QString& line : program.split('\n'))
        add(line);

    number = first - 10;
    for (int at = 0; at < bytes; at += kDataLineBytes) {
        const auto row = std::span(file.bytes).subspan(at, std::min(kDataLineBytes, bytes - at));
        int checksum = number + 10;
        for (int index = 0; index < std::ssize(row); ++index)
            checksum += row[index] * (index + 1);
        const QString hex = asView(row).toByteArray().toHex().toUpper();
        add(QString(basic.dataLine).arg(hex).arg(checksum));
        size += int(hex.size() + QString::number(checksum).size()) + 1 + basic.lineCost;
    }
    add(save);

    const Region region{Tr::tr("DATA generator"), Region::Use::Program, platform.memory.loader.start, size};
    if (region.end() > file.address)
        throw Error(Tr::tr("the generator of %1 bytes needs the memory up to %2 for itself, so it cannot poke them at "
                           "%3; use a higher address, fewer sprites or a binary format")
                        .arg(bytes)
                        .arg(region.end())
                        .arg(file.address));
    return {text + basic.fileEnd, region};
}

} // namespace filma
