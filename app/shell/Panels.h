#pragma once

#include <QDockWidget>
#include <QMenu>

#include <functional>

namespace filma {

class MainWindow;
class PreviewPanel;

/// The window's docks, and where they stand at first.
class Panels {
public:
    /// Each dock gets an entry in `menu`.
    Panels(MainWindow& window, QMenu& menu);

    void arrange();
    [[nodiscard]] PreviewPanel& preview() const { return *preview_; }

private:
    QDockWidget* add(const char* name, const QString& title, QWidget* content);

    /// For a panel behind a tab, which is not built until it is first seen.
    QDockWidget* addLater(const char* name, const QString& title, const std::function<QWidget*()>& create);

    MainWindow& window_;
    QMenu& menu_;
    PreviewPanel* preview_;
    QDockWidget* spritesDock_;
    QDockWidget* sceneDock_;
    QDockWidget* historyDock_;
    QDockWidget* inksDock_;
    QDockWidget* maskDock_;
    QDockWidget* previewDock_;
    QDockWidget* phasesDock_;
    QDockWidget* walkDock_;
    QDockWidget* routineDock_;
};

} // namespace filma
