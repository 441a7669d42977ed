#include "app/dialogs/share/ShareDialog.h"

#include "app/dialogs/share/FilmView.h"
#include "app/widgets/Controls.h"
#include "app/widgets/Icons.h"
#include "app/widgets/Messages.h"
#include "core/codegen/Dialect.h"
#include "core/pipeline/export/Places.h"
#include "core/pipeline/export/Writing.h"

#include <QButtonGroup>
#include <QClipboard>
#include <QColorDialog>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QGuiApplication>
#include <QPushButton>
#include <QRadioButton>
#include <QSettings>
#include <QStandardPaths>

namespace filma {
namespace {

constexpr int kUsualBorder = 8;

/// The zoom is first chosen to bring the longer side near to this.
constexpr int kPostedSprite = 480, kPostedScene = 960;

QLabel* shareHeading(const QString& text)
{
    QLabel* label = plainLabel(text);
    label->setStyleSheet("font-weight: bold");
    return label;
}

QRadioButton* addOption(QButtonGroup& group, int id, const char* name, const QString& text)
{
    auto* button = new QRadioButton(text);
    button->setObjectName(name);
    group.addButton(button, id);
    return button;
}

} // namespace

ShareDialog::ShareDialog(const Document& document, bool ofScene, const std::optional<Play>& play, QWidget* parent)
    : QDialog(parent)
    , project_(document.committed())
    , current_{.scene = project_.scenes[document.cursor().scene].name,
               .sprite = document.sprite().name,
               .animation = document.cursor().animation}
    , folder_(folderOf(document.path()))
    , play_(play)
    , colour_(rgbOf(project_.machine(), document.inks().first()))
    , view_(new FilmView)
    , subjects_(new QButtonGroup(this))
    , backgrounds_(new QButtonGroup(this))
    , zoom_(spinBox("shareZoom", Tr::tr("Zoom"), 1, 1, 1))
    , border_(spinBox("shareBorder", Tr::tr("Border"), 0, Recipe::kMostBorder, kUsualBorder))
    , size_(plainLabel())
    , colourButton_(named(new QPushButton, "shareChooseColour", Tr::tr("Choose the colour")))
    , options_(new QPushButton(Tr::tr("Copy the keys")))
{
    setObjectName("shareDialog");
    setWindowTitle(Tr::tr("Share"));

    auto* grid = new QGridLayout(this);
    grid->addWidget(view_, 0, 0);
    grid->addLayout(makeChoices(), 0, 1);
    grid->addWidget(makeButtons(), 1, 0, 1, 2);
    grid->setColumnStretch(0, 1);
    grid->setHorizontalSpacing(16);
    resizeWithinScreen(*this, {900, 500});

    subjects_->button(!ofScene ? OfAnimation : play ? OfPlay : OfScene)->setChecked(true);
    connect(subjects_, &QButtonGroup::idClicked, this, &ShareDialog::chooseSubject);
    connect(backgrounds_, &QButtonGroup::idClicked, this, &ShareDialog::refresh);
    connect(border_, &QSpinBox::valueChanged, this, &ShareDialog::refresh);
    connect(zoom_, &QSpinBox::valueChanged, this, &ShareDialog::showSize);
    connect(colourButton_, &QPushButton::clicked, this, &ShareDialog::chooseColour);
    connect(options_, &QPushButton::clicked, this, &ShareDialog::copyOptions);
    chooseSubject();
}

QLayout* ShareDialog::makeChoices()
{
    using enum Mount::Kind;
    auto* column = new QVBoxLayout;
    column->setSpacing(4);
    column->addWidget(shareHeading(Tr::tr("Show")));
    column->addWidget(addOption(*subjects_, OfAnimation, "shareAnimation", Tr::tr("This animation")));
    column->addWidget(addOption(*subjects_, OfScene, "shareScene", Tr::tr("The scene")));
    column->addWidget(addOption(*subjects_, OfPlay, "sharePlay", Tr::tr("What you just played")));
    subjects_->button(OfPlay)->setEnabled(play_.has_value());
    subjects_->button(OfPlay)->setToolTip(Tr::tr("Steer a scene's hero with the arrow keys, and then share"));
    column->addSpacing(10);
    column->addWidget(shareHeading(Tr::tr("Background")));
    column->addWidget(addOption(*backgrounds_, int(Scenery), "shareScenery", Tr::tr("The scenery")));
    column->addLayout(
        rowOf({addOption(*backgrounds_, int(Colour), "shareColour", Tr::tr("A colour")), nullptr, colourButton_}));
    column->addWidget(addOption(*backgrounds_, int(Clear), "shareClear", Tr::tr("See-through")));
    column->addSpacing(10);
    column->addWidget(shareHeading(Tr::tr("Size")));
    zoom_->setSuffix("×");
    auto* form = new QFormLayout;
    for (QSpinBox* box : {zoom_, border_})
        form->addRow(box->accessibleName(), box);
    column->addLayout(form);
    size_->setObjectName("shareSize");
    size_->setWordWrap(true);
    size_->setFixedWidth(13 * fontMetrics().height());
    column->addWidget(size_);
    column->addStretch();
    options_->setObjectName("shareKeys");
    options_->setToolTip(Tr::tr("Copy the options with which filma-cli simulate replays this"));
    column->addWidget(options_);
    for (QPushButton* button : {colourButton_, options_})
        button->setAutoDefault(false);
    return column;
}

QWidget* ShareDialog::makeButtons()
{
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    const auto add = [&](const char* name, const QString& text, const QString& tip, const std::function<void()>& run) {
        QPushButton* button = buttons->addButton(text, QDialogButtonBox::ActionRole);
        button->setObjectName(name);
        button->setToolTip(tip);
        connect(button, &QPushButton::clicked, this, run);
        actions_.append(button);
    };
    add("shareCopy", Tr::tr("Copy picture"), Tr::tr("Copy the frame that is showing"), [this] { copyPicture(); });
    add("sharePng", Tr::tr("Save PNG…"), Tr::tr("Save the frame that is showing"), [this] { save("png"); });
    add("shareGif", Tr::tr("Save GIF…"), Tr::tr("Save the moving picture"), [this] { save("gif"); });
    for (QPushButton* button : buttons->findChildren<QPushButton*>())
        button->setAutoDefault(false);
    actions_.last()->setDefault(true);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    return buttons;
}

void ShareDialog::chooseSubject()
{
    const int subject = subjects_->checkedId();
    backgrounds_->button(int(subject == OfAnimation ? Mount::Kind::Colour : Mount::Kind::Scenery))->setChecked(true);
    border_->setEnabled(subject == OfAnimation);
    options_->setVisible(subject == OfPlay && commandLineCanReplay());
    choosesZoom_ = true;
    refresh();
}

void ShareDialog::chooseColour()
{
    if (const QColor colour = QColorDialog::getColor(colour_, this); colour.isValid()) {
        colour_ = colour.rgb();
        backgrounds_->button(int(Mount::Kind::Colour))->click();
    }
}

/// It plays the scene as it is now, from its start.
bool ShareDialog::commandLineCanReplay() const
{
    try {
        const Stage stage = Stage(project_, current_).taking(play_->stage.framesTaken());
        return stage == play_->stage && play_->take.start == stage.start();
    } catch (const Error&) {
        return false;
    }
}

Mount ShareDialog::mount() const
{
    return {Mount::Kind(backgrounds_->checkedId()), colour_, border_->value()};
}

ShareDialog::FilmMaker ShareDialog::filmMaker() const
{
    if (subjects_->checkedId() == OfPlay)
        return [stage = play_->stage, take = play_->take.trimmed(), mount = mount()](Progress& progress) {
            return sceneFilm(stage, take, mount, progress);
        };
    return [subject = subjects_->checkedId(), project = project_, current = current_,
            mount = mount()](Progress& progress) {
        if (subject == OfScene)
            return sceneFilm(Stage(project, current), {}, mount, progress);
        Project overScene = project;
        overScene.scenes.move(project.sceneNamed(current.scene), 0);
        overScene.inkSets.move(overScene.inkSetOf(overScene.scenes.first()), 0);
        return animationFilm(overScene, current.sprite, current.animation, mount);
    };
}

void ShareDialog::refresh()
{
    colourButton_->setIcon(swatchIcon(colour_));
    for (QPushButton* button : std::as_const(actions_))
        button->setEnabled(false);
    const auto work = [make = filmMaker()](Progress& progress) {
        try {
            return std::pair(make(progress), QString());
        } catch (const Error& error) {
            return std::pair(Film(), error.message());
        }
    };
    job_.start(work, [this](const std::pair<Film, QString>& made) { showFilm(made.first, made.second); });
}

void ShareDialog::showFilm(const Film& film, const QString& failure)
{
    view_->play(film);
    zoom_->setEnabled(failure.isEmpty());
    if (!failure.isEmpty())
        return size_->setText("⚠ " + failure);
    for (QPushButton* button : std::as_const(actions_))
        button->setEnabled(true);
    const QSize size = view_->picture().size();
    zoom_->setMaximum(largestZoom(size));
    if (std::exchange(choosesZoom_, false))
        zoom_->setValue((subjects_->checkedId() == OfAnimation ? kPostedSprite : kPostedScene)
                        / std::max(size.width(), size.height()));
    seconds_ = std::reduce(film.milliseconds.begin(), film.milliseconds.end(), 0.0) / 1000;
    showSize();
}

void ShareDialog::showSize()
{
    const QSize size = view_->picture().size() * zoom_->value();
    size_->setText(Tr::tr("%1×%2 pixels, %L3 s").arg(size.width()).arg(size.height()).arg(seconds_, 0, 'f', 1));
}

void ShareDialog::save(const QString& ending)
{
    const Format& format = formatNamed(ending);
    if (ending == "png")
        view_->pause();
    const QString usual =
        folder_.isEmpty() ? QStandardPaths::writableLocation(QStandardPaths::PicturesLocation) : folder_;
    const QString name = subjects_->checkedId() == OfAnimation
                             ? labelFrom((current_.sprite + ' ' + current_.animation).trimmed())
                             : "scene";
    QFileDialog chooser(this, Tr::tr("Share"), QSettings().value("shareFolder", usual).toString(),
                        format.title + " (*." + ending + ')');
    chooser.setAcceptMode(QFileDialog::AcceptSave);
    chooser.setDefaultSuffix(ending);
    chooser.selectFile(name + '.' + ending);
    if (chooser.exec() != QDialog::Accepted)
        return;
    const QString path = chooser.selectedFiles().first();
    const auto write = [&, make = filmMaker(), still = view_->picture(), zoom = zoom_->value()](Progress& progress) {
        OutputFile file =
            sealedFile(path, format, ending == "png" ? pngOf(still, zoom) : gifOf(make(progress), zoom, progress));
        file.allowed = true; // The chooser has asked before replacing a file.
        writeFiles({file});
    };
    if (!runWithProgress(this, Tr::tr("Saving…"), write))
        return;
    QSettings().setValue("shareFolder", QFileInfo(path).absolutePath());
    outcome_ = Tr::tr("Saved %1").arg(QDir::toNativeSeparators(path));
    accept();
}

void ShareDialog::copyPicture()
{
    QGuiApplication::clipboard()->setImage(enlarged(view_->picture(), {zoom_->value(), zoom_->value()}));
    outcome_ = Tr::tr("Copied the picture");
    accept();
}

void ShareDialog::copyOptions()
{
    const Take take = play_->take.trimmed();
    const QString scene = project_.sceneNamed(current_.scene) == 0
                              ? QString()
                              : "--scene-name '" + QString(current_.scene).replace('\'', R"('\'')") + "' ";
    QGuiApplication::clipboard()->setText(scene
                                          + QString("--keys %1 --skip %2 --frames %3 --zoom %4 --background=%5")
                                                .arg(take.keys.text())
                                                .arg(take.skip)
                                                .arg(take.frames)
                                                .arg(zoom_->value())
                                                .arg(mount().background()));
}

QString shareWithDialog(const Document& document, bool ofScene, const std::optional<Play>& play, QWidget* parent)
{
    ShareDialog dialog(document, ofScene, play, parent);
    dialog.exec();
    return dialog.outcome();
}

} // namespace filma
