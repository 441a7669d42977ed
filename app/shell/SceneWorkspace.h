#pragma once

#include "app/shell/Workspace.h"

namespace filma {

class MainWindow;
class PreviewPanel;

/// The machine's screen as large as fits, on which a scene is edited and played.
class SceneWorkspace : public Workspace {
    Q_OBJECT

public:
    explicit SceneWorkspace(MainWindow& window);

    [[nodiscard]] PreviewPanel& preview() const { return *preview_; }

    [[nodiscard]] bool offers(const QString& command) const override;
    void togglePlaying() override;
    void stepOnce() override;

private:
    void arrange(QSize window, bool cramped) override;

    PreviewPanel* preview_;
    QDockWidget* scenesDock_;
    QDockWidget* spritesDock_;
    QDockWidget* actorsDock_;
    QDockWidget* playDock_;
};

} // namespace filma
