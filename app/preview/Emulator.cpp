#include "app/preview/Emulator.h"

#include "core/base/Error.h"

#include <QDir>
#include <QFileInfo>
#include <QProcess>
#include <QSettings>
#include <QStandardPaths>

namespace filma {
namespace {

QString emulatorGroup(const Platform& platform)
{
    return "emulators/" + QString(platform.key).toLower();
}

} // namespace

Emulator Emulator::called(const QString& program)
{
    for (const Machine& machine : machines())
        if (machine.platform().emulators.contains(QFileInfo(program).baseName(), Qt::CaseInsensitive))
            return {program, machine.platform().emulatorArguments};
    return {program, {kFileMark}};
}

Emulator Emulator::forPlatform(const Platform& platform)
{
    QSettings settings;
    settings.beginGroup(emulatorGroup(platform));
    if (const QString program = settings.value("program").toString(); !program.isEmpty())
        return {program, settings.value("arguments").toStringList()};
    for (const QString& name : platform.emulators)
        if (const QString path = QStandardPaths::findExecutable(name); !path.isEmpty())
            return {path, platform.emulatorArguments};
    return {};
}

void Emulator::remember(const Platform& platform) const
{
    QSettings settings;
    settings.beginGroup(emulatorGroup(platform));
    settings.setValue("program", program);
    settings.setValue("arguments", arguments);
}

void Emulator::start(const QString& file) const
{
    QStringList filled = arguments;
    if (filled.filter(kFileMark).isEmpty())
        filled.append(kFileMark);
    filled.replaceInStrings(kFileMark, QDir::toNativeSeparators(file));
    // Emulators that are not installed look for their ROMs in the working folder.
    const QFileInfo place(program);
    if (!QProcess::startDetached(program, filled, place.isAbsolute() ? place.path() : QString()))
        throw Error(Tr::tr("The emulator %1 did not start.").arg(QDir::toNativeSeparators(program)));
}

} // namespace filma
