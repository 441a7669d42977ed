#include "app/shell/MainWindow.h"

#include "app/canvas/Canvas.h"
#include "app/canvas/ToolOptions.h"
#include "app/shell/Menus.h"
#include "app/shell/Panels.h"
#include "app/shell/StatusBar.h"
#include "app/widgets/Icons.h"
#include "app/widgets/Messages.h"

#include <QAbstractSpinBox>
#include <QCloseEvent>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QToolBar>
#include <QVBoxLayout>

namespace filma {

MainWindow::MainWindow(const Project& project)
    : document_(project)
    , actions_(*this)
    , files_(document_, *this)
{
    setWindowIcon(icon("filma"));
    setAcceptDrops(true);
    createMenus();
    createToolBars();
    createCentre();
    panels_ = std::make_unique<Panels>(*this, *findChild<QMenu*>("panels"));

    setStatusBar(new StatusBar(document_, *canvas_));
    connect(&document_, &Document::refused, this, &MainWindow::say);
    connect(&files_, &FileFlow::notice, this, &MainWindow::say);
    connect(&document_, &Document::fileChanged, this, &MainWindow::showTitle);
    connect(&document_, &Document::changed, this, &MainWindow::showState);
    connect(&document_, &Document::toolsChanged, this, &MainWindow::showState);
    connect(&document_, &Document::replaced, this, [this] { acceptsAllClashes_ = false; });
    document_.askAboutClashesWith([this] { return acceptsClash(); });
    showTitle();
    showState();

    const QSettings settings;
    if (!restoreGeometry(settings.value("window/geometry").toByteArray()))
        resize(screen()->availableSize().boundedTo({1440, 900}) - QSize(16, 48));
    restoreState(settings.value("window/panels").toByteArray());
    canvas_->setFocus();
}

MainWindow::~MainWindow()
{
    // The views refer to the document, which is a member and would go before them.
    document_.disconnect();
    qDeleteAll(findChildren<QDockWidget*>());
    delete statusBar();
    delete takeCentralWidget();
}

PreviewPanel& MainWindow::preview()
{
    return panels_->preview();
}

void MainWindow::resetPanels()
{
    panels_->arrange();
    for (QToolBar* bar : findChildren<QToolBar*>(Qt::FindDirectChildrenOnly))
        bar->show();
}

void MainWindow::say(const QString& text)
{
    statusBar()->showMessage(text, 8000);
}

void MainWindow::createMenus()
{
    const auto menu = [this](const QString& title) { return MenuBuilder(*this, menuBar()->addMenu(title)); };
    buildFileMenu(menu(Tr::tr("&File")), *this);
    buildEditMenu(menu(Tr::tr("&Edit")), *this);
    buildToolMenu(menu(Tr::tr("&Tools")), *this);
    buildSpriteMenu(menu(Tr::tr("&Sprite")), *this);
    buildLayerMenu(menu(Tr::tr("&Layer")), *this);
    buildPhaseMenu(menu(Tr::tr("&Phase")), *this);
    buildMaskMenu(menu(Tr::tr("&Mask")), *this);
    buildViewMenu(menu(Tr::tr("&View")), *this);
    buildExportMenu(menu(Tr::tr("E&xport")), *this);
    buildHelpMenu(menu(Tr::tr("&Help")), *this);
}

void MainWindow::createToolBars()
{
    const auto addBar = [this](const char* name, const QString& title, Qt::ToolBarArea area) {
        auto* bar = new QToolBar(title, this);
        bar->setObjectName(name);
        bar->setIconSize({20, 20});
        bar->setMovable(false);
        addToolBar(area, bar);
        return bar;
    };
    QToolBar* main = addBar("mainBar", Tr::tr("Main toolbar"), Qt::TopToolBarArea);
    for (const char* id : {"file.new", "file.open", "file.save", "", "edit.undo", "edit.redo"})
        *id ? main->addAction(actions_[id]) : void(main->addSeparator());
    for (const char* id : {"mask.generate", "export.dialog", "export.run"}) {
        main->addSeparator();
        main->addAction(actions_[id]);
        static_cast<QToolButton*>(main->widgetForAction(actions_[id]))
            ->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    }
    QToolBar* tools = addBar("toolBar", Tr::tr("Tools"), Qt::LeftToolBarArea);
    for (const ToolInfo& tool : toolTable())
        tools->addAction(actions_[QString("tool.") + tool.key]);
}

void MainWindow::createCentre()
{
    auto* centre = new QWidget(this);
    auto* column = new QVBoxLayout(centre);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(new ToolOptions(document_, actions_, centre));
    column->addWidget(canvas_ = new Canvas(document_, centre));
    setCentralWidget(centre);
    connect(canvas_, &Canvas::playWanted, actions_["preview.play"], &QAction::trigger);
}

void MainWindow::showTitle()
{
    // Qt takes [*] as the place for the modified mark, and [*][*] as those three characters.
    setWindowTitle(FileFlow::titleOf(document_.path()).replace("[*]", "[*][*]") + "[*] – Filma");
    setWindowModified(document_.isModified());
}

void MainWindow::showState()
{
    if (document_.isDrafting())
        return;
    actions_.sync();
    for (const char* id : {"tool.cell-colours", "sprite.clearCellColours"})
        actions_[id]->setVisible(document_.machine().hasAttributes());
}

bool MainWindow::acceptsClash()
{
    if (acceptsAllClashes_)
        return true;
    const auto answer = ask(this, QMessageBox::Question,
                            Tr::tr("Some pixels would change colour, because a cell of 8×8 has only one ink and one "
                                   "paper. Moves and sizes in steps of 8 keep the cells whole. Go ahead?"),
                            QMessageBox::Yes | QMessageBox::YesToAll | QMessageBox::No);
    acceptsAllClashes_ = answer == QMessageBox::YesToAll;
    return acceptsAllClashes_ || answer == QMessageBox::Yes;
}

void MainWindow::keyPressEvent(QKeyEvent* event)
{
    // A number field passes on the keys that end typing in it.
    const bool ends = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter || event->key() == Qt::Key_Escape;
    if (ends && qobject_cast<QAbstractSpinBox*>(focusWidget()))
        canvas_->setFocus();
    else
        QMainWindow::keyPressEvent(event);
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(files_.mayQuit());
    QSettings settings;
    settings.setValue("window/geometry", saveGeometry());
    settings.setValue("window/panels", saveState());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (event->mimeData()->urls().value(0).isLocalFile())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event)
{
    // Dialogs wait until the drop has ended, or the other program would hang meanwhile.
    QTimer::singleShot(0, this, [this, urls = event->mimeData()->urls()] {
        for (const QUrl& url : urls)
            files_.open(url.toLocalFile());
    });
    event->acceptProposedAction();
}

} // namespace filma
