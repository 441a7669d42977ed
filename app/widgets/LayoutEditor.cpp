#include "app/widgets/LayoutEditor.h"

#include "app/widgets/Messages.h"
#include "core/base/Tr.h"
#include "core/layout/LayoutText.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QRegularExpressionValidator>
#include <QScopedValueRollback>
#include <QSpinBox>
#include <QToolButton>

namespace filma {

LayoutEditor::LayoutEditor(QWidget* parent)
    : QWidget(parent)
    , preset_(new QComboBox)
    , summary_(plainLabel())
{
    preset_->setObjectName("layoutPreset");
    preset_->setAccessibleName(Tr::tr("Layout"));
    preset_->setToolTip(Tr::tr("The order in which an engine wants a sprite's bytes"));
    preset_->setPlaceholderText(Tr::tr("Custom"));
    for (const LayoutPreset& preset : layoutPresets())
        preset_->addItem(preset.key);
    connect(preset_, &QComboBox::currentIndexChanged, this,
            [this](int index) { edit([&](Layout& layout) { layout = layoutPresets().at(index).layout; }); });
    setFocusProxy(preset_);
    summary_->setWordWrap(true);
    summary_->setTextInteractionFlags(Qt::TextSelectableByMouse);

    auto* unfold = new QToolButton;
    unfold->setObjectName("layoutCustomise");
    unfold->setText(Tr::tr("Customise"));
    unfold->setCheckable(true);
    auto* settings = new QWidget;
    settings->hide();
    connect(unfold, &QToolButton::toggled, settings, &QWidget::setVisible);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->addWidget(preset_, 0, 0);
    grid->addWidget(unfold, 0, 1);
    grid->addWidget(summary_, 1, 0, 1, 2);
    grid->addWidget(settings, 2, 0, 1, 2);
    grid->setColumnStretch(0, 1);

    QFormLayout& form = *new QFormLayout(settings);
    form.setContentsMargins({});
    addOrder(form);
    addChoice(form, "layoutMask", Tr::tr("Mask"),
              {Tr::tr("None"), Tr::tr("Before the graphic"), Tr::tr("After the graphic")}, &Layout::mask);
    addFlag(form, "layoutInverted", Tr::tr("Set mask bits are solid"), &Layout::inverted);
    addFlag(form, "layoutBottomUp", Tr::tr("Start from the bottom line"), &Layout::bottomUp);
    addFlag(form, "layoutZigzag", Tr::tr("Every second line runs backwards"), &Layout::zigzag);
    addFlag(form, "layoutHeader", Tr::tr("Start with the width and height"), &Layout::header);
    addLines(form);
    addNumber(form, "layoutCharacterBytes", Tr::tr("Bytes across a character"), 0, kMostCharacterBytes,
              &Layout::characterBytes);
    addNumber(form, "layoutLeadingBlanks", Tr::tr("Leading blanks"), 0, kMostBlanks, &Layout::leadingBlanks);
    addNumber(form, "layoutBlankLines", Tr::tr("Blank lines"), 0, kMostBlanks, &Layout::blankLines);
    addNumber(form, "layoutBlankColumns", Tr::tr("Blank columns"), 0, kMostBlanks, &Layout::blankColumns);
    addChoice(form, "layoutAttributes", Tr::tr("Attributes"),
              {Tr::tr("None"), Tr::tr("Before the bitmap"), Tr::tr("After the bitmap"), Tr::tr("After all the bitmaps"),
               Tr::tr("Automatic")},
              &Layout::attributes);
    addNumber(form, "layoutRotations", Tr::tr("Rotated copies"), 1, 8, &Layout::rotations);
    addNumber(form, "layoutEmptyPen", Tr::tr("Empty pen, with no mask"), 0, 15, &Layout::emptyPen);
    setValue({});
}

void LayoutEditor::setValue(const Layout& layout)
{
    const QScopedValueRollback guard(refreshing_, true);
    value_ = layout;
    const QList<LayoutPreset> presets = layoutPresets();
    // Two presets may be alike: keep the one that was chosen.
    if (preset_->currentIndex() < 0 || presets[preset_->currentIndex()].layout != layout)
        preset_->setCurrentIndex(preset_->findText(layoutText(layout)));
    const int index = preset_->currentIndex();
    summary_->setText(index < 0 ? layoutText(layout).replace(",", ", ") : presets[index].summary);
    for (const auto& refresh : refreshers_)
        refresh();
}

void LayoutEditor::edit(const std::function<void(Layout&)>& change)
{
    if (refreshing_)
        return;
    Layout layout = value_;
    change(layout);
    setValue(layout);
    emit changed();
}

void LayoutEditor::addOrder(QFormLayout& form)
{
    const QStringList labels{Tr::tr("For each"), Tr::tr("then each")};
    for (int depth = 0; depth < std::ssize(value_.order); ++depth) {
        auto* box = new QComboBox;
        box->setObjectName(QString("layoutAxis%1").arg(depth));
        box->setAccessibleName(Tr::tr("Loop %1, counting from the outermost").arg(depth + 1));
        box->setToolTip(box->accessibleName());
        box->addItems({Tr::tr("Phase"), Tr::tr("Graphic and mask"), Tr::tr("Character row"), Tr::tr("Line of the row"),
                       Tr::tr("Byte across")});
        form.addRow(labels[depth > 0], box);
        refreshers_.append([this, box, depth] { box->setCurrentIndex(int(value_.order[depth])); });
        connect(box, &QComboBox::currentIndexChanged, this, [this, depth](int axis) {
            edit([&](Layout& layout) { std::swap(layout.order[depth], *std::ranges::find(layout.order, Axis(axis))); });
        });
    }
}

void LayoutEditor::addLines(QFormLayout& form)
{
    auto* box = new QComboBox;
    box->setObjectName("layoutLines");
    box->setToolTip(Tr::tr("The order of a character row's eight lines, such as the Gray code 01326754"));
    box->setEditable(true);
    box->setInsertPolicy(QComboBox::NoInsert);
    box->setCompleter(nullptr);
    box->addItems({"01234567", "01326754"});
    box->setValidator(new QRegularExpressionValidator(QRegularExpression(R"((?!.*(.).*\1)[0-7]{8})"), box));
    form.addRow(Tr::tr("Line order"), box);
    refreshers_.append([this, box] {
        QString digits;
        for (const int line : value_.lines)
            digits += QString::number(line);
        if (digits != box->currentText())
            box->setEditText(digits);
    });
    connect(box, &QComboBox::editTextChanged, this, [this, box](const QString& digits) {
        if (box->lineEdit()->hasAcceptableInput())
            edit([&](Layout& layout) {
                std::ranges::transform(digits, layout.lines.begin(), [](QChar digit) { return digit.digitValue(); });
            });
    });
}

void LayoutEditor::addFlag(QFormLayout& form, const char* name, const QString& text, bool Layout::*member)
{
    auto* box = new QCheckBox(text);
    box->setObjectName(name);
    form.addRow(box);
    refreshers_.append([this, box, member] { box->setChecked(value_.*member); });
    connect(box, &QCheckBox::toggled, this,
            [this, member](bool on) { edit([&](Layout& layout) { layout.*member = on; }); });
}

template <class T>
void LayoutEditor::addChoice(QFormLayout& form, const char* name, const QString& label, const QStringList& items,
                             T Layout::*member)
{
    auto* box = new QComboBox;
    box->setObjectName(name);
    box->addItems(items);
    form.addRow(label, box);
    refreshers_.append([this, box, member] { box->setCurrentIndex(int(value_.*member)); });
    connect(box, &QComboBox::currentIndexChanged, this,
            [this, member](int index) { edit([&](Layout& layout) { layout.*member = T(index); }); });
}

template <class T>
void LayoutEditor::addNumber(QFormLayout& form, const char* name, const QString& label, int lowest, int highest,
                             T Layout::*member)
{
    auto* box = new QSpinBox;
    box->setObjectName(name);
    box->setRange(lowest, highest);
    form.addRow(label, box);
    refreshers_.append([this, box, member] { box->setValue(value_.*member); });
    connect(box, &QSpinBox::valueChanged, this,
            [this, member](int number) { edit([&](Layout& layout) { layout.*member = T(number); }); });
}

} // namespace filma
