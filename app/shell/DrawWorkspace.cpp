#include "app/shell/DrawWorkspace.h"

#include "app/canvas/Canvas.h"
#include "app/canvas/ToolOptions.h"
#include "app/panels/InkPanel.h"
#include "app/panels/MaskPanel.h"
#include "app/panels/RoutinePanel.h"
#include "app/panels/SpritePanel.h"
#include "app/preview/PreviewPanel.h"
#include "app/scene/WalkPanel.h"
#include "app/shell/MainWindow.h"
#include "app/shell/StartPanel.h"
#include "app/shell/ToolBars.h"
#include "app/timeline/Timeline.h"
#include "app/widgets/Controls.h"

#include <QScrollArea>
#include <QUndoView>

namespace filma {

DrawWorkspace::DrawWorkspace(MainWindow& window)
    : Workspace("draw")
    , canvas_(new Canvas(window.document()))
    , preview_(new PreviewPanel(window.document()))
{
    Document& document = window.document();
    const Actions& actions = window.commands();
    addToolBar(Qt::LeftToolBarArea, toolBox(actions));

    auto* centre = new QWidget;
    auto* column = new QVBoxLayout(centre);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(new ToolOptions(document, actions));
    column->addWidget(canvas_);
    setCentralWidget(centre);
    setFocusProxy(canvas_);
    connect(preview_, &PreviewPanel::pictureWanted, actions["file.importScenery"], &QAction::trigger);
    connect(canvas_, &Canvas::playWanted, actions["preview.play"], &QAction::trigger);

    inksDock_ = addPanel("inksDock", Tr::tr("Inks"), new InkPanel(document));
    spritesDock_ = addPanel("spritesDock", Tr::tr("Sprites"), new SpritePanel(document, actions));
    historyDock_ = addPanelLater("historyDock", Tr::tr("History"), [&] {
        auto* view = new QUndoView(&document.history());
        view->setAccessibleName(Tr::tr("History"));
        view->setEmptyLabel(Tr::tr("Start"));
        view->setUniformItemSizes(true);
        return view;
    });
    startDock_ =
        addPanelLater("startDock", Tr::tr("Projects"), [&] { return new StartPanel(window.files(), actions); });
    previewDock_ = addPanel("previewDock", Tr::tr("Preview"), scrolling(preview_));
    maskDock_ = addPanel("maskDock", Tr::tr("Mask and result"), scrolling(new MaskPanel(document, actions)));
    phasesDock_ = addPanel("phasesDock", Tr::tr("Timeline"), scrolling(new Timeline(document, actions)));
    walkDock_ = addPanelLater("walkDock", Tr::tr("Walk"), [&] { return new WalkPanel(document); });
    routineDock_ = addPanelLater("routineDock", Tr::tr("Routine"), [&] { return new RoutinePanel(document); });
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
}

void DrawWorkspace::arrange(QSize window, bool cramped)
{
    setCorner(Qt::BottomLeftCorner, cramped ? Qt::BottomDockWidgetArea : Qt::LeftDockWidgetArea);
    if (cramped) {
        stack(Qt::LeftDockWidgetArea, {{inksDock_, spritesDock_}});
        stack(Qt::RightDockWidgetArea, {{previewDock_, maskDock_, startDock_}});
        stack(Qt::BottomDockWidgetArea, {{phasesDock_, walkDock_, routineDock_, historyDock_}});
    } else {
        stack(Qt::LeftDockWidgetArea, {{inksDock_}, {spritesDock_, historyDock_}, {startDock_}});
        stack(Qt::RightDockWidgetArea, {{previewDock_}, {maskDock_}});
        stack(Qt::BottomDockWidgetArea, {{phasesDock_, walkDock_, routineDock_}});
        resizeDocks({previewDock_, maskDock_}, {window.height() * 64 / 100, window.height() * 30 / 100}, Qt::Vertical);
        resizeDocks({spritesDock_, startDock_}, {window.height() / 5, window.height() * 2 / 5}, Qt::Vertical);
    }
    resizeDocks({spritesDock_, previewDock_}, {cramped ? 180 : 210, std::max(300, window.width() * 28 / 100)},
                Qt::Horizontal);
    resizeDocks({phasesDock_}, {cramped ? 180 : 215}, Qt::Vertical);
    startDock_->hide();
}

void DrawWorkspace::showStart(bool shown)
{
    startDock_->setVisible(shown);
}

void DrawWorkspace::togglePlaying()
{
    preview_->togglePlaying();
}

void DrawWorkspace::stepOnce()
{
    preview_->stepOnce();
}

} // namespace filma
