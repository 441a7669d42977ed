#include "app/panels/InkPanel.h"

#include "app/widgets/Controls.h"
#include "app/widgets/Icons.h"
#include "core/base/Numbers.h"
#include "core/edit/InkSets.h"

#include <QInputDialog>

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
    , sets_(narrowChoice("inkSets", Tr::tr("The set of inks that this scene is shown in")))
    , pens_(new Swatches("pens", Tr::tr("Pens"), 28))
    , description_(new QLabel)
    , colours_(new Swatches("colours", Tr::tr("Colours for the current pen"), 20))
    , cellPalette_(new CellPalette(document))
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
    column->addLayout(setsRow());
    column->addWidget(pens_);
    column->addWidget(description_);
    column->addWidget(colours_);
    column->addWidget(cellPalette_);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    connect(&document, &Document::toolsChanged, this, &InkPanel::refresh);
    refresh();
}

QLayout* InkPanel::setsRow()
{
    connect(sets_, &QComboBox::activated, this,
            [this](int index) { document().apply(Tr::tr("Choose set of inks"), chooseInkSet, index); });
    const auto button = [this](const char* name, const QString& title, const char* picture, const auto& run) {
        auto* made = named(new QToolButton, name, title);
        made->setIcon(icon(picture));
        made->setAutoRaise(true);
        made->setFocusPolicy(Qt::TabFocus);
        connect(made, &QToolButton::clicked, this, [=] { run(title); });
        return made;
    };
    auto* add = button("addInkSet", Tr::tr("Duplicate set of inks"), "add",
                       [this](const QString& title) { document().apply(title, duplicateInkSet); });
    auto* rename = button("renameInkSet", Tr::tr("Rename set of inks"), "tag", [this](const QString& title) {
        const QString name =
            QInputDialog::getText(this, title, Tr::tr("Name"), QLineEdit::Normal, sets_->currentText());
        document().apply(title, renameInkSet, name);
    });
    remove_ = button("deleteInkSet", Tr::tr("Delete set of inks"), "delete",
                     [this](const QString& title) { document().apply(title, removeInkSet); });
    QHBoxLayout* row = rowOf({sets_, add, rename, remove_}, 0);
    row->setStretch(0, 1);
    return row;
}

void InkPanel::refresh()
{
    QStringList names;
    for (const InkSet& set : document().project().inkSets)
        names.append(set.name);
    if (std::exchange(setNames_, names) != names) {
        sets_->clear();
        sets_->addItems(names);
    }
    sets_->setCurrentIndex(document().work().inkSet());
    remove_->setEnabled(sets_->count() > 1);

    const Machine& machine = document().machine();
    const Inks& inks = document().inks();
    const Colouring colouring = document().colouring();
    const ToolSettings& tools = document().tools();
    if (const std::tuple wanted(machine.id, inks, colouring, tools); std::exchange(shown_, wanted) == wanted)
        return;

    QList<Swatches::Swatch> pens{{0, {}, Tr::tr("Empty: nothing is drawn")}};
    for (int pen = 0; pen < machine.pens; ++pen) {
        const int laid = tools.colourOf(Pen(pen));
        const QString role = pen == 0 ? Tr::tr("Paper") : Tr::tr("Ink");
        if (!machine.hasAttributes())
            pens.append({colouring.pen(Pen(pen)), QString::number(pen),
                         Tr::tr("Pen %1: %2").arg(pen).arg(describeColour(machine, inks[pen]))});
        else if (laid >= 0)
            pens.append({colouring.colour(laid), role, Tr::tr("%1: %2").arg(role, describeColour(machine, laid))});
        else
            pens.append({colouring.pen(Pen(pen)), role, Tr::tr("%1, with no colour").arg(role)});
    }
    const int left = Pen(tools.leftPen + 1);
    pens_->setSwatches(pens, std::min<int>(6, pens.size()), left, Pen(tools.rightPen + 1));
    description_->setText(pens[left].description
                          + (machine.hasAttributes() ? '\n' + Tr::tr("Click: ink. Right-click: paper.") : QString()));

    QList<Swatches::Swatch> colours;
    for (int colour = 0; colour < colourCount(machine); ++colour)
        colours.append({colouring.colour(colour), QString::number(machine.hasAttributes() ? colour & 7 : colour),
                        describeColour(machine, colour)});
    colours_->setSwatches(colours, machine.platform().palette.columns, inks.value(tools.leftPen, -1));
    colours_->setVisible(!machine.hasAttributes());
    cellPalette_->showColours(colours);
    cellPalette_->setVisible(machine.hasAttributes());
}

} // namespace filma
