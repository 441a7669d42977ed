#include "app/widgets/Controls.h"

#include "app/widgets/Icons.h"
#include "core/base/Tr.h"

#include <QApplication>
#include <QDialogButtonBox>
#include <QLineEdit>
#include <QPainter>
#include <QScreen>
#include <QScrollArea>
#include <QToolButton>

#include <cmath>

namespace filma {

ShortLabel::ShortLabel(const QString& text)
    : QLabel(text)
{
    setTextFormat(Qt::PlainText);
}

QSize ShortLabel::minimumSizeHint() const
{
    return QLabel::minimumSizeHint().boundedTo({4 * fontMetrics().averageCharWidth(), QWIDGETSIZE_MAX});
}

void ShortLabel::paintEvent(QPaintEvent* /*event*/)
{
    const QRect area = contentsRect();
    QPainter(this).drawText(area, int(alignment()), fontMetrics().elidedText(text(), Qt::ElideRight, area.width() + 1));
}

QSpinBox* spinBox(const char* objectName, const QString& title, int lowest, int highest, int value)
{
    auto* box = named(new QSpinBox, objectName, title);
    box->setRange(lowest, highest);
    box->setValue(value);
    return box;
}

QComboBox* narrowChoice(const char* objectName, const QString& title, int letters)
{
    // Qt's own policy for this would build the pop-up list at once, which slows the window's start.
    struct NarrowChoice : QComboBox {
        [[nodiscard]] QSize sizeHint() const override { return minimumSizeHint(); }
    };
    auto* choice = named(new NarrowChoice, objectName, title);
    choice->setMinimumContentsLength(letters + 2);
    return choice;
}

void showChoices(QComboBox* box, const QStringList& items, int current)
{
    if (box->property("items").toStringList() != items) {
        box->setProperty("items", items);
        box->clear();
        box->addItems(items);
    }
    box->setCurrentIndex(current);
}

QToolButton* iconButton(const char* objectName, const QString& iconName, const QString& title,
                        const std::function<void()>& run)
{
    QToolButton* button = named(new QToolButton, objectName, title);
    button->setIcon(icon(iconName));
    button->setIconSize(kIconSize);
    button->setAutoRaise(true);
    QObject::connect(button, &QToolButton::clicked, button, run);
    return button;
}

QComboBox* machineChoice(MachineId current)
{
    auto* choice = named(new QComboBox, "machine", Tr::tr("Machine"));
    for (const Machine& machine : machines())
        choice->addItem(Tr::tr("%1: %2×%3, %4 pens")
                            .arg(machine.title())
                            .arg(machine.screen.width())
                            .arg(machine.screen.height())
                            .arg(machine.pens));
    choice->setCurrentIndex(int(current));
    return choice;
}

bool isDark(const QPalette& palette)
{
    return palette.window().color().lightness() < 128;
}

QColor mixed(const QColor& from, const QColor& to, double part)
{
    const auto between = [part](int a, int b) { return qRound(std::lerp(a, b, part)); };
    return {between(from.red(), to.red()), between(from.green(), to.green()), between(from.blue(), to.blue())};
}

QScrollArea* scrolling(QWidget* panel)
{
    auto* area = new QScrollArea;
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidget(panel);
    return area;
}

QPoint nudgeFor(const QKeyEvent& event)
{
    const int key = event.key();
    const QPoint direction((key == Qt::Key_Right) - (key == Qt::Key_Left), (key == Qt::Key_Down) - (key == Qt::Key_Up));
    return direction * (event.modifiers() & Qt::ShiftModifier ? 8 : 1);
}

void takeKeys(QWidget& view)
{
    // People often push the mouse aside before they type a name, so an untouched name keeps the keys.
    const QWidget* holder = QApplication::focusWidget();
    if (const auto* name = qobject_cast<const QLineEdit*>(holder); !holder || (name && !name->isModified()))
        return;
    if (holder->window()->inherits("QDockWidget"))
        view.activateWindow();
    view.setFocus();
}

int wheelSteps(const QWheelEvent& event, int& turn)
{
    const auto [steps, rest] = std::div(turn + event.angleDelta().y(), int(QWheelEvent::DefaultDeltasPerStep));
    turn = rest;
    return steps;
}

double steppedZoom(std::span<const double> levels, double zoom, int steps)
{
    const auto from = steps > 0 ? std::ranges::upper_bound(levels, zoom) - levels.begin() - 1
                                : std::ranges::lower_bound(levels, zoom) - levels.begin();
    return levels[std::clamp(int(from) + steps, 0, int(levels.size()) - 1)];
}

void showValue(QSpinBox* box, int value)
{
    const QSignalBlocker quiet(box);
    if (box->value() != value)
        box->setValue(value);
}

QHBoxLayout* rowOf(const QList<QWidget*>& widgets, int spacing)
{
    auto* row = new QHBoxLayout;
    row->setContentsMargins({});
    row->setSpacing(spacing);
    for (QWidget* widget : widgets)
        widget ? row->addWidget(widget) : row->addStretch();
    return row;
}

QVBoxLayout* panelLayout(QWidget* panel)
{
    auto* column = new QVBoxLayout(panel);
    column->setContentsMargins(6, 4, 6, 6);
    column->setSpacing(4);
    return column;
}

void resizeWithinScreen(QWidget& dialog, QSize wanted)
{
    constexpr QSize kFrame(16, 48);
    dialog.resize(wanted.boundedTo(dialog.screen()->availableSize() - kFrame));
}

bool confirm(QDialog& dialog, const QString& title, QLayout* content)
{
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto* column = new QVBoxLayout(&dialog);
    column->addLayout(content, 1);
    column->addWidget(buttons);
    dialog.setWindowTitle(title);
    return dialog.exec() == QDialog::Accepted;
}

} // namespace filma
