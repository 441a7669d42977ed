#include "app/panels/MaskPanel.h"

#include "app/widgets/Controls.h"
#include "core/base/Limits.h"
#include "core/edit/Sprites.h"
#include "core/render/Colouring.h"

#include <QLabel>
#include <QPushButton>

namespace filma {

MaskPanel::MaskPanel(Document& document, const Actions& actions, QWidget* parent)
    : DocumentPanel(document, parent)
    , mask_(named(new PixelView, "maskView", Tr::tr("The mask: the scenery shows where it is inked")))
    , result_(named(new PixelView, "resultView", Tr::tr("The result: the sprite over your scenery")))
    , gap_(spinBox("gap", Tr::tr("The rim: solid pixels left round the figure"), 0, limits::kGap, 0))
    , shape_(narrowChoice("gapShape", Tr::tr("The shape of the rim at corners"), 6))
    , clearHoles_(named(new QCheckBox(Tr::tr("See-through holes")), "clearHoles",
                        Tr::tr("Show the scenery through enclosed holes, as in a doughnut")))
    , offer_(new QWidget)
{
    shape_->addItems({Tr::tr("Square"), Tr::tr("Round")});
    gap_->setPrefix(Tr::tr("Rim") + ' ');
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
    for (PixelView* view : {mask_, result_})
        view->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    mask_->setMinimumHeight(48);
    column->addLayout(rowOf({mask_, result_}, 6), 1);
    column->addWidget(offer_);
    column->addLayout(rowOf({gap_, shape_, nullptr, actions.button("view.maskOverlay"),
                             actions.button("tool.mask-brush"), actions.button("mask.clearTouchUps")},
                            3));
    column->addWidget(clearHoles_);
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
    const Colouring colouring = document().colouring();
    const std::tuple wanted(sprite, document().cursor().phase, document().cursor().facing, colouring);
    if (std::exchange(shown_, wanted) == wanted)
        return;
    Cutout cutout = document().cutoutOf(document().work());
    mask_->setImage(colouring.maskImage(cutout.mask), machine.pixelShape);

    // The sprite stands in the middle of the screen, on whole cells.
    const QSize spare = (machine.screen - sprite.size) / 16;
    const QPoint cell(std::max(0, spare.width()), std::max(0, spare.height()));
    if (cutout.attributes.isNull() && !sceneryAttributes_.isNull())
        cutout.attributes =
            sceneryAttributes_.cropped({cell, cellsFor(sprite.size)}, sceneryAttributes_.cells().front());
    result_->setImage(colouring.resultImage(cutout, sceneryPens_.cropped({cell * 8, sprite.size}, 0)),
                      machine.pixelShape);
}

void MaskPanel::followScenery()
{
    const Backdrop backdrop = Backdrop::of(document().project(), document().work().scene());
    if (backdrop_ && *backdrop_ == backdrop)
        return;
    backdrop_ = backdrop;
    shown_.reset();
    const Screen screen = backdrop.screen();
    sceneryPens_ = screen.pens();
    sceneryAttributes_ = screen.attributes();
}

void MaskPanel::refresh()
{
    followScenery();
    showDraft();
    const MaskRule rule = document().sprite().maskRule;
    showValue(gap_, rule.gap);
    shape_->setCurrentIndex(int(rule.shape));
    clearHoles_->setChecked(rule.holes == Holes::Clear);
    offerDelay_.start();
}

} // namespace filma
