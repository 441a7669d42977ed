#include "app/preview/PreviewPanel.h"

#include "app/preview/CostMeter.h"
#include "app/preview/PaceControls.h"
#include "app/preview/ScreenView.h"
#include "app/widgets/Controls.h"
#include "app/widgets/Icons.h"
#include "core/base/Tr.h"
#include "core/edit/Scenes.h"
#include "core/pipeline/simulation/Beam.h"
#include "core/pipeline/simulation/Inspection.h"
#include "core/render/Backdrop.h"

#include <QButtonGroup>
#include <QStandardItemModel>
#include <QToolButton>

namespace filma {
namespace {

template <class Control>
Control* previewControl(const char* name, const QString& title, const QString& tip)
{
    auto* control = named(new Control, name, title);
    control->setToolTip(tip);
    return control;
}

} // namespace

PreviewPanel::PreviewPanel(Document& document, QWidget* parent)
    : QWidget(parent)
    , document_(document)
    , player_(document)
{
    setObjectName("previewPanel");
    createControls();
    layOut();
    connectControls();
    followActors();
    applySettings();
}

void PreviewPanel::createControls()
{
    subject_ = previewControl<QComboBox>("previewSubject", Tr::tr("Subject"),
                                         Tr::tr("Show the current sprite alone, or the scene's actors"));
    subject_->addItems({Tr::tr("Sprite"), Tr::tr("Scene")});

    scenery_ = previewControl<QComboBox>("previewScenery", Tr::tr("Scenery"), Tr::tr("The pattern behind the sprites"));
    scenery_->setPlaceholderText(Tr::tr("Own scenery"));
    for (const Pattern pattern : patterns())
        scenery_->addItem(patternTitle(pattern));

    zoom_ = previewControl<QComboBox>("previewZoom", Tr::tr("Zoom"), Tr::tr("Zoom the preview (mouse wheel)"));
    zoom_->addItem(Tr::tr("Fit"), ScreenView::kFit);
    for (const int zoom : {1, 2, 3, 4, 6, 8})
        zoom_->addItem(QString("%1×").arg(zoom), zoom);

    view_ = new ScreenView;
    stepRow_ = new QWidget;
    steps_ = new QButtonGroup(this);
    QList<QWidget*> stepButtons;
    for (int step = 0; step < kDrawingSteps; ++step) {
        auto* button = previewControl<QToolButton>("previewStage", stepTitle(DrawingStep(step)),
                                                   stepExplanation(DrawingStep(step)));
        button->setText(stepTitle(DrawingStep(step)));
        button->setCheckable(true);
        button->setChecked(step == 0);
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        steps_->addButton(button, step);
        stepButtons.append(button);
    }
    stepRow_->setLayout(rowOf(stepButtons, 0));
    stepRow_->layout()->setContentsMargins({});

    play_ = previewControl<QToolButton>("previewPlay", Tr::tr("Play"), Tr::tr("Play or pause"));
    play_->setCheckable(true);
    play_->setChecked(true);
    step_ = previewControl<QToolButton>("previewStep", Tr::tr("Step"), Tr::tr("Make a single move"));
    step_->setIcon(icon("preview-step"));
    step_->setAutoRepeat(true);

    speed_ = previewControl<QComboBox>("previewSpeed", Tr::tr("Speed"), Tr::tr("Slow motion"));
    for (const int slowness : {1, 2, 4, 10, 20})
        speed_->addItem(Tr::tr("%1%").arg(100 / slowness), slowness);

    lens_ = previewControl<QComboBox>(
        "previewLens", Tr::tr("View"),
        Tr::tr("Screen shows each move finished. Beam shows the picture as the monitor scans it, with any tearing or "
               "flicker. The inspector shows how the sprite is drawn."));
    lens_->addItems({Tr::tr("Screen"), Tr::tr("Beam"), Tr::tr("Beam, erase then draw"), Tr::tr("Inspector")});

    cost_ = new CostMeter;
    pace_ = new PaceControls(document_);
}

void PreviewPanel::layOut()
{
    auto* above = new QHBoxLayout;
    above->addWidget(subject_);
    above->addWidget(shrinkable(scenery_), 1);
    above->addWidget(zoom_);
    auto* below = new QHBoxLayout;
    below->addWidget(play_);
    below->addWidget(step_);
    below->addWidget(speed_);
    below->addWidget(shrinkable(lens_), 1);

    auto* layout = panelLayout(this);
    layout->addLayout(above);
    layout->addWidget(view_, 1);
    layout->addWidget(stepRow_);
    layout->addLayout(below);
    layout->addWidget(cost_);
    layout->addWidget(pace_);
}

void PreviewPanel::connectControls()
{
    for (const QComboBox* box : {subject_, zoom_, speed_, lens_})
        connect(box, &QComboBox::currentIndexChanged, this, &PreviewPanel::applySettings);
    connect(play_, &QToolButton::toggled, this, &PreviewPanel::applySettings);
    connect(steps_, &QButtonGroup::idClicked, this, &PreviewPanel::applySettings);
    connect(step_, &QToolButton::clicked, this, &PreviewPanel::stepOnce);
    connect(scenery_, &QComboBox::activated, this, &PreviewPanel::chooseScenery);

    connect(view_, &ScreenView::grabbed, &player_, &PreviewPlayer::grab);
    connect(view_, &ScreenView::dragged, &player_, &PreviewPlayer::dragTo);
    connect(view_, &ScreenView::dropped, &player_, &PreviewPlayer::drop);
    connect(view_, &ScreenView::zoomTurned, this, [this](int steps) {
        zoom_->setCurrentIndex(qBound(0, zoom_->currentIndex() + steps, zoom_->count() - 1));
    });
    view_->installEventFilter(this);
    view_->installEventFilter(&player_.steering());

    connect(&player_, &PreviewPlayer::ticked, this, &PreviewPanel::refresh);
    connect(&document_, &Document::changed, this, &PreviewPanel::followActors);
    connect(&document_, &Document::replaced, this, [this] { showScene(actorCount_ > 0); });
}

bool PreviewPanel::eventFilter(QObject* watched, QEvent* event)
{
    // A dock behind another's tab is not hidden, just out of sight: being painted is the sign that it is back.
    if (event->type() == QEvent::Show || event->type() == QEvent::Hide)
        player_.setAwake(event->type() == QEvent::Show);
    else if (event->type() == QEvent::Paint && isVisible())
        player_.setAwake(true);
    return QWidget::eventFilter(watched, event);
}

void PreviewPanel::togglePlaying()
{
    play_->toggle();
}

void PreviewPanel::stepOnce()
{
    if (lens() == Lens::Inspector)
        steps_->button((steps_->checkedId() + 1) % kDrawingSteps)->click();
    else
        play_->setChecked(false);
    if (lens() != Lens::Inspector || steps_->checkedId() == 0)
        player_.stepOnce();
}

void PreviewPanel::showScene(bool scene)
{
    subject_->setCurrentIndex(scene ? 1 : 0);
}

bool PreviewPanel::showsScene() const
{
    return subject_->currentIndex() == 1;
}

PreviewPanel::Lens PreviewPanel::lens() const
{
    return Lens(lens_->currentIndex());
}

void PreviewPanel::applySettings()
{
    for (const Lens forSprites : {Lens::ErasingBeam, Lens::Inspector}) {
        static_cast<QStandardItemModel*>(lens_->model())->item(int(forSprites))->setEnabled(!showsScene());
        if (showsScene() && lens() == forSprites)
            lens_->setCurrentIndex(int(Lens::Screen));
    }
    const bool inspecting = lens() == Lens::Inspector;
    stepRow_->setVisible(inspecting);
    play_->setEnabled(!inspecting);
    play_->setIcon(icon(play_->isChecked() ? "preview-pause" : "preview-play"));
    zoom_->setEnabled(!inspecting);
    view_->setZoom(inspecting ? ScreenView::kFitOutline : zoom_->currentData().toInt());
    player_.setSettings({.scene = showsScene(),
                         .erasing = lens() == Lens::ErasingBeam,
                         .playing = play_->isChecked() && !inspecting,
                         .slowness = speed_->currentData().toInt()});
}

/// Whoever adds an actor or chooses a scene wants to see it, but with no actors there is no scene to see.
void PreviewPanel::followActors()
{
    const bool turned = std::exchange(scene_, document_.cursor().scene) != document_.cursor().scene;
    const qsizetype count = document_.work().scene().actors.size();
    if (const qsizetype before = std::exchange(actorCount_, count);
        turned || count > before || (count == 0 && before > 0))
        showScene(count > 0);
}

void PreviewPanel::chooseScenery(int index)
{
    document_.apply(Tr::tr("Change scenery"), showPattern, patterns()[index]);
}

void PreviewPanel::refresh(bool edited)
{
    constexpr int kTicksToRead = 12;
    if (edited)
        showControls();
    showPicture();
    if (edited || ++ticksSinceCost_ >= kTicksToRead / speed_->currentData().toInt())
        showCost();
    if (view_->visibleRegion().isEmpty())
        player_.setAwake(false);
}

void PreviewPanel::showControls()
{
    const Scenery& scenery = document_.work().scene().scenery;
    scenery_->setCurrentIndex(scenery.kind == Scenery::Kind::Pattern ? int(patterns().indexOf(scenery.pattern)) : -1);
    pace_->refresh(showsScene());
}

void PreviewPanel::showPicture()
{
    const Project& project = document_.project();
    const Simulation* simulation = player_.simulation();
    Screen screen = simulation ? simulation->screen() : Backdrop::of(project, document_.work().scene()).screen();
    ScreenMarks marks;
    if (simulation && lens() == Lens::Inspector) {
        const auto step = DrawingStep(steps_->checkedId());
        if (step != DrawingStep::Screen) {
            screen = afterStep(step, *simulation);
            marks.dimOutside = step != DrawingStep::Scenery;
        }
        marks.outline = areaCovered(*simulation);
    } else if (simulation && lens() != Lens::Screen) {
        screen = player_.playback().beamPicture(*simulation);
        marks.busyLines = linesScanned(project.machine(), simulation->microseconds());
    }

    QImage image = imageOf(screen, project.inksOf(document_.work().scene()), player_.playback().flashed());
    if (document_.view().greenMonitor)
        for (int index = 0; index < image.colorCount(); ++index)
            image.setColor(index, onGreenMonitor(image.color(index)));
    view_->showPicture(project.machine(), image, marks);

    view_->setActors(simulation ? simulation->actors() : QList<ShownActor>(),
                     simulation ? std::max(0, simulation->stage().hero()) : 0);
}

void PreviewPanel::showCost()
{
    ticksSinceCost_ = 0;
    const Simulation* simulation = player_.simulation();
    if (!simulation)
        return cost_->showRemark(Tr::tr("The scene cannot run: %1.").arg(player_.failure()));
    const Stage& stage = simulation->stage();
    const int microseconds = player_.playback().microseconds(*simulation);
    if (lens() == Lens::Inspector)
        cost_->showRemark(stepExplanation(DrawingStep(steps_->checkedId())));
    else if (stage.isLone())
        cost_->showSprite(microseconds, stage.framesPerMove(), simulation->framesPerMove(),
                          showsScene() ? Tr::tr("There are no actors yet: add some to the scene.")
                                       : simulation->description());
    else if (!simulation->failure().isEmpty())
        cost_->showRemark(Tr::tr("The scene cannot run: %1.").arg(simulation->failure()));
    else
        cost_->showScene(microseconds, stage.framesPerMove(),
                         stage.hero() >= 0
                             ? Tr::tr("Click the picture, then steer with the cursor keys or QAOP. Space fires.")
                             : Tr::tr("Drag an actor to change where it starts."));
}

} // namespace filma
