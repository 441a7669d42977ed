#include "app/canvas/ToolOptions.h"

#include "app/canvas/MarkerOptions.h"
#include "app/canvas/RampStrip.h"
#include "app/canvas/TextOptions.h"
#include "app/widgets/Controls.h"
#include "app/widgets/Icons.h"
#include "core/edit/Dither.h"
#include "core/edit/MapGesture.h"

#include <QCheckBox>
#include <QLabel>
#include <QMenu>
#include <QPointer>

namespace filma {

ToolOptions::ToolOptions(Document& document, const Actions& actions, bool onMap)
    : document_(document)
    , onMap_(onMap)
{
    using Effect = ToolInfo::Effect;
    auto* title = new QLabel;
    QHBoxLayout* row = rowOf({title}, 6);
    row->setContentsMargins(6, 2, 4, 2);
    setLayout(row);
    updates_.append([=, this](const ToolSettings& tools) {
        title->setText(placesTiles() ? tileToolTitle(tools.tool) : infoOf(tools.tool).title);
        // The markers' settings need the room, and actors have a switch that says it all.
        title->setVisible(tools.tool != (onMap_ ? Tool::Move : Tool::Markers));
    });

    addBrush(actions);
    addControl(actions.button("tool.pixelPerfect"), [](const ToolInfo& tool) { return tool.tool == Tool::Pencil; });
    addContiguous();
    addDither(actions);
    for (QWidget* control : QList<QWidget*>{new QLabel(Tr::tr("Ramp")), new RampStrip(document)})
        addControl(control, [](const ToolInfo& tool) { return tool.effect == Effect::Shade; });

    auto* touch = named(new QComboBox, "touch", Tr::tr("What the left button paints; the right one removes touch-ups"));
    touch->addItems({Tr::tr("Solid"), Tr::tr("See-through"), Tr::tr("OR onto the scenery")});
    connect(touch, &QComboBox::activated, this,
            [this](int index) { document_.set(&ToolSettings::touch, Touch(index + 1)); });
    updates_.append([=](const ToolSettings& tools) { touch->setCurrentIndex(int(tools.touch) - 1); });
    addControl(touch, [](const ToolInfo& tool) { return tool.effect == Effect::Touch; });
    addLater(Tool::Markers, [&] { return new MarkerOptions(document, actions); });
    addLater(Tool::Text, [&] { return new TextOptions(document); });

    if (onMap) {
        addTileButtons(actions);
    } else {
        for (const char* id : {"edit.flipHorizontally", "edit.flipVertically", "edit.rotateLeft", "edit.rotateRight",
                               "edit.scale", "edit.outline", "tool.makeBrush"})
            addControl(actions.button(id), &ToolInfo::selectsOrMoves);
        row->addStretch();
        for (const char* id : {"tool.mirrorX", "tool.mirrorY", "view.tiled", "view.isometricGuides"})
            addControl(actions.button(id),
                       [](const ToolInfo& tool) { return tool.tool != Tool::Markers && tool.tool != Tool::Text; });
    }

    // A constant size keeps the canvas still when the tool changes.
    setFixedHeight(findChild<QSpinBox*>("brushSize")->sizeHint().height() + 8);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(&document, &Document::toolsChanged, this, &ToolOptions::refresh);
    refresh();
}

void ToolOptions::addControl(QWidget* control, const std::function<bool(const ToolInfo&)>& applies, bool forTiles)
{
    layout()->addWidget(control);
    updates_.append([=, this](const ToolSettings& tools) {
        control->setVisible(applies(infoOf(tools.tool)) && forTiles == placesTiles());
    });
}

void ToolOptions::addTileButtons(const Actions& actions)
{
    for (const char* id : {"edit.flipHorizontally", "edit.flipVertically", "edit.rotateLeft", "edit.rotateRight"})
        addControl(
            actions.button(id),
            [](const ToolInfo& tool) { return tool.laysPaint() || tool.tool == Tool::SelectRectangle; }, true);
    addControl(
        actions.button("tool.makeBrush"), [](const ToolInfo& tool) { return tool.tool == Tool::SelectRectangle; },
        true);
    static_cast<QBoxLayout*>(layout())->addStretch();
}

void ToolOptions::addLater(Tool tool, const std::function<QWidget*()>& make)
{
    auto* row = static_cast<QBoxLayout*>(layout());
    updates_.append([=, place = row->count(), made = QPointer<QWidget>()](const ToolSettings& tools) mutable {
        if (!made && tools.tool == tool)
            row->insertWidget(place, made = make());
        if (made)
            made->setVisible(tools.tool == tool);
    });
}

void ToolOptions::addContiguous()
{
    auto* tick = named(new QCheckBox(Tr::tr("Contiguous")), "contiguous", Tr::tr("Contiguous"));
    tick->setToolTip(Tr::tr("Stop at other pens, rather than take every pixel of this one"));
    tick->setFocusPolicy(Qt::TabFocus);
    connect(tick, &QCheckBox::clicked, this, [this](bool on) { document_.set(&ToolSettings::contiguous, on); });
    layout()->addWidget(tick);
    updates_.append([=](const ToolSettings& tools) {
        tick->setChecked(tools.contiguous);
        tick->setVisible(infoOf(tools.tool).marks == ToolInfo::Marks::Flood);
    });
}

void ToolOptions::addBrush(const Actions& actions)
{
    QSpinBox* size = spinBox("brushSize", Tr::tr("Brush size"), 1, ToolSettings::kLargestBrush, 1);
    size->setSuffix(" px");
    connect(size, &QSpinBox::valueChanged, this, [this](int value) { document_.set(&ToolSettings::brushSize, value); });
    QToolButton* plain = actions.button("tool.plainBrush");
    plain->defaultAction()->setIconText(Tr::tr("Plain brush"));
    plain->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    layout()->addWidget(size);
    layout()->addWidget(plain);
    updates_.append([=, this](const ToolSettings& tools) {
        const bool usesBrush = infoOf(tools.tool).usesBrush() && !placesTiles();
        showValue(size, tools.brushSize);
        size->setVisible(usesBrush && tools.stamp.isNull());
        plain->setVisible(usesBrush && !tools.stamp.isNull());
    });
}

void ToolOptions::addDither(const Actions& actions)
{
    QToolButton* button = actions.button("tool.dither");
    button->setPopupMode(QToolButton::MenuButtonPopup);
    button->setMenu(new QMenu(button));
    for (const DitherPattern& pattern : ditherPatterns())
        button->menu()->addAction(actions[QString("tool.") + pattern.key]);
    updates_.append([button, shown = -1](const ToolSettings& tools) mutable {
        if (std::exchange(shown, tools.pattern) != tools.pattern)
            button->defaultAction()->setIcon(icon(ditherPatterns()[tools.pattern].key));
    });
    addControl(button, &ToolInfo::dithers);
}

void ToolOptions::refresh()
{
    ToolSettings tools = document_.tools();
    if (onMap_)
        tools.tool = tools.mapTool;
    for (const auto& update : std::as_const(updates_))
        update(tools);
}

} // namespace filma
