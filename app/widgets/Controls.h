#pragma once

#include "core/machine/Machine.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDialog>
#include <QKeyEvent>
#include <QLabel>
#include <QSpinBox>

#include <functional>
#include <span>

class QScrollArea;
class QToolButton;

/// Small pieces that many panels and dialogs are built from.
namespace filma {

/// A property for buttons that the style fills with the accent colour while they are checked.
inline constexpr const char* kProminent = "prominent";

/// One line of plain text that is cut short with an ellipsis, rather than keep its panel wide.
class ShortLabel : public QLabel {
public:
    explicit ShortLabel(const QString& text = {});
    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
};

/// Gives a control the name that tests find it by, and the one that tooltips and screen readers say.
template <class Widget>
Widget* named(Widget* widget, const char* objectName, const QString& title)
{
    widget->setObjectName(objectName);
    widget->setAccessibleName(title);
    widget->setToolTip(title);
    return widget;
}

[[nodiscard]] QSpinBox* spinBox(const char* objectName, const QString& title, int lowest, int highest, int value);

/// A list that may be narrower than its longest item.
[[nodiscard]] QComboBox* narrowChoice(const char* objectName, const QString& title, int letters = 4);

/// Fills a list with `items` unless it has them already, and chooses one.
void showChoices(QComboBox* box, const QStringList& items, int current);

[[nodiscard]] QToolButton* iconButton(const char* objectName, const QString& iconName, const QString& title,
                                      const std::function<void()>& run);

/// A list of the machines, in the order of MachineId.
[[nodiscard]] QComboBox* machineChoice(MachineId current);

[[nodiscard]] bool isDark(const QPalette& palette);

/// The colour that is `part` of the way from one to the other.
[[nodiscard]] QColor mixed(const QColor& from, const QColor& to, double part);

/// Puts a panel where it scrolls if it has too little room.
[[nodiscard]] QScrollArea* scrolling(QWidget* panel);

/// One pixel in an arrow key's direction, or eight with Shift; null for other keys.
[[nodiscard]] QPoint nudgeFor(const QKeyEvent& event);

/// For a view that the mouse has come onto. The keys follow it back from a field, or they would be typed into that.
void takeKeys(QWidget& view);

/// The whole notches that the wheel has turned. `turn` keeps what is left over from one event to the next.
[[nodiscard]] int wheelSteps(const QWheelEvent& event, int& turn);

/// The zoom that is so many `steps` up or down from `zoom` among `levels`, which are in order.
[[nodiscard]] double steppedZoom(std::span<const double> levels, double zoom, int steps);

/// Sets a value without announcing it.
void showValue(QSpinBox* box, int value);

/// Widgets side by side; a null one is a stretch.
[[nodiscard]] QHBoxLayout* rowOf(const QList<QWidget*>& widgets, int spacing = 2);

/// A panel's own column, with narrow margins.
QVBoxLayout* panelLayout(QWidget* panel);

/// Gives a dialog this size, or as much of it as fits on the screen with its frame.
void resizeWithinScreen(QWidget& dialog, QSize wanted);

/// Puts OK and Cancel under `content`, shows the dialog, and says whether it was accepted.
[[nodiscard]] bool confirm(QDialog& dialog, const QString& title, QLayout* content);

} // namespace filma
