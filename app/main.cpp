#include "app/shell/Appearance.h"
#include "app/shell/MainWindow.h"
#include "app/shell/Shutdown.h"
#include "core/base/Language.h"
#include "core/base/Threads.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QFontDatabase>
#include <QSettings>

using namespace filma;

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("filma");
    QApplication::setApplicationName("filma");
    QApplication::setApplicationVersion(FILMA_VERSION);
    QApplication::setDesktopFileName("filma");
    QApplication::setAttribute(Qt::AA_CompressHighFrequencyEvents, false); // A fast stroke keeps its curve.

    installTranslations(QSettings().value("language").toString());
    applyTheme(chosenTheme());

    QCommandLineParser parser;
    parser.setApplicationDescription(Tr::tr("A sprite and mask editor for the Amstrad CPC and the ZX Spectrum."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("FILE", Tr::tr("A project to open, or a file to import."), "[FILE]");
    parser.process(application);

    // Finding the system's fonts is slow, so another core does it. Not sooner, since --help ends the program.
    std::ignore = inBackground([] { return QFontDatabase::families(); });

    MainWindow window(FileFlow::example("bola"));
    keepWorkAtShutdown(window.files().autosave());
    window.offerProjects(parser.positionalArguments().isEmpty());
    window.show();
    QTimer::singleShot(0, &window, [&] {
        if (!parser.positionalArguments().isEmpty())
            window.files().open(parser.positionalArguments().first());
        window.files().offerRecovery();
    });
    return QApplication::exec();
}
