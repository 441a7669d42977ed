#include "core/pipeline/import/ImportOptions.h"

#include "core/base/Error.h"
#include "core/base/Numbers.h"

#include <QRegularExpression>

namespace filma {

const Machine& ImportOptions::machineFor(std::optional<MachineId> own) const
{
    if (!machine && palette && palette->machine)
        return machineOf(*palette->machine);
    return machineOf(machine.value_or(own.value_or(kUsualMachine)));
}

Inks ImportOptions::inksOn(const Machine& target) const
{
    if (inks.isEmpty())
        return palette ? palette->inksOn(target) : Inks();
    Inks first = inks.mid(0, target.pens);
    if (std::ranges::max(first) >= colourCount(target))
        throw Error(Tr::tr("%1 has no colour %2; keep the inks between 0 and %3 (--inks)")
                        .arg(target.title())
                        .arg(std::ranges::max(first))
                        .arg(colourCount(target) - 1));
    return first;
}

Inks parseInks(const QString& text)
{
    static const QRegularExpression separator(R"(\s*[,;]\s*|\s+)");
    const int colours = colourCount(*std::ranges::max_element(machines(), {}, colourCount));
    Inks inks;
    for (const QString& item : text.trimmed().split(separator)) {
        inks.append(parseNumber(item).value_or(-1));
        if (inks.last() < 0 || inks.last() >= colours)
            throw Error(Tr::tr("“%1” is not an ink; list colours from 0 to %2, as in 1,24,20,6")
                            .arg(item, QString::number(colours - 1)));
    }
    return inks;
}

QString inksText(const Inks& inks)
{
    QStringList numbers;
    for (const int ink : inks)
        numbers.append(QString::number(ink));
    return numbers.join(',');
}

Inks completedInks(const Machine& machine, Inks inks, const Inks& rest)
{
    inks += rest.mid(inks.size());
    const Inks defaults = defaultInks(machine);
    while (inks.size() < machine.pens) {
        // A pen keeps its usual ink unless another has taken that.
        const auto spare = std::ranges::find_if(defaults, [&](int ink) { return !inks.contains(ink); });
        inks.append(inks.contains(defaults[inks.size()]) ? *spare : defaults[inks.size()]);
    }
    return inks.first(machine.pens);
}

QRgb parseRgb(const QString& text)
{
    static const QRegularExpression pattern("^#?([0-9A-Fa-f]{6})$");
    const auto match = pattern.match(text.trimmed());
    if (!match.hasMatch())
        throw Error(Tr::tr("“%1” is not a colour; write it as #RRGGBB").arg(text));
    return match.captured(1).toUInt(nullptr, 16) | ~RGB_MASK;
}

QString rgbText(QRgb rgb)
{
    return '#' + hexDigits(int(rgb & RGB_MASK), 6);
}

} // namespace filma
