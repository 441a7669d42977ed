#include "core/codegen/Codecs.h"

#include "core/compression/Zx0.h"
#include "core/compression/Zx7.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace filma {

QString Codec::routine(const QString& label) const
{
    const QRegularExpression stem(QString(R"(\b(%1\b|%2(?=_)))").arg(entry(), keyOf(id)));
    return z80Source(source).replace(stem, label);
}

Program Codec::caller(int address, const Region& packed, const Region& place) const
{
    const auto firstOf = [&](const Region& region) { return backwards ? region.end() - 1 : region.start; };
    return assemble(QString(" org %1\n ld hl,%2\n ld de,%3\n").arg(address).arg(firstOf(packed)).arg(firstOf(place))
                    + z80Source(source));
}

const Codec& codecOf(Compression compression)
{
    static constexpr Codec zx0{Compression::Zx0, "ZX0", packZx0, unpackZx0, "UnpackZx0.asm", false};
    static constexpr Codec zx7{Compression::Zx7Backwards, "ZX7B",           packZx7Backwards,
                               unpackZx7Backwards,        "UnpackZx7b.asm", true};
    return compression == zx7.id ? zx7 : zx0;
}

Compression compressionByEnding(const QString& path)
{
    return Compression(std::max<qsizetype>(0, keysOf(Compression()).indexOf(QFileInfo(path).suffix().toLower())));
}

} // namespace filma
