#include "app/shell/Panels.h"

#include "app/panels/InkPanel.h"
#include "app/panels/MaskPanel.h"
#include "app/panels/RoutinePanel.h"
#include "app/panels/SpritePanel.h"
#include "app/preview/PreviewPanel.h"
#include "app/scene/ScenePanel.h"
#include "app/scene/WalkPanel.h"
#include "app/shell/MainWindow.h"
#include "app/timeline/Timeline.h"

#include <QScrollArea>
#include <QUndoView>

namespace filma {
namespace {

/// Docks that share tabs need different amounts of room, so each takes back its own when it comes to the front.
void keepOwnLength(QMainWindow& window, const QHash<QDockWidget*, int>& lengths, Qt::Orientation axis)
{
    QObject::connect(
        &window, &QMainWindow::tabifiedDockWidgetActivated, &window,
        [&window, axis, lengths = lengths, front = static_cast<QDockWidget*>(nullptr)](QDockWidget* dock) mutable {
            if (!lengths.contains(dock) || dock == front)
                return;
            const Qt::DockWidgetAreas sides = Qt::LeftDockWidgetArea | Qt::RightDockWidgetArea;
            if (sides.testFlag(window.dockWidgetArea(dock)) != (axis == Qt::Horizontal))
                return;
            const auto lengthOf = [axis](const QWidget* widget) {
                return axis == Qt::Horizontal ? widget->width() : widget->height();
            };
            if (front)
                lengths[front] = lengthOf(front);
            front = dock;
            // The docks beside it are named too, or they would give up the room in place of the canvas.
            QList<QDockWidget*> docks{dock};
            QList<int> sizes{lengths[dock]};
            for (QDockWidget* other : window.findChildren<QDockWidget*>()) {
                if (!lengths.contains(other) && window.dockWidgetArea(other) == window.dockWidgetArea(dock)) {
                    docks.append(other);
                    sizes.append(lengthOf(other));
                }
            }
            window.resizeDocks(docks, sizes, axis);
        });
}

} // namespace

Panels::Panels(MainWindow& window, QMenu& menu)
    : window_(window)
    , menu_(menu)
    , preview_(new PreviewPanel(window.document()))
{
    Document& document = window.document();
    const Actions& actions = window.commands();
    spritesDock_ = add("spritesDock", Tr::tr("Sprites"), new SpritePanel(document, actions));
    inksDock_ = add("inksDock", Tr::tr("Inks"), new InkPanel(document));
    maskDock_ = add("maskDock", Tr::tr("Mask"), new MaskPanel(document, actions));
    previewDock_ = add("previewDock", Tr::tr("Preview"), preview_);
    phasesDock_ = add("phasesDock", Tr::tr("Timeline"), new Timeline(document, actions));
    walkDock_ = addLater("walkDock", Tr::tr("Walk"), [&] { return new WalkPanel(document); });
    routineDock_ = addLater("routineDock", Tr::tr("Routine"), [&] { return new RoutinePanel(document); });
    sceneDock_ = addLater("sceneDock", Tr::tr("Scene"), [&] {
        auto* panel = new ScenePanel(document);
        QObject::connect(panel, &ScenePanel::pictureWanted, actions["file.importScenery"], &QAction::trigger);
        return panel;
    });
    historyDock_ = addLater("historyDock", Tr::tr("History"), [&] {
        auto* view = new QUndoView(&document.history());
        view->setAccessibleName(Tr::tr("History"));
        view->setEmptyLabel(Tr::tr("Start"));
        view->setUniformItemSizes(true);
        return view;
    });

    window.setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    window.setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::South);
    keepOwnLength(window, {{maskDock_, 180}, {sceneDock_, 250}}, Qt::Horizontal);
    keepOwnLength(window, {{phasesDock_, 205}, {walkDock_, 230}, {routineDock_, 165}}, Qt::Vertical);
    arrange();
}

QDockWidget* Panels::add(const char* name, const QString& title, QWidget* content)
{
    auto* dock = new QDockWidget(title, &window_);
    dock->setObjectName(name);
    dock->setWidget(content);
    menu_.addAction(dock->toggleViewAction());
    QObject::connect(dock->toggleViewAction(), &QAction::triggered, dock, &QWidget::raise);
    return dock;
}

QDockWidget* Panels::addLater(const char* name, const QString& title, const std::function<QWidget*()>& create)
{
    auto* area = new QScrollArea;
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    QDockWidget* dock = add(name, title, area);
    // A dock behind a tab still counts as shown, so the panel is hidden here to keep it from working.
    QObject::connect(dock, &QDockWidget::visibilityChanged, area, [=](bool seen) {
        if (seen && !area->widget())
            area->setWidget(create());
        if (area->widget())
            area->widget()->setVisible(seen);
    });
    return dock;
}

void Panels::arrange()
{
    const auto place = [this](Qt::DockWidgetArea area, std::initializer_list<QDockWidget*> docks) {
        for (QDockWidget* dock : docks) {
            dock->setFloating(false);
            window_.addDockWidget(area, dock);
            dock->show();
        }
    };
    place(Qt::LeftDockWidgetArea, {inksDock_, spritesDock_, historyDock_});
    place(Qt::RightDockWidgetArea, {maskDock_, previewDock_, sceneDock_});
    place(Qt::BottomDockWidgetArea, {phasesDock_, walkDock_, routineDock_});
    window_.splitDockWidget(maskDock_, previewDock_, Qt::Horizontal);
    window_.tabifyDockWidget(maskDock_, sceneDock_);
    window_.tabifyDockWidget(spritesDock_, historyDock_);
    window_.tabifyDockWidget(phasesDock_, walkDock_);
    window_.tabifyDockWidget(walkDock_, routineDock_);
    for (QDockWidget* front : {spritesDock_, maskDock_, phasesDock_})
        front->raise();
    window_.resizeDocks({spritesDock_, maskDock_, previewDock_}, {200, 180, 336}, Qt::Horizontal);
    window_.resizeDocks({phasesDock_}, {205}, Qt::Vertical);
}

} // namespace filma
