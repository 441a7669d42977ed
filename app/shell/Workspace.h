#pragma once

#include "app/widgets/Actions.h"

#include <QDockWidget>
#include <QMainWindow>

#include <functional>

namespace filma {

/// A view with panels docked round it, which fills the window for one job and remembers its own arrangement.
class Workspace : public QMainWindow {
    Q_OBJECT

public:
    /// Takes up the remembered arrangement, or else the first one for a window of this size.
    void restoreArrangement(QSize window);
    void rememberArrangement() const;
    void resetArrangement(QSize window);

    /// The actions that show and hide the panels.
    [[nodiscard]] QList<QAction*> panelActions() const;

    /// Whether a command has anything in sight to act on here.
    [[nodiscard]] virtual bool offers(const QString& command) const = 0;
    /// The commands that do something else here.
    [[nodiscard]] virtual Actions::StandIns standIns() { return {}; }
    virtual void togglePlaying() = 0;
    virtual void stepOnce() = 0;

signals:
    void offersChanged();

protected:
    /// `name` is its key in the settings.
    explicit Workspace(const char* name);

    // Floating panels are windows of their own, so they are hidden and shown here with their workspace.
    void hideEvent(QHideEvent* event) override;
    void showEvent(QShowEvent* event) override;

    /// Docks every panel. In a `cramped` window, more of them share tabs.
    virtual void arrange(QSize window, bool cramped) = 0;

    QDockWidget* addPanel(const char* name, const QString& title, QWidget* content);

    /// For a panel behind a tab, which is not built until it is first seen.
    QDockWidget* addPanelLater(const char* name, const QString& title, const std::function<QWidget*()>& create);

    /// Remembers this arrangement, and takes up the one with another name, in which those panels are `aside`.
    void changeArrangement(const char* name, QSize window, const QList<QDockWidget*>& aside);

    /// Shows another page in a panel. Each is built when its title is first asked for.
    void showPage(QDockWidget* dock, const QString& title, const std::function<QWidget*()>& create);

    /// Hides the panels that have nothing to show for now, and brings back any others that were set aside.
    void setAside(const QList<QDockWidget*>& docks);

    /// Docks groups of panels one under another. The panels of a group share tabs, with the first in front.
    void stack(Qt::DockWidgetArea area, const QList<QList<QDockWidget*>>& groups);

private:
    QList<QDockWidget*> docks_;
    QHash<std::pair<QDockWidget*, QString>, QWidget*> pages_;
    QList<QDockWidget*> aside_;
    QStringList returning_;       ///< The names of those set aside that the user had open.
    QList<QDockWidget*> putAway_; ///< Floating, and hidden only because the workspace is.
    QByteArray arrangement_;      ///< As it was before they were put away.
};

} // namespace filma
