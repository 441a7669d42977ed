#include "app/panels/CellPalette.h"

#include "app/widgets/Controls.h"
#include "core/edit/InkSets.h"

namespace filma {

CellPalette::CellPalette(Document& document, QWidget* parent)
    : QWidget(parent)
    , document_(document)
    , colours_(new Swatches("cellColours", Tr::tr("The left button chooses the ink, and the right one the paper"), 22))
    , flash_(named(new QCheckBox(Tr::tr("Flash")), "cellFlash", Tr::tr("Painted cells flash")))
    , noColour_(named(new QPushButton(Tr::tr("No colour")), "noColour",
                      Tr::tr("Draw without changing any cell's colours. A sprite that has none takes the scenery's")))
    , makeDefault_(named(new QPushButton(Tr::tr("Make default")), "makeDefault",
                         Tr::tr("Give these colours to every sprite and all scenery with none of its own")))
{
    connect(colours_, &Swatches::picked, this,
            [&](int colour, bool secondary) { document.setTools(document.tools().withColour(secondary, colour)); });
    connect(flash_, &QCheckBox::clicked, this,
            [&] { document.set(&ToolSettings::attribute, Byte(document.tools().attribute ^ Attribute::kFlash)); });
    connect(noColour_, &QPushButton::clicked, this, [&] { document.set(&ToolSettings::coloured, {}); });
    connect(makeDefault_, &QPushButton::clicked, this, &CellPalette::makeDefault);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(4);
    grid->addWidget(colours_, 0, 0, 1, 2);
    grid->addWidget(flash_, 1, 0);
    grid->addWidget(noColour_, 1, 1);
    grid->addWidget(makeDefault_, 2, 0, 1, 2);
    for (QWidget* control : QList<QWidget*>{flash_, noColour_, makeDefault_})
        control->setFocusPolicy(Qt::TabFocus);
}

void CellPalette::showColours(const QList<Swatches::Swatch>& colours)
{
    const ToolSettings& tools = document_.tools();
    colours_->setSwatches(colours, document_.machine().platform().palette.columns, tools.colourOf(1),
                          tools.colourOf(0));
    flash_->setChecked(tools.attribute & Attribute::kFlash);
    for (QWidget* control : QList<QWidget*>{flash_, noColour_, makeDefault_})
        control->setEnabled(tools.hasColour());
}

void CellPalette::makeDefault()
{
    document_.apply(Tr::tr("Change the default colours"), [&](Work work) {
        for (const Pen pen : {0, 1})
            if (const int colour = document_.tools().colourOf(pen); colour >= 0)
                work = setInk(std::move(work), pen, colour);
        return work;
    });
    document_.set(&ToolSettings::coloured, {});
}

} // namespace filma
