#include "app/shell/Shutdown.h"

#include <QGuiApplication>
#include <QPointer>
#include <QSocketNotifier>

#ifdef Q_OS_UNIX
#include <csignal>
#include <fcntl.h>
#include <unistd.h>
#endif

namespace filma {
namespace {

#ifdef Q_OS_UNIX
/// A signal handler may do almost nothing, so it passes the signal's number to the event loop through a pipe.
void flushOnSignals(Autosave& autosave)
{
    static std::array<int, 2> ends;
    if (pipe(ends.data()) != 0)
        return;
    for (const int end : ends)
        fcntl(end, F_SETFD, FD_CLOEXEC);
    auto* notifier = new QSocketNotifier(ends[0], QSocketNotifier::Read, &autosave);
    QObject::connect(notifier, &QSocketNotifier::activated, &autosave, [&autosave] {
        int number = SIGTERM;
        std::ignore = read(ends[0], &number, sizeof number);
        autosave.flush();
        std::signal(number, SIG_DFL);
        std::raise(number);
    });
    for (const int number : {SIGTERM, SIGHUP, SIGINT})
        if (std::signal(number, [](int caught) { std::ignore = write(ends[1], &caught, sizeof caught); }) == SIG_IGN)
            std::signal(number, SIG_IGN); // As under nohup.
}
#endif

} // namespace

void keepWorkAtShutdown(Autosave& autosave)
{
#ifdef Q_OS_UNIX
    flushOnSignals(autosave);
#endif
    QObject::connect(qGuiApp, &QGuiApplication::commitDataRequest, &autosave, &Autosave::flush);

    // Qt calls exit() when the X server goes.
    static const QPointer living(&autosave);
    std::atexit([] {
        if (living && living->thread() == QThread::currentThread())
            living->flush();
    });
}

} // namespace filma
