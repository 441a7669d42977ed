#include "app/canvas/ToolOptions.h"

#include "app/canvas/MarkerOptions.h"
#include "app/widgets/Controls.h"
#include "app/widgets/Icons.h"

#include <QCheckBox>
#include <QLabel>

namespace filma {

ToolOptions::ToolOptions(Document& document, const Actions& actions, QWidget* parent)
    : QWidget(parent)
    , document_(document)
{
    using Effect = ToolInfo::Effect;
    auto* title = new QLabel;
    QHBoxLayout* row = rowOf({title}, 6);
    row->setContentsMargins(6, 2, 4, 2);
    setLayout(row);
    updates_.append([=](const ToolSettings& tools) {
        title->setText(infoOf(tools.tool).title);
        title->setVisible(tools.tool != Tool::CellColours
                          && tools.tool != Tool::Markers); // Their settings need the room.
    });

    QSpinBox* size = spinBox("brushSize", Tr::tr("Brush size"), 1, ToolSettings::kLargestBrush, 1);
    size->setSuffix(" px");
    connect(size, &QSpinBox::valueChanged, this, [this](int value) { document_.set(&ToolSettings::brushSize, value); });
    updates_.append([=](const ToolSettings& tools) { showValue(size, tools.brushSize); });
    addControl(size, &ToolInfo::usesBrush);

    addTick("pixelPerfect", Tr::tr("Pixel-perfect"), Tr::tr("Leave out the doubled corners of a thin stroke"),
            &ToolSettings::pixelPerfect, [](const ToolInfo& tool) { return tool.tool == Tool::Pencil; });
    addTick("contiguous", Tr::tr("Contiguous"), Tr::tr("Stop at other pens, rather than take every pixel of this one"),
            &ToolSettings::contiguous, [](const ToolInfo& tool) { return tool.marks == ToolInfo::Marks::Flood; });
    addTick("dither", Tr::tr("Dither"), Tr::tr("Paint a chequer of the left and right pens"), &ToolSettings::dither,
            [](const ToolInfo& tool) { return tool.effect == Effect::Paint || tool.effect == Effect::Replace; });

    auto* touch = named(new QComboBox, "touch", Tr::tr("What the left button paints; the right one removes touch-ups"));
    touch->addItems({Tr::tr("Solid"), Tr::tr("See-through"), Tr::tr("OR onto the scenery")});
    connect(touch, &QComboBox::activated, this,
            [this](int index) { document_.set(&ToolSettings::touch, Touch(index + 1)); });
    updates_.append([=](const ToolSettings& tools) { touch->setCurrentIndex(int(tools.touch) - 1); });
    addControl(touch, [](const ToolInfo& tool) { return tool.effect == Effect::Touch; });
    addCellColours();
    addControl(new MarkerOptions(document, actions), [](const ToolInfo& tool) { return tool.tool == Tool::Markers; });

    for (const char* id : {"edit.flipHorizontally", "edit.flipVertically", "edit.rotateLeft", "edit.rotateRight"})
        addControl(actions.button(id),
                   [](const ToolInfo& tool) { return tool.effect == Effect::Select || tool.effect == Effect::Move; });
    row->addStretch();
    for (const char* id : {"tool.mirrorX", "tool.mirrorY"})
        addControl(actions.button(id), [](const ToolInfo& tool) { return tool.tool != Tool::Markers; });

    // A constant size keeps the canvas still when the tool changes.
    setFixedHeight(size->sizeHint().height() + 8);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(&document, &Document::toolsChanged, this, &ToolOptions::refresh);
    refresh();
}

void ToolOptions::addControl(QWidget* control, const std::function<bool(const ToolInfo&)>& applies)
{
    layout()->addWidget(control);
    updates_.append([=](const ToolSettings& tools) { control->setVisible(applies(infoOf(tools.tool))); });
}

void ToolOptions::addTick(const char* name, const QString& title, const QString& help, bool ToolSettings::*setting,
                          const std::function<bool(const ToolInfo&)>& applies)
{
    auto* tick = named(new QCheckBox(title), name, title);
    tick->setToolTip(help);
    tick->setFocusPolicy(Qt::TabFocus);
    connect(tick, &QCheckBox::clicked, this, [=, this](bool on) { document_.set(setting, on); });
    updates_.append([=](const ToolSettings& tools) { tick->setChecked(tools.*setting); });
    addControl(tick, applies);
}

void ToolOptions::addCellColours()
{
    const auto colours = [](const ToolInfo& tool) { return tool.tool == Tool::CellColours; };
    const auto setBits = [this](Byte field, int bits) {
        document_.set(&ToolSettings::attribute, Byte((document_.tools().attribute & ~field) | bits));
    };
    const auto addChoice = [&](const char* name, const QString& title, int shift) {
        auto* choice = named(new QComboBox, name, title);
        const Machine& spectrum = Attribute::machine();
        for (int colour = 0; colour < 8; ++colour) {
            choice->addItem(swatchIcon(rgbOf(spectrum, colour)), {});
            choice->setItemData(colour, colourName(spectrum, colour), Qt::ToolTipRole);
            choice->setItemData(colour, colourName(spectrum, colour), Qt::AccessibleTextRole);
        }
        choice->setFixedWidth(46);
        connect(choice, &QComboBox::activated, this, [=](int colour) { setBits(7 << shift, colour << shift); });
        updates_.append([=](const ToolSettings& tools) { choice->setCurrentIndex(tools.attribute >> shift & 7); });
        addControl(new QLabel(title), colours);
        addControl(choice, colours);
    };
    const auto addFlag = [&](const char* name, const QString& title, Byte bit) {
        auto* tick = named(new QCheckBox(title), name, title);
        connect(tick, &QCheckBox::clicked, this, [=](bool on) { setBits(bit, on ? bit : 0); });
        updates_.append([=](const ToolSettings& tools) { tick->setChecked(tools.attribute & bit); });
        addControl(tick, colours);
    };
    addChoice("cellInk", Tr::tr("Ink"), 0);
    addChoice("cellPaper", Tr::tr("Paper"), 3);
    addFlag("cellBright", Tr::tr("Bright"), Attribute::kBright);
    addFlag("cellFlash", Tr::tr("Flash"), Attribute::kFlash);
}

void ToolOptions::refresh()
{
    for (const auto& update : std::as_const(updates_))
        update(document_.tools());
}

} // namespace filma
