#include "app/shell/FlatStyle.h"

#include "app/widgets/Controls.h"
#include "app/widgets/Icons.h"

#include <QPainter>
#include <QStyleOption>

namespace filma {
namespace {

bool isIn(const QStyleOption& option, QStyle::State state)
{
    return (option.state & state) == state;
}

bool isHovered(const QStyleOption& option)
{
    return isIn(option, QStyle::State_MouseOver | QStyle::State_Enabled);
}

/// A click leaves no ring on a button; the Tab key does.
bool showsFocus(const QStyleOption& option)
{
    return isIn(option, QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange);
}

/// The window's colour, taken part of the way to the text's.
QColor shadeOf(const QStyleOption& option, double part)
{
    return mixed(option.palette.window().color(), option.palette.windowText().color(), part);
}

QColor accentOf(const QStyleOption& option)
{
    return isIn(option, QStyle::State_Enabled) ? option.palette.color(QPalette::Active, QPalette::Highlight)
                                               : shadeOf(option, 0.4);
}

/// Whether a button is filled with the accent colour: a dialog's default, or the chosen one of a prominent set.
bool isAccented(const QStyleOption& option, const QWidget* widget)
{
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(&option);
    const bool isDefault = button && button->features.testFlag(QStyleOptionButton::DefaultButton);
    const bool isChosen = widget && widget->property(kProminent).toBool() && isIn(option, QStyle::State_On);
    return isIn(option, QStyle::State_Enabled) && (isDefault || isChosen);
}

void drawRounded(QPainter& painter, QRectF area, const QColor& fill, const QColor& edge, double radius = 4)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(edge);
    painter.setBrush(fill);
    painter.drawRoundedRect(area.adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
    painter.restore();
}

void drawStroke(QPainter& painter, const QPolygonF& points, QPointF origin, const QColor& colour, double width)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(points.translated(origin));
    painter.restore();
}

/// It points down for a `direction` of 1, and up for -1.
void drawChevron(QPainter& painter, QRectF area, int direction, const QColor& colour)
{
    drawStroke(painter, {{-3, -1.5 * direction}, {0, 1.5 * direction}, {3, -1.5 * direction}}, area.center(), colour,
               1.4);
}

void drawButtonFace(const QStyleOption& option, QPainter& painter, const QWidget* widget)
{
    const QColor text = option.palette.windowText().color();
    const bool accented = isAccented(option, widget);
    QColor fill = accented ? accentOf(option) : option.palette.button().color();
    QColor edge = accented ? fill : shadeOf(option, 0.17);
    if (!accented && isIn(option, QStyle::State_On)) {
        fill = mixed(option.palette.window().color(), accentOf(option), 0.35);
        edge = accentOf(option);
    }
    if (isIn(option, QStyle::State_Sunken) || isHovered(option))
        fill = mixed(fill, text, isIn(option, QStyle::State_Sunken) ? 0.16 : 0.07);
    drawRounded(painter, option.rect, fill, showsFocus(option) ? text : edge);
}

void drawField(const QStyleOption& option, QPainter& painter, const QColor& fill)
{
    const bool focused = isIn(option, QStyle::State_HasFocus);
    drawRounded(painter, option.rect, fill,
                focused ? accentOf(option) : shadeOf(option, isHovered(option) ? 0.35 : 0.17));
}

void drawTickBox(const QStyleOption& option, QPainter& painter, bool round)
{
    QRectF box(0, 0, 14, 14);
    box.moveTopLeft(option.rect.topLeft() + QPoint(option.rect.width() - 14, option.rect.height() - 14) / 2);
    const bool on = !isIn(option, QStyle::State_Off) && option.state & (QStyle::State_On | QStyle::State_NoChange);
    const QColor edge = on || isHovered(option) ? accentOf(option) : shadeOf(option, 0.55);
    drawRounded(painter, box, on ? edge : option.palette.base().color(), edge, round ? 7 : 3);
    if (on && round)
        drawRounded(painter, box.adjusted(4, 4, -4, -4), Qt::white, Qt::white, 3);
    else if (isIn(option, QStyle::State_NoChange))
        drawStroke(painter, {{4, 7}, {10, 7}}, box.topLeft(), Qt::white, 1.8);
    else if (on)
        drawStroke(painter, {{3.5, 7.2}, {6, 9.8}, {10.5, 4.4}}, box.topLeft(), Qt::white, 1.8);
}

void drawTab(const QStyleOption& option, QPainter& painter)
{
    const QRect line(option.rect.left() + 6, option.rect.bottom() - 1, option.rect.width() - 12, 2);
    if (isIn(option, QStyle::State_Selected) || isHovered(option))
        painter.fillRect(line, isIn(option, QStyle::State_Selected) ? accentOf(option) : shadeOf(option, 0.3));
}

void drawProgress(const QStyleOptionProgressBar& option, QPainter& painter, bool done)
{
    QRectF area = option.rect;
    if (done && option.maximum > option.minimum)
        area.setWidth(area.width() * (option.progress - option.minimum) / (option.maximum - option.minimum));
    const QColor colour = done ? accentOf(option) : shadeOf(option, 0.14);
    if (area.width() > 1)
        drawRounded(painter, area, colour, colour, 2.5);
}

/// A copy of a control's option, with its text in another colour.
template <class Option>
Option withText(const QStyleOption* option, const QColor& colour)
{
    Option copy = *static_cast<const Option*>(option);
    for (const auto role : {QPalette::ButtonText, QPalette::WindowText})
        copy.palette.setColor(role, colour);
    return copy;
}

} // namespace

