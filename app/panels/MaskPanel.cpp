#include "app/panels/MaskPanel.h"

#include "app/widgets/Controls.h"
#include "core/base/Limits.h"
#include "core/edit/Sprites.h"
#include "core/render/Backdrop.h"
#include "core/render/Colouring.h"

#include <QLabel>
#include <QPushButton>

namespace filma {

MaskPanel::MaskPanel(Document& document, const Actions& actions, QWidget* parent)
    : DocumentPanel(document, parent)
    , mask_(named(new PixelView, "maskView", Tr::tr("The mask: the scenery shows where it is inked")))
    , result_(named(new PixelView, "resultView", Tr::tr("The sprite over a pattern")))
    , gap_(spinBox("gap", Tr::tr("Solid pixels left around the figure"), 0, limits::kGap, 0))
    , shape_(named(new QComboBox, "gapShape", Tr::tr("The shape of the rim at corners")))
    , clearHoles_(named(new QCheckBox(Tr::tr("See-through holes")), "clearHoles",
                        Tr::tr("Show the scenery through enclosed holes, as in a doughnut")))
    , offer_(new QWidget)
{
    shape_->addItems({Tr::tr("Square"), Tr::tr("Round")});
    gap_->setPrefix(Tr::tr("Gap") + ' ');
    connect(gap_, &QSpinBox::valueChanged, this, &MaskPanel::commitRule);
    connect(shape_, &QComboBox::activated, this, &MaskPanel::commitRule);
    connect(clearHoles_, &QCheckBox::clicked, this, &MaskPanel::commitRule);

    auto* warning = new QLabel(Tr::tr("The figure touches the edge, and loses its rim there."));
    warning->setWordWrap(true);
    auto* grow = named(new QPushButton(Tr::tr("Grow the sprite")), "grow", Tr::tr("Grow the sprite"));
    connect(grow, &QPushButton::clicked, actions["mask.grow"], &QAction::trigger);
    QVBoxLayout* offerColumn = panelLayout(offer_);
    offerColumn->addWidget(warning);
    offerColumn->addWidget(grow);
    QPalette amber;
    amber.setColor(QPalette::Window, {255, 170, 0, 70});
    offer_->setPalette(amber);
    offer_->setAutoFillBackground(true);
    offer_->hide();

    // The offer looks at every phase, so it waits for a pause in the drawing.
    offerDelay_.setSingleShot(true);
    offerDelay_.setInterval(100);
    connect(&offerDelay_, &QTimer::timeout, this, [&] { offer_->setVisible(losesRim(document.sprite())); });

    QVBoxLayout* column = panelLayout(this);
    column->addWidget(mask_, 1);
    column->addWidget(new QLabel(Tr::tr("Result")));
    column->addWidget(result_, 1);
    column->addWidget(offer_);
    column->addLayout(rowOf({gap_, shape_}, 4));
    column->addWidget(clearHoles_);
    column->addLayout(rowOf({actions.button("view.maskOverlay"), actions.button("tool.mask-brush"),
                             actions.button("mask.clearTouchUps"), nullptr}));
}

void MaskPanel::commitRule()
{
    const MaskRule rule{gap_->value(), GapShape(shape_->currentIndex()),
                        clearHoles_->isChecked() ? Holes::Clear : Holes::Solid};
    document().apply(Tr::tr("Change the mask"), setMaskRule, rule);
}

void MaskPanel::showDraft()
{
    const Sprite& sprite = document().sprite();
    const Machine& machine = document().machine();
    const Colouring colouring(document().project(), document().view().greenMonitor);
    const Cutout cutout = cutOut(sprite, document().pose());
    const Picture pattern = patternTile(machine, document().project().scenes.first().scenery.pattern);
    mask_->setImage(colouring.maskImage(cutout.mask), machine.pixelShape);
    result_->setImage(colouring.resultImage(cutout, pattern.repeated(sprite.size)), machine.pixelShape);
}

void MaskPanel::refresh()
{
    showDraft();
    const MaskRule rule = document().sprite().maskRule;
    showValue(gap_, rule.gap);
    shape_->setCurrentIndex(int(rule.shape));
    clearHoles_->setChecked(rule.holes == Holes::Clear);
    offerDelay_.start();
}

} // namespace filma
