#include "app/shell/SceneWorkspace.h"

#include "app/panels/SpritePanel.h"
#include "app/preview/PreviewPanel.h"
#include "app/preview/ScreenView.h"
#include "app/scene/ActorPanel.h"
#include "app/scene/ScenePanel.h"
#include "app/shell/MainWindow.h"
#include "app/widgets/Controls.h"

#include <QRegularExpression>
#include <QScrollArea>

namespace filma {

SceneWorkspace::SceneWorkspace(MainWindow& window)
    : Workspace("scene")
    , preview_(new PreviewPanel(window.document(), PreviewPanel::Subject::Scene))
{
    Document& document = window.document();
    const Actions& actions = window.commands();
    setCentralWidget(preview_);
    setFocusProxy(preview_);

    auto* scenes = new ScenePanel(document);
    auto* sprites = new SpritePanel(document, actions);
    auto* actors = new ActorPanel(document);
    scenesDock_ = addPanel("scenesDock", Tr::tr("Scenes"), scrolling(scenes));
    spritesDock_ = addPanel("castDock", Tr::tr("Sprites"), sprites);
    actorsDock_ = addPanel("actorsDock", Tr::tr("Actors"), scrolling(actors));
    playDock_ = addPanel("playDock", Tr::tr("Preview"), scrolling(preview_->controls()));

    ScreenView* view = &preview_->view();
    connect(scenes, &ScenePanel::pictureWanted, actions["file.importScenery"], &QAction::trigger);
    connect(actors, &ActorPanel::chosen, view, &ScreenView::setChosen);
    connect(view, &ScreenView::grabbed, actors, &ActorPanel::choose);
    connect(view, &ScreenView::nudged, actors, &ActorPanel::nudge);
    connect(view, &ScreenView::removeWanted, actors, &ActorPanel::remove);
    connect(view, &ScreenView::addWanted, actors, &ActorPanel::addAt);
    connect(sprites, &SpritePanel::carried, actors, [=](QPoint point) {
        const QPoint inView = view->mapFromGlobal(point);
        if (view->rect().contains(inView)) {
            actors->addAt(view->pixelAt(inView));
            view->setFocus();
        }
    });
}

/// The panels leave the screen room for 3× at 1366×768, and for 2× at 960×540.
void SceneWorkspace::arrange(QSize window, bool cramped)
{
    if (cramped) {
        stack(Qt::RightDockWidgetArea, {{spritesDock_, actorsDock_, scenesDock_}, {playDock_}});
        resizeDocks({actorsDock_}, {280}, Qt::Horizontal);
    } else {
        stack(Qt::LeftDockWidgetArea, {{scenesDock_}, {spritesDock_}});
        stack(Qt::RightDockWidgetArea, {{actorsDock_}, {playDock_}});
        const int spare = window.width() < 1500 ? 0 : 30;
        resizeDocks({spritesDock_, actorsDock_}, {164 + spare, 216 + spare}, Qt::Horizontal);
        resizeDocks({scenesDock_, spritesDock_}, {window.height() / 4, window.height() * 2 / 3}, Qt::Vertical);
    }
    const int play = cramped ? 215 : 250;
    resizeDocks({actorsDock_, playDock_}, {window.height() - play - 80, play}, Qt::Vertical);
}

/// Keys that draw must not change pixels that are out of sight.
bool SceneWorkspace::offers(const QString& command) const
{
    static const QRegularExpression offered(
        R"(^(file|example|export|help|workspace|preview|sprite)\.|^edit\.(un|re)do|^mask\.generate|^view\.(green|resetPanels|shortcuts))");
    return command.contains(offered);
}

void SceneWorkspace::togglePlaying()
{
    preview_->togglePlaying();
}

void SceneWorkspace::stepOnce()
{
    preview_->stepOnce();
}

} // namespace filma