FlatStyle::FlatStyle()
    : QProxyStyle("fusion")
{
}

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                              const QWidget* widget) const
{
    switch (element) {
    case PE_PanelButtonTool:
        if (isIn(*option, State_AutoRaise) && !(option->state & (State_On | State_Sunken)) && !isHovered(*option))
            return;
        return drawButtonFace(*option, *painter, widget);
    case PE_PanelButtonCommand:
        return drawButtonFace(*option, *painter, widget);
    case PE_IndicatorCheckBox:
    case PE_IndicatorItemViewItemCheck:
    case PE_IndicatorRadioButton:
        return drawTickBox(*option, *painter, element == PE_IndicatorRadioButton);
    case PE_FrameLineEdit:
    case PE_Frame:
    case PE_FrameGroupBox:
    case PE_FrameTabWidget:
        return drawRounded(*painter, option->rect, Qt::transparent,
                           isIn(*option, State_HasFocus) && element != PE_FrameGroupBox ? accentOf(*option)
                                                                                        : shadeOf(*option, 0.14),
                           element == PE_Frame ? 0 : 3);
    case PE_FrameFocusRect:
        if (isIn(*option, State_KeyboardFocusChange))
            drawRounded(*painter, option->rect, Qt::transparent, shadeOf(*option, 0.8), 3);
        return;
    case PE_IndicatorArrowDown:
        return drawChevron(*painter, option->rect, 1, shadeOf(*option, 0.75));
    case PE_IndicatorDockWidgetResizeHandle:
        return painter->fillRect(option->rect,
                                 isHovered(*option) ? accentOf(*option) : option->palette.shadow().color());
    case PE_IndicatorToolBarSeparator:
        return painter->fillRect(
            QRect(option->rect.center().x(), option->rect.top() + 6, 1, option->rect.height() - 12),
            shadeOf(*option, 0.17));
    case PE_FrameTabBarBase:
    case PE_FrameStatusBarItem:
    case PE_IndicatorButtonDropDown:
        return;
    default:
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                            const QWidget* widget) const
{
    const QColor onAccent = option->palette.highlightedText().color();
    if (element == CE_ToolBar) {
        const QRect area = option->rect;
        painter->fillRect(isIn(*option, State_Horizontal) ? QRect(area.bottomLeft(), area.bottomRight())
                                                          : QRect(area.topRight(), area.bottomRight()),
                          option->palette.shadow());
    } else if (element == CE_MenuBarEmptyArea || element == CE_Splitter) {
        painter->fillRect(option->rect, option->palette.window());
    } else if (element == CE_HeaderSection || element == CE_HeaderEmptyArea) {
        painter->fillRect(option->rect, option->palette.button());
    } else if (element == CE_MenuBarItem) {
        painter->fillRect(option->rect, option->palette.window());
        if (isIn(*option, State_Selected))
            drawRounded(*painter, option->rect, shadeOf(*option, 0.14), Qt::transparent);
        QCommonStyle::drawControl(element, option, painter, widget); // NOLINT(bugprone-parent-virtual-call)
    } else if (element == CE_ProgressBarGroove || element == CE_ProgressBarContents) {
        drawProgress(*static_cast<const QStyleOptionProgressBar*>(option), *painter, element == CE_ProgressBarContents);
    } else if (element == CE_ComboBoxLabel) {
        QStyleOptionComboBox cut = *static_cast<const QStyleOptionComboBox*>(option);
        const int room = subControlRect(CC_ComboBox, &cut, SC_ComboBoxEditField, widget).width();
        cut.currentText = cut.fontMetrics.elidedText(cut.currentText, Qt::ElideRight, room);
        QProxyStyle::drawControl(element, &cut, painter, widget);
    } else if (element == CE_TabBarTabShape) {
        drawTab(*option, *painter);
    } else if (element == CE_TabBarTabLabel && !isIn(*option, State_Selected)) {
        const auto quiet = withText<QStyleOptionTab>(option, option->palette.placeholderText().color());
        QProxyStyle::drawControl(element, &quiet, painter, widget);
    } else if (element == CE_PushButtonLabel && isAccented(*option, widget)) {
        const auto light = withText<QStyleOptionButton>(option, onAccent);
        QProxyStyle::drawControl(element, &light, painter, widget);
    } else if (element == CE_ToolButtonLabel && isAccented(*option, widget)) {
        const auto light = withText<QStyleOptionToolButton>(option, onAccent);
        QProxyStyle::drawControl(element, &light, painter, widget);
    } else {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                                   const QWidget* widget) const
{
    const auto area = [&](SubControl part) { return subControlRect(control, option, part, widget); };
    const auto isActive = [&](SubControl part) { return isHovered(*option) && option->activeSubControls & part; };
    switch (control) {
    case CC_ComboBox:
        drawField(*option, *painter,
                  option->palette.color(static_cast<const QStyleOptionComboBox*>(option)->editable ? QPalette::Base
                                                                                                   : QPalette::Button));
        return drawChevron(*painter, area(SC_ComboBoxArrow), 1, shadeOf(*option, 0.75));
    case CC_SpinBox:
        drawField(*option, *painter, option->palette.base().color());
        if (static_cast<const QStyleOptionSpinBox*>(option)->buttonSymbols == QAbstractSpinBox::NoButtons)
            return;
        for (const auto& [part, direction] : {std::pair(SC_SpinBoxUp, -1), {SC_SpinBoxDown, 1}})
            drawChevron(*painter, area(part).translated(0, -direction), direction,
                        shadeOf(*option, isActive(part) ? 1 : 0.6));
        return;
    case CC_ScrollBar:
        painter->fillRect(option->rect, option->palette.window());
        return drawRounded(*painter, area(SC_ScrollBarSlider).adjusted(2, 2, -2, -2),
                           shadeOf(*option, isActive(SC_ScrollBarSlider) ? 0.55 : 0.32), Qt::transparent, 3);
    case CC_Slider:
        if (isIn(*option, State_Horizontal))
            return drawSlider(*option, *painter, widget);
        [[fallthrough]];
    default:
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

void FlatStyle::drawSlider(const QStyleOptionComplex& option, QPainter& painter, const QWidget* widget) const
{
    const QPoint middle = subControlRect(CC_Slider, &option, SC_SliderHandle, widget).center() + QPoint(1, 1);
    QRect groove(option.rect.left() + 1, middle.y() - 2, option.rect.width() - 2, 4);
    drawRounded(painter, groove, shadeOf(option, 0.2), shadeOf(option, 0.2), 2);
    groove.setRight(middle.x());
    drawRounded(painter, groove, accentOf(option), accentOf(option), 2);
    drawRounded(painter, QRect(middle - QPoint(6, 6), QSize(12, 12)), showsFocus(option) ? accentOf(option) : Qt::white,
                showsFocus(option) ? shadeOf(option, 1) : accentOf(option), 6);
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const
{
    switch (metric) {
    case PM_ButtonIconSize:
        return kIconSize.width();
    case PM_ScrollBarExtent:
        return 10;
    case PM_DockWidgetSeparatorExtent:
        return 1; // Qt makes one of this width easier to grab.
    case PM_TabBarTabHSpace:
        return 16;
    case PM_TabBarTabVSpace:
        return 8;
    case PM_TabBarTabShiftVertical:
    case PM_TabBarBaseOverlap:
        return 0;
    default:
        return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* answer) const
{
    if (hint == SH_EtchDisabledText || hint == SH_DialogButtonBox_ButtonsHaveIcons)
        return 0;
    return QProxyStyle::styleHint(hint, option, widget, answer);
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                                  const QWidget* widget) const
{
    const QSize usual = QProxyStyle::sizeFromContents(type, option, size, widget);
    return type == CT_ItemViewItem ? usual.expandedTo({0, option->fontMetrics.height() + 5}) : usual;
}

QIcon FlatStyle::standardIcon(StandardPixmap standard, const QStyleOption* option, const QWidget* widget) const
{
    // Every bar and dock asks for these as it is built, and Fusion would read its pictures each time.
    switch (standard) {
    case SP_ToolBarHorizontalExtensionButton:
    case SP_ToolBarVerticalExtensionButton:
        return icon("more");
    case SP_TitleBarCloseButton:
    case SP_DockWidgetCloseButton:
        return icon("close");
    case SP_TitleBarNormalButton:
        return icon("duplicate");
    default:
        return QProxyStyle::standardIcon(standard, option, widget);
    }
}

/// A thumbnail keeps its colours when its row is chosen.
QPixmap FlatStyle::generatedIconPixmap(QIcon::Mode mode, const QPixmap& pixmap, const QStyleOption* option) const
{
    return mode == QIcon::Selected ? pixmap : QProxyStyle::generatedIconPixmap(mode, pixmap, option);
}

/// A scroll bar has no arrows, so its groove takes the whole length.
QRect FlatStyle::subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                                const QWidget* widget) const
{
    if (control != CC_ScrollBar)
        return QProxyStyle::subControlRect(control, option, part, widget);
    if (part == SC_ScrollBarAddLine || part == SC_ScrollBarSubLine)
        return {};
    const int arrow = pixelMetric(PM_ScrollBarExtent, option, widget);
    const QPoint along = isIn(*option, State_Horizontal) ? QPoint(arrow, 0) : QPoint(0, arrow);
    QStyleOptionSlider longer = *static_cast<const QStyleOptionSlider*>(option);
    longer.rect.adjust(0, 0, 2 * along.x(), 2 * along.y());
    return QProxyStyle::subControlRect(control, &longer, part, widget).translated(-along);
}

} // namespace filma
