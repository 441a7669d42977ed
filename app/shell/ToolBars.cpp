#include "app/shell/ToolBars.h"

#include "app/widgets/Controls.h"
#include "app/widgets/Icons.h"
#include "core/base/Tr.h"
#include "core/edit/Tools.h"

namespace filma {
namespace {

QToolBar* fixedBar(const char* name, const QString& title)
{
    auto* bar = new QToolBar(title);
    bar->setObjectName(name);
    bar->setIconSize(kIconSize);
    bar->setMovable(false);
    bar->toggleViewAction()->setVisible(false);
    return bar;
}

/// Buttons that stand in one column, or in two if one would be too long.
class ToolColumns : public QWidget {
public:
    explicit ToolColumns(const Actions& actions)
    {
        for (const ToolInfo& tool : toolTable()) {
            QToolButton* button = actions.button(QString("tool.") + tool.key);
            button->setParent(this);
            button->setFixedSize(kSide, kSide);
            connect(button->defaultAction(), &QAction::visibleChanged, this, &ToolColumns::flow);
            connect(button->defaultAction(), &QAction::enabledChanged, this, &ToolColumns::flow);
        }
        setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Expanding);
        setFixedWidth(kSide);
    }

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { flow(); }

private:
    static constexpr int kSide = 30;

    void flow()
    {
        QList<QToolButton*> buttons = findChildren<QToolButton*>();
        for (QToolButton* button : std::as_const(buttons))
            button->setVisible(button->defaultAction()->isVisible() && button->defaultAction()->isEnabled());
        buttons.removeIf([](const QWidget* button) { return button->isHidden(); });
        const int columns = buttons.size() * kSide <= height() ? 1 : 2;
        for (int index = 0; index < buttons.size(); ++index)
            buttons[index]->move(index % columns * kSide, index / columns * kSide);
        setFixedWidth(columns * kSide);
    }
};

} // namespace

QWidget* modeSwitch(const Actions& actions, std::initializer_list<const char*> ids, int width)
{
    QList<QWidget*> buttons;
    for (const char* id : ids) {
        QToolButton* button = actions.button(id);
        QFont bold = button->font();
        bold.setBold(true);
        button->setFont(bold);
        button->setProperty(kProminent, true);
        button->setAutoRaise(false);
        button->setMinimumSize(std::max(width, button->sizeHint().width()), 26);
        buttons.append(button);
    }
    auto* row = new QWidget;
    row->setLayout(rowOf(buttons));
    row->layout()->setContentsMargins(3, 1, 6, 1);
    return row;
}

QToolBar* mainBar(const Actions& actions)
{
    QToolBar* bar = fixedBar("mainBar", Tr::tr("Main toolbar"));
    const auto addWithText = [&](const char* id) {
        bar->addAction(actions[id]);
        static_cast<QToolButton*>(bar->widgetForAction(actions[id]))->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    };
    bar->addWidget(modeSwitch(actions, {"workspace.draw", "workspace.scene"}, 76));
    bar->addActions({actions["edit.undo"], actions["edit.redo"]});
    bar->addSeparator();
    addWithText("mask.generate");
    auto* space = new QWidget;
    space->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar->addWidget(space);
    for (const char* id : {"export.share", "export.dialog", "export.run"})
        addWithText(id);
    return bar;
}

QToolBar* toolBox(const Actions& actions)
{
    QToolBar* bar = fixedBar("toolBar", Tr::tr("Tools"));
    bar->setOrientation(Qt::Vertical);
    bar->addWidget(new ToolColumns(actions));
    return bar;
}

} // namespace filma
