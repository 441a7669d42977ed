#pragma once

#include "app/shell/Workspace.h"

namespace filma {

class Canvas;
class MainWindow;
class PreviewPanel;

/// The canvas with its tools, the timeline under it, and the moving sprite beside it. For a tile set or a screen, other
/// panels take the places of those.
class DrawWorkspace : public Workspace {
    Q_OBJECT

public:
    explicit DrawWorkspace(MainWindow& window);

    [[nodiscard]] Canvas& canvas() const { return *canvas_; }
    [[nodiscard]] PreviewPanel& preview() const { return *preview_; }

    /// Shows or hides the panel of examples and recent projects.
    void showStart(bool shown);

    [[nodiscard]] bool offers(const QString& command) const override;
    void togglePlaying() override;
    void stepOnce() override;

private:
    /// What is being drawn.
    enum class Subject { Figure, Tiles, Font, Screen };

    void arrange(QSize window, bool cramped) override;
    [[nodiscard]] Subject subject() const;
    void showPagesForSubject();

    MainWindow& window_;
    Subject shown_ = Subject::Figure;
    Canvas* canvas_;
    PreviewPanel* preview_;
    QDockWidget* inksDock_;
    QDockWidget* spritesDock_;
    QDockWidget* historyDock_;
    QDockWidget* startDock_;
    QDockWidget* previewDock_;
    QDockWidget* maskDock_;
    QDockWidget* phasesDock_;
    QDockWidget* walkDock_;
    QDockWidget* routineDock_;
};

} // namespace filma
