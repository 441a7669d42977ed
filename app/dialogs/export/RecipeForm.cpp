#include "app/dialogs/export/RecipeForm.h"

#include "app/widgets/Controls.h"
#include "app/widgets/LayoutEditor.h"
#include "app/widgets/Messages.h"
#include "core/base/Numbers.h"
#include "core/base/Tr.h"
#include "core/pipeline/export/Names.h"
#include "core/pipeline/export/Places.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QSpinBox>
#include <QToolButton>

namespace filma {
namespace {

constexpr int kFolderWidth = 300;

/// A recipe's own value stays on offer even if it no longer suits the project, so that its error makes sense.
template <class T, class Title>
QList<std::pair<QString, QVariant>> itemsIncluding(QList<T> values, const T& own, Title title)
{
    if (!values.contains(own))
        values.append(own);
    QList<std::pair<QString, QVariant>> items;
    for (const T& value : values) {
        if constexpr (std::is_enum_v<T>)
            items.append({title(value), int(value)});
        else
            items.append({title(value), value});
    }
    return items;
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
    addWhat();
    addWhere();
    addHow();
    form_->setRowStretch(form_->rowCount(), 1);
}

void RecipeForm::addWhat()
{
    const auto contents = [this] {
        return itemsIncluding(contentsFor(project_.machine()), recipe_.content, qOverload<Content>(titleOf));
    };
    const auto setContent = [this](const QVariant& value) {
        recipe_.content = Content(value.toInt());
        const QList<Format> formats = formatsFor(project_.machine(), recipe_.content);
        if (!formats.contains(recipe_.format))
            setFormat(formats.first());
    };
    addRow({}, "exportContent", Tr::tr("Export"), Tr::tr("What the file holds"),
           choice(
               contents, [this] { return int(recipe_.content); }, setContent));

    const auto sprites = [this] {
        QStringList names{QString()};
        for (const Sprite& sprite : project_.sprites)
            names.append(sprite.name);
        const bool first = recipe_.content == Content::Demo || recipe_.content == Content::Scene;
        return itemsIncluding(names, recipe_.sprite, [&](const QString& name) {
            return !name.isEmpty() ? name : first ? Tr::tr("The first sprite") : Tr::tr("All sprites");
        });
    };
    const auto setSprite = [this](const QVariant& name) {
        recipe_.sprite = name.toString();
        recipe_.animation.clear();
    };
    addRow(Setting::Sprite, "exportSprite", Tr::tr("Sprite"), Tr::tr("The sprite to export"),
           choice(
               sprites, [this] { return recipe_.sprite; }, setSprite));

    const auto animations = [this] {
        QStringList names{QString()};
        for (const Animation& animation : project_.sprites[std::max(0, project_.indexOf(recipe_.sprite))].animations)
            names.append(animation.name);
        return itemsIncluding(names, recipe_.animation,
                              [](const QString& name) { return name.isEmpty() ? Tr::tr("All phases") : name; });
    };
    addRow(Setting::Animation, "exportAnimation", Tr::tr("Animation"), Tr::tr("The phases to export"),
           choice(
               animations, [this] { return recipe_.animation; },
               [this](const QVariant& name) { recipe_.animation = name.toString(); }));
}

void RecipeForm::addWhere()
{
    const auto formats = [this] {
        return itemsIncluding(formatsFor(project_.machine(), recipe_.content), recipe_.format,
                              qOverload<Format>(titleOf));
    };
    addRow({}, "exportFormat", Tr::tr("Format"), Tr::tr("An existing disk or tape keeps its other files"),
           choice(
               formats, [this] { return int(recipe_.format); },
               [this](const QVariant& value) { setFormat(Format(value.toInt())); }));
    addRow(Setting::Dialect, "exportDialect", Tr::tr("Assembler"), Tr::tr("The assembler whose syntax to use"),
           choice(&Recipe::dialect, keysOf(Dialect())));
    addRow(Setting::Generator, "exportGenerator", {}, Tr::tr("A BASIC program that pokes the bytes and saves them"),
           flag(&Recipe::generator, Tr::tr("As a DATA generator")));

    QLineEdit* output = text([this] { return QDir::toNativeSeparators(recipe_.output); },
                             [this](const QString& path) {
                                 recipe_.output = QDir::fromNativeSeparators(path);
                                 emit placeChosen();
                                 return true;
                             });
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
    addRow({}, "exportPlace", Tr::tr("File"), Tr::tr("Relative to the project's folder, once the project is saved"),
           place);

    QLineEdit* name = text([this] { return recipe_.name; },
                           [this](const QString& typed) {
                               recipe_.name = typed;
                               return true;
                           });
    addRow(Setting::Name, "exportName", Tr::tr("Name"), Tr::tr("The name on a disk or tape, and the root of labels"),
           name);
    QLineEdit* address = text([this] { return recipe_.address ? QString::number(*recipe_.address) : QString(); },
                              [this](const QString& typed) {
                                  const auto number = parseNumber(typed);
                                  const bool valid = number ? *number >= 0 && *number <= 0xFFFF : typed.isEmpty();
                                  if (valid)
                                      recipe_.address = number;
                                  return valid;
                              });
    addRow(Setting::Address, "exportAddress", Tr::tr("Address"), Tr::tr("A number up to 65535, such as 20000 or &4E20"),
           address);
    refreshers_.append([this, name, address] {
        name->setPlaceholderText(nameOf(recipe_));
        const bool floats =
            isSourceText(recipe_.format) && (recipe_.content == Content::Sprites || recipe_.content == Content::Inks);
        address->setPlaceholderText(floats ? Tr::tr("Anywhere")
                                           : QString::number(addressOf(project_.machine(), recipe_)));
    });
}

void RecipeForm::addHow()
{
    addRow(Setting::Routine, "exportRoutine", Tr::tr("Routine"), Tr::tr("The Z80 code that draws the sprite"),
           choice(&Recipe::routine,
                  {Tr::tr("The sprite's own"), Tr::tr("Fast move"), Tr::tr("Compiled move"), Tr::tr("Compiled draw")}));
    addRow(Setting::Favour, "exportFavour", Tr::tr("Favour"), Tr::tr("What the routine saves first"),
           choice(&Recipe::favour, {Tr::tr("Speed"), Tr::tr("Size")}));
    const auto readSteps = [this] {
        QStringList steps;
        for (const QPoint step : recipe_.steps)
            steps.append(QString("%1,%2").arg(step.x()).arg(step.y()));
        return steps.join(' ');
    };
    QLineEdit* steps = text(readSteps, [this](const QString& typed) {
        QList<QPoint> parsed;
        for (const QString& word : typed.split(' ', Qt::SkipEmptyParts)) {
            const auto step = parseStep(word);
            if (!step)
                return false;
            parsed.append(*step);
        }
        recipe_.steps = parsed;
        return true;
    });
    steps->setPlaceholderText(Tr::tr("The sprite's own"));
    addRow(Setting::Steps, "exportSteps", Tr::tr("Steps"), Tr::tr("Pixels and lines for each step, such as 4,0 4,2"),
           steps);

    addRow(Setting::Mirror, "exportMirror", {}, Tr::tr("After a sprite's phases, the same phases facing the other way"),
           flag(&Recipe::mirror, Tr::tr("Add the left facing")));
    const auto shifts = [this] {
        QList<int> counts;
        for (int count = 1; count <= project_.machine().pixelsPerByte; count *= 2)
            counts.append(count);
        return itemsIncluding(counts, recipe_.shifts,
                              [](int count) { return count == 1 ? Tr::tr("None") : QString::number(count); });
    };
    addRow(Setting::Shifts, "exportShifts", Tr::tr("Shifts"),
           Tr::tr("Copies of each phase, shifted evenly across one byte"),
           choice(
               shifts, [this] { return recipe_.shifts; },
               [this](const QVariant& count) { recipe_.shifts = count.toInt(); }));

    const auto inkTables = [this] {
        Items items{{Tr::tr("Firmware numbers"), 0}, {Tr::tr("Hardware numbers"), 1}, {Tr::tr("Gate Array bytes"), 2}};
        if (!project_.machine().isCpc())
            items = {{Tr::tr("As an attribute"), int(recipe_.inkTable.value_or(InkNumbers()))}};
        return recipe_.content == Content::Inks ? items : Items{{Tr::tr("Leave them out"), -1}} + items;
    };
    addRow(Setting::InkTable, "exportInks", Tr::tr("Inks"), Tr::tr("A table of the inks, after any sprites"),
           choice(
               inkTables,
               [this] { return recipe_.inkTable                   ? int(*recipe_.inkTable)
                               : recipe_.content == Content::Inks ? 0
                                                                  : -1; },
               [this](const QVariant& value) {
                   recipe_.inkTable = value.toInt() < 0 ? std::nullopt : std::optional(InkNumbers(value.toInt()));
               }));
    addRow(Setting::TablePen, "exportTablePen", Tr::tr("Pen"), Tr::tr("The pen that the table makes see-through"),
           number(&Recipe::tablePen, project_.machine().pens - 1));
    addRow(Setting::Frames, "exportFrames", Tr::tr("Frames"),
           Tr::tr("The length of a GIF, or the frame that a still picture shows"),
           number(&Recipe::frames, Recipe::kMostFrames, Tr::tr("Default")));
    addRow(Setting::Columns, "exportColumns", Tr::tr("Columns"), Tr::tr("Phases across the sheet"),
           number(&Recipe::columns, Recipe::kMostColumns, Tr::tr("A row to each sprite")));

    auto* layout = new LayoutEditor;
    addRow(Setting::Layout, "exportLayout", Tr::tr("Layout"), {}, layout);
    refreshers_.append([this, layout] { layout->setValue(recipe_.layout); });
    connect(layout, &LayoutEditor::changed, this, [this, layout] { edit([&] { recipe_.layout = layout->value(); }); });
}

void RecipeForm::browse()
{
    const QString filter =
        QString("%1 (*.%2);;%3 (*)")
            .arg(titleOf(recipe_.format), endingsOf(recipe_.format).join(" *."), Tr::tr("All files"));
    // Replacing is confirmed at the export, and a disk is added to.
    QString path = QFileDialog::getSaveFileName(this, Tr::tr("Export to"), pathsOf(recipe_, folder_).first(), filter,
                                                nullptr, QFileDialog::DontConfirmOverwrite);
    if (path.isEmpty())
        return;
    if (QFileInfo(path).suffix().isEmpty())
        path += '.' + endingsOf(recipe_.format).first();
    emit placeChosen();
    edit([&] { recipe_.output = path; });
}

void RecipeForm::addRow(std::optional<Setting> setting, const char* name, const QString& label, const QString& tip,
                        QWidget* field)
{
    field->setObjectName(name);
    field->setToolTip(tip);
    if (!label.isEmpty())
        field->setAccessibleName(label);
    // A grid, since Qt 6.4's QFormLayout loses rows when others are hidden and shown.
    auto* caption = new QLabel(label);
    caption->setMinimumHeight(QComboBox().sizeHint().height());
    const int row = form_->rowCount();
    form_->addWidget(caption, row, 0, Qt::AlignTop);
    form_->addWidget(field, row, 1);
    refreshers_.append([this, caption, field, setting] {
        const bool shown = !setting || matters(project_, recipe_, *setting);
        caption->setVisible(shown);
        field->setVisible(shown);
    });
}

QComboBox* RecipeForm::choice(const std::function<Items()>& items, const std::function<QVariant()>& read,
                              const std::function<void(const QVariant&)>& write)
{
    QComboBox* box = shrinkable(new QComboBox);
    box->setMaxVisibleItems(16);
    refreshers_.append([=, shown = Items()]() mutable {
        if (const Items wanted = items(); std::exchange(shown, wanted) != wanted) {
            box->clear();
            for (const auto& [title, value] : wanted)
                box->addItem(title, value);
        }
        box->setCurrentIndex(box->findData(read()));
    });
    connect(box, &QComboBox::currentIndexChanged, this,
            [this, box, write] { edit([&] { write(box->currentData()); }); });
    return box;
}

template <class Enum>
QComboBox* RecipeForm::choice(Enum Recipe::*member, const QStringList& titles)
{
    Items items;
    for (const QString& title : titles)
        items.append({title, int(items.size())});
    return choice([items] { return items; }, [this, member] { return int(recipe_.*member); },
                  [this, member](const QVariant& value) { recipe_.*member = Enum(value.toInt()); });
}

QLineEdit* RecipeForm::text(const std::function<QString()>& read, const std::function<bool(const QString&)>& write)
{
    auto* line = new QLineEdit;
    refreshers_.append([this, line, read] {
        if (line != typing_ && !unread_.contains(line))
            line->setText(read());
    });
    connect(line, &QLineEdit::textChanged, this, [this, line, write](const QString& typed) {
        const QScopedValueRollback guard(typing_, line);
        edit([&] {
            unread_.removeOne(line);
            if (!write(typed))
                unread_.append(line);
        });
    });
    return line;
}

QWidget* RecipeForm::flag(bool Recipe::*member, const QString& label)
{
    auto* box = new QCheckBox(label);
    refreshers_.append([this, box, member] { box->setChecked(recipe_.*member); });
    connect(box, &QCheckBox::toggled, this, [this, member](bool on) { edit([&] { recipe_.*member = on; }); });
    return box;
}

QWidget* RecipeForm::number(int Recipe::*member, int highest, const QString& zero)
{
    auto* box = new QSpinBox;
    box->setMaximum(highest);
    box->setSpecialValueText(zero);
    refreshers_.append([this, box, member] { box->setValue(recipe_.*member); });
    connect(box, &QSpinBox::valueChanged, this, [this, member](int value) { edit([&] { recipe_.*member = value; }); });
    return box;
}

void RecipeForm::setRecipe(const Recipe& recipe)
{
    recipe_ = recipe;
    unread_.clear();
    refresh();
}

QString RecipeForm::unreadText() const
{
    for (const QLineEdit* line : unread_)
        if (!line->isHidden())
            return Tr::tr("“%1” cannot be read. %2.").arg(line->text(), line->toolTip());
    return {};
}

void RecipeForm::edit(const std::function<void()>& change)
{
    if (refreshing_)
        return;
    change();
    refresh();
    emit changed();
}

void RecipeForm::setFormat(Format format)
{
    const QString ending = QFileInfo(recipe_.output).suffix();
    if (endingsOf(recipe_.format).contains(ending.toLower()) && !endingsOf(format).contains(ending.toLower()))
        recipe_.output = recipe_.output.chopped(ending.size()) + endingsOf(format).first();
    recipe_.format = format;
}

void RecipeForm::refresh()
{
    const QScopedValueRollback guard(refreshing_, true);
    for (const auto& refresher : refreshers_)
        refresher();
}

} // namespace filma
