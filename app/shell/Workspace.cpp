#include "app/shell/Workspace.h"

#include "app/widgets/Controls.h"
#include "app/widgets/Icons.h"
#include "core/base/Tr.h"

#include <QHideEvent>
#include <QScrollArea>
#include <QSettings>
#include <QToolButton>

namespace filma {
namespace {

/// A dock's name, with a close button while the pointer is on it. Where a tab gives the name, it is a thin grip.
class DockTitle : public QWidget {
public:
    DockTitle(QDockWidget& dock, const QMainWindow& workspace)
        : name_(new ShortLabel(dock.windowTitle()))
        , close_(named(new QToolButton, "closePanel", Tr::tr("Close the panel")))
    {
        QFont bold = font();
        bold.setBold(true);
        name_->setFont(bold);
        name_->setForegroundRole(QPalette::PlaceholderText);
        close_->setIcon(icon("close"));
        close_->setAutoRaise(true);
        close_->setFocusPolicy(Qt::NoFocus);
        close_->setFixedSize(16, 16);
        close_->hide();
        setLayout(rowOf({name_, nullptr, close_}));
        layout()->setContentsMargins(8, 4, 4, 0);
        setCursor(Qt::OpenHandCursor);
        connect(&dock, &QWidget::windowTitleChanged, name_, &QLabel::setText);
        connect(close_, &QToolButton::clicked, &dock, &QWidget::close);
        const auto follow = [&] {
            showAsGrip(!dock.isFloating()
                       && std::ranges::any_of(workspace.tabifiedDockWidgets(&dock), std::not_fn(&QWidget::isHidden)));
        };
        for (const QDockWidget* other : workspace.findChildren<QDockWidget*>()) {
            connect(other, &QDockWidget::visibilityChanged, this, follow, Qt::QueuedConnection);
            connect(other, &QDockWidget::dockLocationChanged, this, follow, Qt::QueuedConnection);
        }
        follow();
    }

    [[nodiscard]] QSize sizeHint() const override { return {40, name_->isHidden() ? 5 : fontMetrics().height() + 7}; }
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void enterEvent(QEnterEvent* /*event*/) override { close_->setVisible(!name_->isHidden()); }
    void leaveEvent(QEvent* /*event*/) override { close_->hide(); }

private:
    void showAsGrip(bool grip)
    {
        name_->setHidden(grip);
        updateGeometry();
    }

    ShortLabel* name_;
    QToolButton* close_;
};

} // namespace

Workspace::Workspace(const char* name)
{
    setObjectName(name);
    setWindowFlags(Qt::Widget);
    setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
}

void Workspace::restoreArrangement(QSize window)
{
    const QSettings settings;
    resetArrangement(window);
    if (restoreState(settings.value("workspaces/" + objectName()).toByteArray())) {
        returning_ = settings.value("workspaces/" + objectName() + "Returning").toStringList();
        setAside(aside_);
    }
    for (QDockWidget* dock : std::as_const(docks_))
        if (!dock->titleBarWidget())
            dock->setTitleBarWidget(new DockTitle(*dock, *this));
}

void Workspace::changeArrangement(const char* name, QSize window, const QList<QDockWidget*>& aside)
{
    rememberArrangement();
    aside_ = aside;
    setObjectName(name);
    restoreArrangement(window);
}

void Workspace::rememberArrangement() const
{
    QSettings().setValue("workspaces/" + objectName(), putAway_.isEmpty() ? saveState() : arrangement_);
    QSettings().setValue("workspaces/" + objectName() + "Returning", returning_);
}

void Workspace::hideEvent(QHideEvent* event)
{
    if (event->spontaneous())
        return;
    arrangement_ = saveState();
    for (QDockWidget* dock : std::as_const(docks_)) {
        if (dock->isFloating() && dock->isVisible()) {
            putAway_.append(dock);
            dock->hide();
        }
    }
}

void Workspace::showEvent(QShowEvent* /*event*/)
{
    for (QDockWidget* dock : std::exchange(putAway_, {}))
        dock->show();
}

void Workspace::resetArrangement(QSize window)
{
    arrange(window, window.width() < 1100 || window.height() < 620);
    setAside(aside_);
}

QList<QAction*> Workspace::panelActions() const
{
    QList<QAction*> actions;
    for (const QDockWidget* dock : docks_)
        actions.append(dock->toggleViewAction());
    return actions;
}

QDockWidget* Workspace::addPanel(const char* name, const QString& title, QWidget* content)
{
    auto* dock = new QDockWidget(title, this);
    dock->setObjectName(name);
    dock->setWidget(content);
    connect(dock->toggleViewAction(), &QAction::triggered, dock, &QWidget::raise);
    docks_.append(dock);
    return dock;
}

QDockWidget* Workspace::addPanelLater(const char* name, const QString& title, const std::function<QWidget*()>& create)
{
    QScrollArea* area = scrolling(nullptr);
    QDockWidget* dock = addPanel(name, title, area);
    // A dock behind a tab still counts as shown, so the panel is hidden here to keep it from working.
    connect(dock, &QDockWidget::visibilityChanged, area, [=](bool seen) {
        if (seen && !area->widget())
            area->setWidget(create());
        if (area->widget())
            area->widget()->setVisible(seen);
    });
    return dock;
}

void Workspace::showPage(QDockWidget* dock, const QString& title, const std::function<QWidget*()>& create)
{
    QWidget*& page = pages_[{dock, title}];
    if (!page)
        page = scrolling(create());
    dock->setWindowTitle(title);
    if (dock->widget() != page) {
        dock->setWidget(page);
        page->show();
    }
}

void Workspace::setAside(const QList<QDockWidget*>& docks)
{
    aside_ = docks;
    for (QDockWidget* dock : std::as_const(docks_)) {
        const bool aside = aside_.contains(dock);
        const bool wasOpen = returning_.removeAll(dock->objectName()) > 0;
        if (aside && (wasOpen || !dock->isHidden()))
            returning_.append(dock->objectName());
        if (aside || wasOpen)
            dock->setHidden(aside);
        dock->toggleViewAction()->setEnabled(!aside);
    }
}

void Workspace::stack(Qt::DockWidgetArea area, const QList<QList<QDockWidget*>>& groups)
{
    for (const QList<QDockWidget*>& group : groups) {
        for (QDockWidget* dock : group) {
            dock->setFloating(false);
            addDockWidget(area, dock);
            dock->show();
            if (dock != group.first())
                tabifyDockWidget(group.first(), dock);
        }
        group.first()->raise();
    }
}

} // namespace filma
