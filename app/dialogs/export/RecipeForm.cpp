#include "app/dialogs/export/RecipeForm.h"

#include "app/dialogs/export/FavourCosts.h"
#include "app/widgets/Controls.h"
#include "app/widgets/LayoutEditor.h"
#include "app/widgets/Messages.h"
#include "core/base/Error.h"
#include "core/base/Tr.h"
#include "core/layout/LayoutText.h"
#include "core/pipeline/export/Names.h"
#include "core/pipeline/export/PackedExport.h"
#include "core/pipeline/export/Places.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QSettings>
#include <QToolButton>

namespace filma {
namespace {

constexpr int kFolderWidth = 240;

/// exportInkTable for ink-table.
QString objectNameFor(const QString& key)
{
    QString name = "export";
    for (const QString& word : key.split('-'))
        name += word.left(1).toUpper() + word.mid(1);
    return name;
}

} // namespace

RecipeForm::RecipeForm(Project project, QString folder, QWidget* parent)
    : QWidget(parent)
    , project_(std::move(project))
    , folder_(std::move(folder))
    , form_(new QGridLayout(this))
{
    form_->setContentsMargins(0, 0, 6, 0);
    form_->setColumnStretch(1, 1);

    addPlace();
    const auto isBasic = [&](const Setting& setting) { return setting.isBasic && setting.isBasic(project_); };
    for (const Setting& setting : settings())
        if (isBasic(setting))
            addSetting(setting);
    addDetailsButton();
    addContentAndFormat();
    for (const Setting& setting : settings())
        if (!isBasic(setting))
            addSetting(setting);
    form_->setRowStretch(form_->rowCount(), 1);

    refreshers_.append([this] {
        findChild<QLineEdit*>("exportName")->setPlaceholderText(nameOf(recipe_));
        findChild<QLineEdit*>("exportAddress")
            ->setPlaceholderText(floats(recipe_) ? Tr::tr("Anywhere")
                                                 : QString::number(addressOf(project_.machine(), recipe_)));
    });
}

void RecipeForm::addDetailsButton()
{
    details_ = new QToolButton;
    details_->setObjectName("exportDetails");
    details_->setText(Tr::tr("Details"));
    details_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    details_->setAutoRaise(true);
    details_->setCheckable(true);
    details_->setChecked(QSettings().value("exportDetails").toBool());
    form_->addWidget(details_, form_->rowCount(), 0, 1, 2, Qt::AlignLeft);
    refreshers_.append([this] { details_->setArrowType(details_->isChecked() ? Qt::DownArrow : Qt::RightArrow); });
    connect(details_, &QToolButton::toggled, this, &RecipeForm::refresh);
    connect(details_, &QToolButton::clicked, this, [](bool open) { QSettings().setValue("exportDetails", open); });
}

void RecipeForm::unfoldDetails()
{
    details_->setChecked(true);
}

void RecipeForm::addContentAndFormat()
{
    const Setting::Value content{[](const Recipe& recipe) { return keyOf(recipe.content); },
                                 [this](Recipe& recipe, const QString& key) {
                                     const bool usual = recipe.layout == usualLayout(recipe.content);
                                     recipe.content = Content(keysOf(Content()).indexOf(key));
                                     if (usual)
                                         recipe.layout = usualLayout(recipe.content);
                                     if (const QStringList keys = formatsFor(project_.machine(), recipe.content);
                                         !keys.contains(recipe.format))
                                         recipe = inFormat(recipe, formatNamed(keys.first()));
                                 }};
    addRow({"content", {}, Tr::tr("Contents"), Tr::tr("What the file holds")}, choice(content, [this] {
               Choices choices;
               const bool ofFile = recipe_.content == Content::File;
               for (const Content id : ofFile ? QList{Content::File} : contentsFor(project_.machine()))
                   choices.append({keyOf(id), rowOf(id).title});
               return choices;
           }));
    const Setting::Value format{
        [](const Recipe& recipe) { return recipe.format; },
        [](Recipe& recipe, const QString& key) { recipe = inFormat(recipe, formatNamed(key)); }};
    addRow({"format", {}, Tr::tr("Format"), Tr::tr("An existing disk or tape keeps its other files")},
           choice(format, [this] {
               Choices choices;
               for (const QString& key : formatsFor(project_.machine(), recipe_.content))
                   choices.append({key, formatNamed(key).title});
               return choices;
           }));
}

void RecipeForm::addPlace()
{
    QLineEdit* output = text({[](const Recipe& recipe) { return QDir::toNativeSeparators(recipe.output); },
                              [this](Recipe& recipe, const QString& path) {
                                  recipe.output = QDir::fromNativeSeparators(path);
                                  recipe = packedAsNamed(recipe);
                                  emit placeChosen();
                              }});
    output->setObjectName("exportFile");
    output->setAccessibleName(Tr::tr("File"));
    auto* button = new QToolButton;
    button->setObjectName("exportBrowse");
    button->setText("…");
    button->setAccessibleName(Tr::tr("Choose the file"));
    button->setToolTip(button->accessibleName());
    connect(button, &QToolButton::clicked, this, &RecipeForm::browse);
    auto* place = new QWidget;
    QLabel* where = plainLabel();
    where->setObjectName("exportFolder");
    where->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    refreshers_.append([this, where] {
        const QString folder =
            QDir::toNativeSeparators(resolvedPath(QFileInfo(pathsOf(recipe_, folder_).first()).path()));
        where->setText(where->fontMetrics().elidedText(Tr::tr("In %1").arg(folder), Qt::ElideMiddle, kFolderWidth));
    });
    auto* grid = new QGridLayout(place);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(2);
    grid->addWidget(output, 0, 0);
    grid->addWidget(button, 0, 1);
    grid->addWidget(where, 1, 0, 1, 2);
    addRow({"place", {}, Tr::tr("File"), Tr::tr("Relative to the project's folder, once the project is saved")}, place);
}

void RecipeForm::addSetting(const Setting& setting)
{
    const Setting::Value& value = setting.value;
    if (setting.valueName.isEmpty()) {
        auto* box = new QCheckBox(setting.title);
        refreshers_.append([this, box, &value] { box->setChecked(!value.read(recipe_).isEmpty()); });
        connect(box, &QCheckBox::toggled, this, [this, &value](bool on) { edit(value, on ? Setting::kOn : ""); });
        addRow(setting, box);
    } else if (setting.kind == Setting::Kind::Layout) {
        auto* layout = new LayoutEditor;
        refreshers_.append([this, layout] { layout->setValue(recipe_.layout); });
        connect(layout, &LayoutEditor::changed, this,
                [this, layout, &value] { edit(value, layoutText(layout->value())); });
        addRow(setting, layout);
    } else if (setting.key == "favour") {
        addFavour(setting);
    } else if (setting.choicesIn || !value.choices.isEmpty()) {
        addRow(setting, choice(value, [this, &setting] {
                   const Choices choices =
                       setting.choicesIn ? setting.choicesIn(project_, recipe_) : setting.value.choices;
                   const QString blank = setting.blankIn ? setting.blankIn(recipe_) : setting.blank;
                   return blank.isEmpty() ? choices : Choices{{{}, blank}} + choices;
               }));
    } else {
        QLineEdit* line = text(value);
        line->setPlaceholderText(setting.blank);
        addRow(setting, line);
    }
}

void RecipeForm::addFavour(const Setting& setting)
{
    QComboBox* box = choice(setting.value, [&setting] { return setting.value.choices; });
    box->setObjectName(objectNameFor(setting.key));
    box->setAccessibleName(setting.title);
    auto* costs = new FavourCosts;
    refreshers_.append([this, costs] { costs->follow(project_, recipe_); });
    auto* field = new QWidget;
    auto* column = new QVBoxLayout(field);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addWidget(box);
    column->addWidget(costs);
    addRow(setting, field);
}

void RecipeForm::browse()
{
    const QString filter =
        QString("%1 (*.%2);;%3 (*)")
            .arg(formatOf(recipe_).title, formatOf(recipe_).endings.join(" *."), Tr::tr("All files"));
    // Replacing is confirmed at the export, and a disk is added to.
    QString path = QFileDialog::getSaveFileName(this, Tr::tr("Export to"), pathsOf(recipe_, folder_).first(), filter,
                                                nullptr, QFileDialog::DontConfirmOverwrite);
    if (path.isEmpty())
        return;
    if (QFileInfo(path).suffix().isEmpty())
        path += '.' + formatOf(recipe_).endings.value(0);
    findChild<QLineEdit*>("exportFile")->setText(QDir::toNativeSeparators(path));
}

void RecipeForm::addRow(const Setting& setting, QWidget* field)
{
    field->setObjectName(objectNameFor(setting.key));
    field->setToolTip(setting.help);
    field->setAccessibleName(setting.title);
    // A grid, since Qt 6.4's QFormLayout loses rows when others are hidden and shown.
    auto* caption = new QLabel(qobject_cast<QCheckBox*>(field) ? QString() : setting.title);
    caption->setMinimumHeight(QComboBox().sizeHint().height());
    const int row = form_->rowCount();
    form_->addWidget(caption, row, 0, Qt::AlignTop);
    form_->addWidget(field, row, 1);
    const QString key = setting.value.read ? setting.key : QString();
    refreshers_.append([this, caption, field, key, details = details_] {
        caption->setVisible((!details || details->isChecked()) && (key.isEmpty() || matters(project_, recipe_, key)));
        field->setVisible(!caption->isHidden());
    });
}

QComboBox* RecipeForm::choice(const Setting::Value& value, const std::function<Choices()>& choices)
{
    QComboBox* box = narrowChoice("", {});
    box->setMaxVisibleItems(16);
    refreshers_.append([this, box, value, choices, shown = Choices()]() mutable {
        // A recipe's own value stays on offer even if it no longer suits the project, so that its error makes sense.
        const QString own = value.read(recipe_);
        Choices wanted = choices();
        if (!own.isEmpty() && std::ranges::count(wanted, own, &Setting::Choice::value) == 0)
            wanted.append({own, own});
        if (std::exchange(shown, wanted) != wanted) {
            box->clear();
            for (const auto& [key, title] : wanted)
                box->addItem(title, key);
        }
        box->setCurrentIndex(std::max(0, box->findData(own)));
    });
    connect(box, &QComboBox::currentIndexChanged, this,
            [this, box, value] { edit(value, box->currentData().toString()); });
    return box;
}

QLineEdit* RecipeForm::text(const Setting::Value& value)
{
    auto* line = new QLineEdit;
    refreshers_.append([this, line, value] {
        if (line != typing_ && !unread_.contains(line))
            line->setText(value.read(recipe_));
    });
    connect(line, &QLineEdit::textChanged, this, [this, line, value](const QString& typed) {
        const QScopedValueRollback guard(typing_, line);
        try {
            edit(value, typed);
            unread_.remove(line);
        } catch (const Error& error) {
            unread_[line] = line->accessibleName() + ": " + error.message();
        }
    });
    return line;
}

void RecipeForm::setRecipe(const Recipe& recipe)
{
    recipe_ = recipe;
    unread_.clear();
    refresh();
}

QString RecipeForm::unreadText() const
{
    for (const auto& [line, why] : unread_.asKeyValueRange())
        if (!line->isHidden())
            return why;
    return {};
}

void RecipeForm::edit(const Setting::Value& value, const QString& text)
{
    if (refreshing_)
        return;
    const QString sprite = recipe_.sprite;
    const Compression compression = recipe_.compression;
    value.write(recipe_, text);
    if (recipe_.compression != compression)
        recipe_ = namedAsPacked(recipe_);
    if (recipe_.sprite != sprite)
        recipe_.animation.clear();
    refresh();
    emit changed();
}

void RecipeForm::refresh()
{
    const QScopedValueRollback guard(refreshing_, true);
    for (const auto& refresher : refreshers_)
        refresher();
}

} // namespace filma
