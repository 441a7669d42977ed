#include "app/scene/ScenePanel.h"

#include "app/scene/ActorForm.h"
#include "app/scene/StageView.h"
#include "app/widgets/Controls.h"
#include "app/widgets/Icons.h"
#include "app/widgets/ReorderList.h"
#include "core/edit/Actors.h"
#include "core/edit/Scenes.h"
#include "core/render/Backdrop.h"

#include <QInputDialog>
#include <QToolButton>

namespace filma {
namespace {

/// The scenery list holds the patterns, then these, and last the command to import a picture.
enum SceneryItem { kTileItem, kPictureItem };

} // namespace

ScenePanel::ScenePanel(Document& document, QWidget* parent)
    : DocumentPanel(document, parent)
    , scenes_(narrowChoice("scenes", Tr::tr("The scene to edit and show")))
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
    QToolButton* addOne = addButton("actorAdd", "add", Tr::tr("Add the current sprite as an actor"), [this] {
        const Sprite& sprite = this->document().sprite();
        add({sprite.name, this->document().cursor().animation, 8, 8, {sprite.pace.dx, 0, sprite.pace.pause}});
    });
    addOne->setText(Tr::tr("Add"));
    addOne->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    actorButtons_ = {
        addButton("actorDuplicate", "duplicate", Tr::tr("Duplicate the actor"), [this] { add(actors()[chosen_]); }),
        addButton("actorBack", "actor-back", Tr::tr("Send the actor further back"), [this] { reorder(chosen_ - 1); }),
        addButton("actorForward", "actor-forward", Tr::tr("Bring the actor forward"), [this] { reorder(chosen_ + 1); }),
        addButton("actorRemove", "delete", Tr::tr("Remove the actor"),
                  [this] { this->document().apply(Tr::tr("Remove actor"), removeActor, chosen_); })};

    QVBoxLayout* column = panelLayout(this);
    QHBoxLayout* sceneryRow = rowOf({titleFor(scenery_, Tr::tr("Scenery")), scenery_, tile_}, 4);
    sceneryRow->setStretch(1, 1);
    sceneryRow->setStretch(2, 1);
    column->addLayout(sceneRow());
    column->addLayout(sceneryRow);
    column->addWidget(stage_);
    column->addLayout(
        rowOf({addOne, actorButtons_[0], actorButtons_[1], actorButtons_[2], nullptr, actorButtons_[3]}, 0));
    column->addWidget(list_, 1);
    column->addWidget(form_);

    connect(stage_, &StageView::actorChosen, this, &ScenePanel::choose);
    connect(stage_, &StageView::actorMoved, this, [this](QPoint position, bool nudged) {
        this->document().commit(Tr::tr("Move actor %1").arg(chosen_),
                                placeActor(this->document().work(), chosen_, position), nudged);
    });
    connect(list_, &ReorderList::chosen, this, &ScenePanel::choose);
    connect(list_, &ReorderList::dragged, this, [this](int before) { reorder(before - (before > chosen_)); });
    connect(form_, &ActorForm::edited, this, &ScenePanel::edit);
    connect(scenery_, &QComboBox::activated, this, &ScenePanel::chooseScenery);
    connect(tile_, &QComboBox::activated, this, [this] { chooseScenery(scenery_->currentIndex()); });
}

QLayout* ScenePanel::sceneRow()
{
    connect(scenes_, &QComboBox::activated, this, [this](int index) {
        Cursor cursor = document().cursor();
        cursor.scene = index;
        document().setCursor(cursor);
    });
    const auto addEmpty = [this] { document().apply(Tr::tr("Add scene"), addScene, Scene{.name = Tr::tr("scene")}); };
    const auto duplicate = [this] { document().apply(Tr::tr("Duplicate scene"), addScene, document().work().scene()); };
    removeScene_ = addButton("sceneRemove", "delete", Tr::tr("Delete the scene and its exports"),
                             [this] { document().apply(Tr::tr("Delete scene"), removeScene); });
    QHBoxLayout* row =
        rowOf({scenes_, addButton("sceneAdd", "add", Tr::tr("Add an empty scene"), addEmpty),
               addButton("sceneDuplicate", "duplicate", Tr::tr("Duplicate the scene"), duplicate),
               addButton("sceneRename", "tag", Tr::tr("Rename the scene"), [this] { askForName(); }), removeScene_},
              0);
    scenes_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    row->setStretch(0, 1);
    return row;
}

void ScenePanel::askForName()
{
    const QString name = QInputDialog::getText(this, Tr::tr("Rename scene"), Tr::tr("Name"), QLineEdit::Normal,
                                               document().work().scene().name);
    document().apply(Tr::tr("Rename scene"), renameScene, name);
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
    QStringList names;
    for (const Scene& scene : project.scenes)
        names.append(scene.name);
    showChoices(scenes_, names, document().cursor().scene);
    removeScene_->setEnabled(names.size() > 1);
    showScenery();
    stage_->showScene(project, document().cursor().scene, chosen_);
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
    const Scenery& scenery = document().work().scene().scenery;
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
    } else if (index < patterns().size()) {
        document().apply(Tr::tr("Change scenery"), showPattern, patterns()[index]);
    } else if (index == patterns().size() + kTileItem) {
        document().apply(Tr::tr("Change scenery"), showTile, tile_->currentText());
    } else {
        document().apply(Tr::tr("Change scenery"), showSceneryPicture);
    }
}

void ScenePanel::choose(int actor)
{
    chosen_ = actor;
    refresh();
}

void ScenePanel::add(const Actor& actor)
{
    document().apply(Tr::tr("Add actor"), addActor, actor);
    choose(int(actors().size()) - 1);
}

void ScenePanel::reorder(int to)
{
    if (to < 0 || to >= actors().size())
        return;
    document().apply(Tr::tr("Reorder actors"), reorderActor, std::exchange(chosen_, to), to);
    choose(to);
}

void ScenePanel::edit(const QString& label, const Actor& actor, bool merging)
{
    document().commit(label.arg(chosen_), setActor(document().work(), chosen_, actor), merging);
}

} // namespace filma
