#include "app/dialogs/export/ExportDialog.h"

#include "app/dialogs/export/ExportPreview.h"
#include "app/dialogs/export/PurposePage.h"
#include "app/dialogs/export/RecipeForm.h"
#include "app/widgets/Controls.h"
#include "app/widgets/Messages.h"
#include "core/base/Tr.h"
#include "core/pipeline/export/Names.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QListWidget>
#include <QPushButton>
#include <QScrollArea>
#include <QStackedWidget>

namespace filma {
namespace {

QPushButton* exportButton(const char* name, const QString& text, const QString& tip)
{
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setToolTip(tip);
    button->setAutoDefault(false);
    return button;
}

} // namespace

QList<Recipe> recipesOf(const QList<PlannedExport>& exports)
{
    QList<Recipe> recipes;
    for (const PlannedExport& planned : exports)
        recipes.append(planned.recipe);
    return recipes;
}

ExportDialog::ExportDialog(const Project& project, const QString& folder, QString stem, Focus focus, Runner run,
                           QWidget* parent)
    : QDialog(parent)
    , project_(project)
    , stem_(std::move(stem))
    , focus_(std::move(focus))
    , run_(std::move(run))
    , pages_(new QStackedWidget)
    , list_(new QListWidget)
    , form_(new RecipeForm(project, folder))
    , preview_(new ExportPreview(project, folder))
{
    setObjectName("exportDialog");
    setWindowTitle(Tr::tr("Export"));
    for (const Recipe& recipe : project.recipes)
        exports_.append({recipe});

    auto* settings = new QScrollArea;
    settings->setFrameShape(QFrame::NoFrame);
    settings->setFocusPolicy(Qt::NoFocus);
    settings->setWidgetResizable(true);
    settings->setWidget(form_);
    auto* left = new QVBoxLayout;
    left->setSpacing(8);
    left->addLayout(makeList());
    left->addWidget(settings, 1);
    auto* exports = new QWidget;
    auto* grid = new QGridLayout(exports);
    grid->setContentsMargins({});
    grid->addLayout(left, 0, 0);
    grid->addWidget(preview_, 0, 1);
    grid->setColumnMinimumWidth(0, 350);
    grid->setColumnStretch(0, 2);
    grid->setColumnStretch(1, 4);
    grid->setHorizontalSpacing(12);
    pages_->addWidget(exports);
    pages_->addWidget(new PurposePage(project, [this](const Purpose& purpose) {
        if (purpose.isStarter())
            return done(kWantsStarter);
        add(recipesFor(purpose, project_, stem_, focus_));
        if (purpose.key == purposesFor(project_.machine()).last().key)
            form_->unfoldDetails();
    }));
    auto* column = new QVBoxLayout(this);
    column->addWidget(pages_, 1);
    column->addWidget(makeButtons());
    resizeWithinScreen(*this, {1040, 580});

    connect(list_, &QListWidget::currentRowChanged, this, &ExportDialog::select);
    connect(form_, &RecipeForm::placeChosen, this, [this] {
        for (PlannedExport& planned : exports_)
            planned.placeChosen |=
                &planned == &exports_[current_] || (planned.group && planned.group == exports_[current_].group);
    });
    connect(form_, &RecipeForm::changed, this, [this] { change(form_->recipe()); });
    select(exports_.isEmpty() ? -1 : 0);
}

QLayout* ExportDialog::makeList()
{
    list_->setObjectName("exportList");
    list_->setAccessibleName(Tr::tr("The project's exports"));
    list_->setFixedHeight(4 * (fontMetrics().height() + 3) + 4);
    QPushButton* add = exportButton("exportAdd", Tr::tr("Add…"), Tr::tr("Add another export to the project"));
    QPushButton* remove = exportButton("exportRemove", Tr::tr("Remove"), Tr::tr("Forget this export; its file stays"));
    connect(add, &QPushButton::clicked, this, [this] { askPurpose(true); });
    connect(remove, &QPushButton::clicked, this, &ExportDialog::removeCurrent);
    auto* grid = new QGridLayout;
    grid->addWidget(list_, 0, 0, 3, 1);
    grid->addWidget(add, 0, 1);
    grid->addWidget(remove, 1, 1);
    return grid;
}

QWidget* ExportDialog::makeButtons()
{
    QPushButton* one = exportButton("exportOne", Tr::tr("Export"), Tr::tr("Write this file, and keep the settings"));
    QPushButton* all = exportButton("exportAll", Tr::tr("Export all"), Tr::tr("Write every export in the list"));
    QPushButton* keep =
        exportButton("exportKeep", Tr::tr("Keep settings"), Tr::tr("Keep the settings, and write nothing"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel, this);
    QPushButton* back = exportButton("exportBack", Tr::tr("Back"), Tr::tr("Go back to the project's exports"));
    connect(back, &QPushButton::clicked, this, [this] { askPurpose(false); });
    buttons->addButton(back, QDialogButtonBox::ResetRole);
    buttons->addButton(one, QDialogButtonBox::AcceptRole);
    buttons->addButton(all, QDialogButtonBox::ActionRole);
    buttons->addButton(keep, QDialogButtonBox::ActionRole);
    buttons->button(QDialogButtonBox::Cancel)->setAutoDefault(false);
    connect(one, &QPushButton::clicked, this, [this] { finish([this] { return run_(exports_, current_, this); }); });
    connect(all, &QPushButton::clicked, this,
            [this] { finish([this] { return run_(exports_, std::nullopt, this); }); });
    connect(keep, &QPushButton::clicked, this, [this] { finish([] { return true; }); });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    return buttons;
}

void ExportDialog::showLike(const Recipe& recipe)
{
    const QList<Recipe> all = recipes();
    const auto found = std::ranges::find(all, recipe.content, &Recipe::content);
    if (found != all.end())
        select(int(found - all.begin()));
    else
        add({recipe});
}

void ExportDialog::askPurpose(bool asking)
{
    pages_->setCurrentIndex(asking ? 1 : 0);
    for (const char* name : {"exportOne", "exportAll"})
        findChild<QWidget*>(name)->setVisible(!asking);
    findChild<QWidget*>("exportKeep")->setVisible(!asking || recipes() != project_.recipes);
    findChild<QWidget*>("exportBack")->setVisible(asking && !exports_.isEmpty());
    findChild<QPushButton*>("exportOne")->setDefault(!asking);
    (asking ? pages_->currentWidget() : list_)->setFocus();
}

void ExportDialog::add(const QList<Recipe>& recipes)
{
    const QList<Recipe> others = this->recipes();
    ++groups_;
    for (const Recipe& recipe : recipes)
        exports_.append({withOwnOutput(recipe, others), true, groups_});
    select(int(others.size()));
    const auto isApart = [&](const Recipe& recipe) { return recipe.output != recipes.first().output; };
    if (std::ranges::any_of(recipes, isApart)) // A game needs all its files.
        findChild<QPushButton*>("exportAll")->setDefault(true);
}

void ExportDialog::change(Recipe recipe)
{
    const PlannedExport before = exports_[current_];
    if (recipe.format != before.recipe.format || recipe.content != before.recipe.content) {
        // A new format brings a new ending, and so a file that another export may have.
        QList<Recipe> others = recipes();
        others.removeAt(current_);
        recipe =
            focused(recipe.format != before.recipe.format ? withOwnOutput(recipe, others) : recipe, project_, focus_);
        form_->setRecipe(recipe);
    }
    for (PlannedExport& planned : exports_) {
        if (before.group && planned.group == before.group && formatOf(recipe).medium) {
            planned.recipe.output = recipe.output;
            planned.recipe.format = recipe.format;
        }
    }
    exports_[current_].recipe = recipe;
    refresh();
}

void ExportDialog::removeCurrent()
{
    exports_.removeAt(current_);
    select(std::min(current_, int(exports_.size()) - 1));
}

void ExportDialog::select(int row)
{
    current_ = row;
    if (row < 0 || pages_->currentIndex() != 0 || !isVisible())
        askPurpose(row < 0);
    if (row >= 0)
        form_->setRecipe(exports_[row].recipe);
    refresh();
}

void ExportDialog::refresh()
{
    const QSignalBlocker blocker(list_);
    while (list_->count() > exports_.size())
        delete list_->takeItem(0);
    for (int row = 0; row < exports_.size(); ++row) {
        const Recipe& recipe = exports_[row].recipe;
        QListWidgetItem* item = row < list_->count() ? list_->item(row) : new QListWidgetItem(list_);
        item->setText(QFileInfo(recipe.output).fileName() + " — " + rowOf(recipe.content).title);
    }
    list_->setCurrentRow(current_);
    if (current_ >= 0)
        preview_->showRecipe(recipes(), current_);
}

void ExportDialog::finish(const std::function<bool()>& write)
{
    if (const QString unread = form_->unreadText(); !unread.isEmpty() && current_ >= 0)
        ask(this, QMessageBox::Warning, unread);
    else if (write())
        accept();
}

} // namespace filma
