#include "app/panels/InkPanel.h"

#include "app/widgets/Controls.h"
#include "core/base/Numbers.h"
#include "core/edit/Colours.h"
#include "core/render/Colouring.h"

namespace filma {
namespace {

QString describeColour(const Machine& machine, int colour)
{
    if (machine.hasAttributes())
        return colourName(machine, colour);
    constexpr int kSetColour = 0x40; // As sent to the Gate Array.
    return colourName(machine, colour) + '\n'
           + Tr::tr("Firmware %1, hardware %2 (&%3)")
                 .arg(colour)
                 .arg(hardwareColour(colour))
                 .arg(hexDigits(kSetColour + hardwareColour(colour), 2));
}

} // namespace

InkPanel::InkPanel(Document& document, QWidget* parent)
    : DocumentPanel(document, parent)
    , pens_(new Swatches("pens", Tr::tr("Pens"), 28))
    , description_(new QLabel)
    , colours_(new Swatches("colours", Tr::tr("Colours for the current pen"), 20))
{
    // The empty pen comes first, and kEmpty is one less than 0.
    connect(pens_, &Swatches::picked, this, [&](int index, bool secondary) {
        document.set(secondary ? &ToolSettings::rightPen : &ToolSettings::leftPen, Pen(index - 1));
    });
    connect(colours_, &Swatches::picked, this, [&](int colour, bool secondary) {
        if (const Pen pen = secondary ? document.tools().rightPen : document.tools().leftPen; pen != kEmpty)
            document.apply(Tr::tr("Change ink"), setInk, pen, colour);
        else
            emit document.refused(Tr::tr("Choose a pen first, and then its colour."));
    });

    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.85);
    description_->setFont(small);
    description_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    description_->setFixedHeight(2 * description_->fontMetrics().lineSpacing() + 2);
    QVBoxLayout* column = panelLayout(this);
    column->addWidget(pens_);
    column->addWidget(description_);
    column->addWidget(colours_);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    connect(&document, &Document::toolsChanged, this, &InkPanel::refresh);
    refresh();
}

void InkPanel::refresh()
{
    const Machine& machine = document().machine();
    const Inks& inks = document().project().inks();
    const Colouring colouring(document().project(), document().view().greenMonitor);
    const ToolSettings& tools = document().tools();

    QList<Swatches::Swatch> pens{{0, {}, Tr::tr("Empty: nothing is drawn")}};
    for (int pen = 0; pen < machine.pens; ++pen) {
        const QString role = pen == 0 ? Tr::tr("Paper") : Tr::tr("Ink");
        pens.append({colouring.pen(Pen(pen)), machine.hasAttributes() ? role : QString::number(pen),
                     Tr::tr("Pen %1: %2").arg(pen).arg(describeColour(machine, inks[pen]))});
    }
    const int left = Pen(tools.leftPen + 1);
    pens_->setSwatches(pens, std::min<int>(6, pens.size()), left, Pen(tools.rightPen + 1));
    description_->setText(pens[left].description);

    QList<Swatches::Swatch> colours;
    for (int colour = 0; colour < colourCount(machine); ++colour)
        colours.append({colouring.colour(colour), QString::number(machine.hasAttributes() ? colour & 7 : colour),
                        describeColour(machine, colour)});
    colours_->setSwatches(colours, machine.platform().palette.columns, inks.value(tools.leftPen, -1));
}

} // namespace filma
