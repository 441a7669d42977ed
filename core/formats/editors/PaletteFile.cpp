#include "core/formats/editors/PaletteFile.h"

#include "core/formats/listings/Text.h"

#include <QRegularExpression>

namespace filma {
namespace {

PaletteFile decodeGimpPalette(ByteSpan bytes)
{
    static const QRegularExpression entry(R"(^(\d{1,3})[\s,;]+(\d{1,3})[\s,;]+(\d{1,3})(?:[\s,;]|$))");
    static const QRegularExpression heading(R"(^(?:$|#|GIMP\s+Palette|(?:Name|Columns|Channels)\s*:))",
                                            QRegularExpression::CaseInsensitiveOption);
    PaletteFile palette;
    bool begun = false;
    forEachLine(textOf(bytes), [&](QStringView view, int number) {
        const QString line = view.toString();
        begun = begun || line.startsWith("GIMP", Qt::CaseInsensitive);
        if (!begun || heading.match(line).hasMatch())
            return;
        const auto match = entry.match(line);
        const std::array rgb{match.captured(1).toInt(), match.captured(2).toInt(), match.captured(3).toInt()};
        if (!match.hasMatch() || std::ranges::max(rgb) > 255)
            throw Error(Tr::tr("line %1 is not a colour; give red, green and blue from 0 to 255").arg(number));
        palette.colours.append(qRgb(rgb[0], rgb[1], rgb[2]));
    });
    if (palette.colours.isEmpty())
        throw Error(Tr::tr("the palette has no colours; add a line of red, green and blue for each pen"));
    return palette;
}

PaletteFile decodeArtStudioPalette(ByteSpan bytes)
{
    constexpr std::size_t length = 239;
    constexpr std::size_t paddedLength = 256;
    const auto damaged = [] {
        return Error(Tr::tr("this is not a whole OCP .PAL or GIMP .gpl palette; save it again as one of those"));
    };
    if (bytes.size() < length || bytes.size() > paddedLength || bytes[0] > 2)
        throw damaged();
    const Machine& machine = machines()[bytes[0]];
    PaletteFile palette{.machine = machine.id};
    for (int pen = 0; pen < machine.pens; ++pen)
        palette.colours.append(rgbOf(machine, firmwareColour(bytes[3 + 12 * pen])));
    if ((bytes[3] & 0xE0) != 0x40) // Only pen 0 is sure to be in use; the others may hold rubbish.
        throw damaged();
    return palette;
}

} // namespace

Inks PaletteFile::inksOn(const Machine& target) const
{
    Inks inks;
    for (const QRgb rgb : colours.mid(0, target.pens))
        inks.append(nearestColour(target, rgb));
    return inks;
}

bool isGimpPalette(ByteSpan bytes)
{
    static const QRegularExpression title(R"((*ANYCRLF)(?im)^\s*GIMP\s+Palette)");
    return title.match(textOf(bytes.first(qMin<std::size_t>(bytes.size(), 512)))).hasMatch();
}

PaletteFile decodePaletteFile(ByteSpan bytes)
{
    return isGimpPalette(bytes) ? decodeGimpPalette(bytes) : decodeArtStudioPalette(bytes);
}

std::optional<PaletteFile> paletteOfLoader(const QString& program, const QString& file)
{
    static const QRegularExpression modeCommand(R"((?i)\bMODE\h*([012])\b)");
    static const QRegularExpression inkCommand(R"((?i)\bINK\h*(\d+)\h*,\h*(\d+))");
    const QString stem = QRegularExpression::escape(file.section('.', 0, 0).trimmed());
    const QRegularExpression name("\"!?" + stem + R"((\.\w*)?\x22)", QRegularExpression::CaseInsensitiveOption);
    const qsizetype load = program.indexOf(name);
    QRegularExpressionMatch mode;
    if (load < 0 || program.lastIndexOf(modeCommand, load, &mode) < 0)
        return std::nullopt;
    const Machine& machine = *std::ranges::find(machines(), mode.captured(1).toInt(), &Machine::mode);
    PaletteFile palette{.machine = machine.id};
    for (const int ink : defaultInks(machine))
        palette.colours.append(rgbOf(machine, ink));
    // Many loaders set the inks once the screen is there. The next MODE clears it.
    const QString shown = program.left(program.indexOf(modeCommand, load));
    for (const QRegularExpressionMatch& match : inkCommand.globalMatch(shown))
        if (const int pen = match.captured(1).toInt(), ink = match.captured(2).toInt();
            pen < machine.pens && ink < colourCount(machine))
            palette.colours[pen] = rgbOf(machine, ink);
    return palette;
}

} // namespace filma
