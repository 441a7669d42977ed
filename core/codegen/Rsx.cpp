#include "core/codegen/Rsx.h"

#include "core/base/Error.h"
#include "core/base/Numbers.h"

#include <QRegularExpression>

namespace filma {
namespace {

constexpr int kRsxLowest = 0x4000; ///< The firmware looks for commands with the lower ROM switched in.

const Program& standardRsx()
{
    static const Program program = assemble(z80Source("Filma.asm"));
    return program;
}

/// From the start of the file to the start of the buffer, before that is rounded to a page.
int rsxBufferOffset()
{
    return standardRsx().symbols["ROUNDED_UP"] - kRsxAddress;
}

/// The source's PAGES: near the top of memory, the buffer shrinks to fit.
int rsxPages(int address)
{
    const int endPage = amstradCpc().memory.basicEnd / 256;
    const int highest = (endPage - 3) * 256 + 255 - rsxBufferOffset();
    if (address < kRsxLowest || address > highest)
        throw Error(Tr::tr("the BASIC extension and its buffer cannot work at address %1; choose one from &%2 to &%3")
                        .arg(address)
                        .arg(hexDigits(kRsxLowest, 4), hexDigits(highest, 4)));
    const int freePages = endPage - (address + rsxBufferOffset()) / 256;
    return std::min(standardRsx().symbols["PAGES"], (freePages - 1) / 2);
}

} // namespace

Program rsxProgram(int address)
{
    if (address == kRsxAddress)
        return standardRsx();
    QString source = standardRsx().source;
    const auto set = [&](const QString& name, const QString& value) {
        source.replace(QRegularExpression("\n(" + name + R"( +equ) \S+)"), "\n\\1 " + value);
    };
    set("PAGES", QString::number(rsxPages(address)));
    set("ORIGIN", "&" + hexDigits(address, 4));
    return assemble(source);
}

QList<Region> rsxRegions(int address)
{
    const int end = ((address + rsxBufferOffset()) / 256 + 2 * rsxPages(address) + 1) * 256;
    const Region file{Tr::tr("BASIC extension"), Region::Use::Routine, address, int(standardRsx().bytes.size())};
    return {file, {Tr::tr("BASIC extension's buffer"), Region::Use::Buffer, file.end(), end - file.end()}};
}

int rsxLargestSprite(int address)
{
    return rsxPages(address) * 256;
}

void checkRsxTakes(QSize bytes)
{
    if (const int area = bytes.width() * bytes.height(); area > rsxLargestSprite())
        throw Error(Tr::tr("the graphic has %1 bytes, but the BASIC extension takes %2; make the sprite smaller")
                        .arg(area)
                        .arg(rsxLargestSprite()));
}

} // namespace filma
