#include "app/widgets/Controls.h"

#include "core/base/Tr.h"

#include <QDialogButtonBox>
#include <QScreen>

namespace filma {

QSpinBox* spinBox(const char* objectName, const QString& title, int lowest, int highest, int value)
{
    auto* box = named(new QSpinBox, objectName, title);
    box->setRange(lowest, highest);
    box->setValue(value);
    return box;
}

QComboBox* shrinkable(QComboBox* box, int letters)
{
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(letters);
    return box;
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

QPoint nudgeFor(const QKeyEvent& event)
{
    const int key = event.key();
    const QPoint direction((key == Qt::Key_Right) - (key == Qt::Key_Left), (key == Qt::Key_Down) - (key == Qt::Key_Up));
    return direction * (event.modifiers() & Qt::ShiftModifier ? 8 : 1);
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
    column->setContentsMargins(4, 4, 4, 4);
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
