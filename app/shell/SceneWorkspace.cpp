#include "app/shell/SceneWorkspace.h"

#include "app/panels/SpritePanel.h"
#include "app/preview/PreviewPanel.h"
#include "app/scene/ScenePanel.h"
#include "app/shell/MainWindow.h"
#include "app/widgets/Controls.h"

#include <QRegularExpression>
#include <QScrollArea>

namespace filma {

SceneWorkspace::SceneWorkspace(MainWindow& window)
    : Workspace("scene")
    , preview_(new PreviewPanel(window.document()))
{
    Document& document = window.document();
    const Actions& actions = window.commands();
    preview_->showScene(true);
    setCentralWidget(preview_);
    auto* actors = new ScenePanel(document);
    connect(actors, &ScenePanel::pictureWanted, actions["file.importScenery"], &QAction::trigger);
    spritesDock_ = addPanel("castDock", Tr::tr("Sprites"), new SpritePanel(document, actions));
    actorsDock_ = addPanel("actorsDock", Tr::tr("Actors"), scrolling(actors));
}

void SceneWorkspace::arrange(QSize /*window*/, bool /*cramped*/)
{
    stack(Qt::LeftDockWidgetArea, {{spritesDock_}});
    stack(Qt::RightDockWidgetArea, {{actorsDock_}});
    resizeDocks({spritesDock_, actorsDock_}, {170, 220}, Qt::Horizontal);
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
