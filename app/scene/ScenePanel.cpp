#include "app/scene/ScenePanel.h"

#include "app/scene/ActorForm.h"
#include "app/scene/StageView.h"
#include "app/widgets/Controls.h"
#include "app/widgets/Icons.h"
#include "app/widgets/ReorderList.h"
#include "core/edit/Actors.h"
#include "core/render/Backdrop.h"

#include <QToolButton>

namespace filma {
namespace {

/// The scenery list holds the patterns, then these, and last the command to import a picture.
enum SceneryItem { kTileItem, kPictureItem };

} // namespace

ScenePanel::ScenePanel(Document& document, QWidget* parent)
    : DocumentPanel(document, parent)
    , stage_(
          named(new StageView, "stage", Tr::tr("Where the actors start. Drag one, or nudge it with the cursor keys.")))
    , scenery_(narrowChoice("scenery", Tr::tr("What is behind the actors")))
    , tile_(narrowChoice("sceneryTile", Tr::tr("The sprite that is repeated over the screen")))
    , list_(named(new ReorderList([this](int row, int role) { return rowData(row, role); }), "actors",
                  Tr::tr("Actors, from back to front. Drag to reorder.")))
    , form_(new ActorForm)
{
    setObjectName("scenePanel");
    list_->setMinimumHeight(60);
    list_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    QToolButton* addActor = addButton("actorAdd", "add", Tr::tr("Add the current sprite as an actor"), [this] {
        const Sprite& sprite = this->document().sprite();
        add({sprite.name, this->document().cursor().animation, 8, 8, {sprite.pace.dx, 0, sprite.pace.pause}});
    });
    addActor->setText(Tr::tr("Add"));
    addActor->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    actorButtons_ = {
        addButton("actorDuplicate", "duplicate", Tr::tr("Duplicate the actor"), [this] { add(actors()[chosen_]); }),
        addButton("actorBack", "actor-back", Tr::tr("Send the actor further back"), [this] { reorder(chosen_ - 1); }),
        addButton("actorForward", "actor-forward", Tr::tr("Bring the actor forward"), [this] { reorder(chosen_ + 1); }),
        addButton("actorRemove", "delete", Tr::tr("Remove the actor"), [this] { remove(); })};

    QVBoxLayout* column = panelLayout(this);
    QHBoxLayout* sceneryRow = rowOf({titleFor(scenery_, Tr::tr("Scenery")), scenery_, tile_}, 4);
    sceneryRow->setStretch(1, 1);
    sceneryRow->setStretch(2, 1);
    column->addLayout(sceneryRow);
    column->addWidget(stage_);
    column->addLayout(
        rowOf({addActor, actorButtons_[0], actorButtons_[1], actorButtons_[2], nullptr, actorButtons_[3]}, 0));
    column->addWidget(list_, 1);
    column->addWidget(form_);

    connect(stage_, &StageView::actorChosen, this, &ScenePanel::choose);
    connect(stage_, &StageView::actorMoved, this, [this](QPoint position, bool nudged) {
        Actor actor = actors()[chosen_];
        actor.x = position.x();
        actor.y = position.y();
        edit(Tr::tr("Move actor %1"), actor, nudged);
    });
    connect(list_, &ReorderList::chosen, this, &ScenePanel::choose);
    connect(list_, &ReorderList::dragged, this, [this](int before) { reorder(before - (before > chosen_)); });
    connect(form_, &ActorForm::edited, this, &ScenePanel::edit);
    connect(scenery_, &QComboBox::activated, this, &ScenePanel::chooseScenery);
    connect(tile_, &QComboBox::activated, this, [this] { chooseScenery(scenery_->currentIndex()); });
}

QToolButton* ScenePanel::addButton(const char* name, const QString& iconName, const QString& title,
                                   const std::function<void()>& run)
{
    QToolButton* button = named(new QToolButton, name, title);
    button->setIcon(icon(iconName));
    button->setAutoRaise(true);
    connect(button, &QToolButton::clicked, this, run);
    return button;
}

QVariant ScenePanel::rowData(int row, int role) const
{
    if (role != Qt::DisplayRole || row >= actors().size())
        return {};
    const Actor& actor = actors()[row];
    const QString pattern = actor.role == Role::Hero   ? Tr::tr("%1  %2 (hero)")
                            : actor.role == Role::Shot ? Tr::tr("%1  %2 (shot)")
                            : actor.halfSpeed          ? Tr::tr("%1  %2 (half speed)")
                                                       : "%1  %2";
    return pattern.arg(QString::number(row), actor.sprite);
}

void ScenePanel::refresh()
{
    const Project& project = document().project();
    const int count = int(actors().size());
    chosen_ = qBound(0, chosen_, std::max(0, count - 1));
    showScenery();
    stage_->showScene(project, chosen_);
    list_->showRows(count, count > 0 ? chosen_ : -1, count > 0 ? QList{chosen_} : QList<int>());
    list_->viewport()->update();
    for (QToolButton* button : actorButtons_)
        button->setEnabled(count > 0);
    form_->setEnabled(count > 0);
    form_->showActor(project, actors().value(chosen_));
}

void ScenePanel::showScenery()
{
    const Project& project = document().project();
    const Scenery& scenery = project.scenes.first().scenery;
    QStringList items;
    for (const Pattern pattern : patterns())
        items.append(patternTitle(pattern));
    const int current = scenery.kind == Scenery::Kind::Pattern
                            ? int(patterns().indexOf(scenery.pattern))
                            : int(items.size()) + (scenery.kind == Scenery::Kind::Tile ? kTileItem : kPictureItem);
    items.append(Tr::tr("Tile"));
    if (!scenery.picture.isNull() || scenery.kind == Scenery::Kind::Picture)
        items.append(Tr::tr("Picture"));
    items.append(Tr::tr("Import a picture…"));
    showChoices(scenery_, items, current);
    const int tile = project.indexOf(scenery.tile);
    showChoices(tile_, spriteNamesOf(project), tile >= 0 ? tile : document().cursor().sprite);
    tile_->setVisible(scenery.kind == Scenery::Kind::Tile);
}

void ScenePanel::chooseScenery(int index)
{
    if (index == scenery_->count() - 1) {
        showScenery();
        emit pictureWanted();
        return;
    }
    Project project = document().committed();
    Scenery& scenery = project.scenes.first().scenery;
    if (index < patterns().size()) {
        scenery.kind = Scenery::Kind::Pattern;
        scenery.pattern = patterns()[index];
    } else if (index == patterns().size() + kTileItem) {
        scenery.kind = Scenery::Kind::Tile;
        scenery.tile = tile_->currentText();
    } else {
        scenery.kind = Scenery::Kind::Picture;
    }
    document().commit(Tr::tr("Change scenery"), {project, document().cursor()});
}

void ScenePanel::choose(int actor)
{
    chosen_ = actor;
    refresh();
}

void ScenePanel::add(const Actor& actor)
{
    document().commit(Tr::tr("Add actor"), {withActorAdded(document().committed(), actor), document().cursor()});
    choose(int(actors().size()) - 1);
}

void ScenePanel::remove()
{
    Project project = document().committed();
    project.scenes.first().actors.removeAt(chosen_);
    document().commit(Tr::tr("Remove actor"), {project, document().cursor()});
}

void ScenePanel::reorder(int to)
{
    if (to < 0 || to >= actors().size())
        return;
    Project project = document().committed();
    project.scenes.first().actors.move(std::exchange(chosen_, to), to);
    document().commit(Tr::tr("Reorder actors"), {project, document().cursor()});
    choose(to);
}

void ScenePanel::edit(const QString& label, const Actor& actor, bool merging)
{
    document().commit(label.arg(chosen_), {withActor(document().committed(), chosen_, actor), document().cursor()},
                      merging);
}

} // namespace filma
