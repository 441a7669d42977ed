#include "app/dialogs/import/RipDialog.h"

#include "app/dialogs/import/ImportControls.h"
#include "app/dialogs/import/SheetView.h"
#include "app/widgets/Controls.h"
#include "app/widgets/LayoutEditor.h"
#include "app/widgets/Messages.h"
#include "core/base/Numbers.h"
#include "core/layout/LayoutText.h"
#include "core/layout/SpriteBytes.h"
#include "core/pipeline/import/ImportPreview.h"
#include "core/pipeline/import/SourceTables.h"

#include <QDialogButtonBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QGroupBox>
#include <QKeyEvent>
#include <QPushButton>
#include <QSettings>
#include <QWheelEvent>

namespace filma {
namespace {

constexpr auto kRipPlaces = "ripPlaces";
constexpr int kRememberedFiles = 50;

/// The latest first. Each is a map with the file's path and the controls' values.
QVariantList ripPlaces()
{
    return QSettings().value(kRipPlaces).toList();
}

bool isPlaceIn(const QVariant& place, const QString& path)
{
    return place.toMap().value("path") == QFileInfo(path).absoluteFilePath();
}

/// A source text's refusal offers other data in it, but the ripper takes all of it or none.
Input bytesToRip(ByteSpan bytes, const QString& path, const QString& file)
{
    try {
        Input input = openInput(bytes, path, {.layout = Layout(), .file = file});
        Listing& data = std::get<Dump>(input.content).data;
        checkUnread(data.gaps);
        data = {std::move(data.bytes)}; // Labels would hide some of the bytes.
        return input;
    } catch (const Error& error) {
        if (!error.message().contains("--label"))
            throw;
        throw Error(Tr::tr("%1; build the file and rip the binary, or use Import to take one of its tables")
                        .arg(error.message().section(';', 0, -2)));
    }
}

QWidget* ripKeys()
{
    auto* group = new QGroupBox(Tr::tr("Keys"));
    auto* form = new QFormLayout(group);
    form->setVerticalSpacing(2);
    const QList<std::pair<QString, QString>> keys{{"←  →", Tr::tr("One byte")},
                                                  {"↑  ↓", Tr::tr("One line")},
                                                  {Tr::tr("Ctrl + ←  →"), Tr::tr("One phase")},
                                                  {Tr::tr("Page Up, Page Down"), Tr::tr("One page")},
                                                  {Tr::tr("Shift + arrows"), Tr::tr("Width and height")},
                                                  {Tr::tr("L, Shift + L"), Tr::tr("Layout")},
                                                  {"M", Tr::tr("Machine")},
                                                  {"+  −", Tr::tr("Phases to take")},
                                                  {Tr::tr("Z, Shift + Z"), Tr::tr("Zoom")}};
    for (const auto& [key, meaning] : keys)
        form->addRow(plainLabel(key), plainLabel(meaning));
    return group;
}

/// How far apart two lines of the graphic are: what varies faster than the line lies between them.
int bytesInLine(const Layout& layout, int width)
{
    const auto inside = [&](Axis axis) {
        return std::ranges::find(layout.order, axis) > std::ranges::find(layout.order, Axis::Line);
    };
    return (inside(Axis::Byte) ? width : 1) * (inside(Axis::Mask) && layout.mask != MaskPlace::None ? 2 : 1);
}

} // namespace

RipDialog::RipDialog(const Project& open, Bytes bytes, const QString& path, QWidget* parent)
    : QDialog(parent)
    , open_(open)
    , bytes_(std::move(bytes))
    , path_(path)
{
    setWindowTitle(Tr::tr("Rip sprites from %1").arg(QFileInfo(path).fileName()));
    const QList<MediaFile> files = filesInside(bytes_, path).value_or(QList<MediaFile>());
    QStringList names;
    for (const MediaFile& file : files)
        names.append(file.name);
    const auto largest = std::ranges::max_element(files, {}, [](const MediaFile& file) { return file.bytes.size(); });

    auto* columns = new QHBoxLayout(this);
    columns->addWidget(settingsColumn(settings(names)));
    summary_ = plainLabel();
    view_ = named(new SheetView, "memory",
                  Tr::tr("The bytes as phases. Click the first to take, and Shift-click the last."));
    message_ = new ImportMessage;
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    add_ = named(buttons->addButton(Tr::tr("Add to this project"), QDialogButtonBox::AcceptRole), "add",
                 Tr::tr("Add the phases to the open project, which must be for the same machine"));
    fresh_ = named(buttons->addButton(Tr::tr("Open as a new project"), QDialogButtonBox::AcceptRole), "fresh",
                   Tr::tr("Open as a new project"));
    auto* views = new QVBoxLayout;
    columns->addLayout(views, 1);
    for (QWidget* widget : QList<QWidget*>{summary_, view_, message_, buttons})
        views->addWidget(widget, widget == view_ ? 1 : 0);
    resizeWithinScreen(*this, {1100, 600});

    connect(buttons, &QDialogButtonBox::clicked, this, [this](QAbstractButton* button) { joins_ = button == add_; });
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(view_, &SheetView::pixelClicked, this, [this](QPoint pixel, Qt::MouseButton, Qt::KeyboardModifiers held) {
        choose(pixel, held & Qt::ShiftModifier);
    });
    view_->installEventFilter(this);
    view_->setFocusPolicy(Qt::StrongFocus);
    connect(machine_, &QComboBox::activated, view_, qOverload<>(&QWidget::setFocus));

    const QString first = files.isEmpty() ? QString() : largest->name;
    file_->setCurrentText(first);
    browse(first);
    recallPlace();
    connect(file_, &QComboBox::textActivated, this,
            [this](const QString& file) { reportingErrors(this, [&] { browse(file); }); });
}

QWidget* RipDialog::settings(const QStringList& files)
{
    auto* widget = new QWidget;
    auto* form = new QFormLayout(widget);
    form->setContentsMargins(0, 0, 6, 0);
    file_ = choiceOf("file", Tr::tr("File"), files);
    machine_ = machineChoice(open_.machineId);
    machine_->setMinimumContentsLength(6);
    offset_ = spinBox("offset", Tr::tr("Offset"), 0, 0, 0);
    width_ = spinBox("width", Tr::tr("Width in bytes"), 1, 255, open_.machine().bytesFor(16));
    height_ = spinBox("height", Tr::tr("Height"), 1, 255, 16);
    phases_ = spinBox("phases", Tr::tr("Phases to take"), 1, 1024, 1);
    zoom_ = spinBox("zoom", Tr::tr("Zoom"), 1, 16, 2);
    zoom_->setSuffix("×");
    for (QWidget* control : QList<QWidget*>{file_, machine_, offset_, width_, height_, phases_, zoom_})
        form->addRow(control->accessibleName(), control);
    form->setRowVisible(file_, !files.isEmpty());
    layout_ = new LayoutEditor;
    layout_->setValue(parseLayout("plain"));
    form->addRow(layout_);
    form->addRow(ripKeys());

    for (QSpinBox* box : numbers())
        connect(box, &QSpinBox::valueChanged, this, &RipDialog::refresh);
    connect(machine_, &QComboBox::currentIndexChanged, this, &RipDialog::refresh);
    connect(layout_, &LayoutEditor::changed, this, &RipDialog::refresh);
    return widget;
}

void RipDialog::browse(const QString& file)
{
    input_ = bytesToRip(bytes_, path_, file);
    view_->setFocus();
    offset_->setMaximum(qMax(0, int(dump().data.bytes.size()) - 1));
    offset_->setValue(dump().start);
    if (dump().machine) {
        machine_->setCurrentIndex(int(*dump().machine));
        width_->setValue(machine().bytesFor(16));
    }
    refresh();
}

void RipDialog::recallPlace()
{
    const QVariantList places = ripPlaces();
    const auto found = std::ranges::find_if(places, [&](const QVariant& place) { return isPlaceIn(place, path_); });
    if (found == places.end())
        return;
    const QVariantMap place = found->toMap();
    try {
        if (const QString file = place["file"].toString(); file_->findText(file) >= 0) {
            browse(file);
            file_->setCurrentText(file);
        }
        layout_->setValue(parseLayout(place["layout"].toString()));
    } catch (const Error&) {
        return; // The file has changed since.
    }
    machine_->setCurrentIndex(int(machineNamed(place["machine"].toString()).value_or(machine().id)));
    for (QSpinBox* box : numbers())
        box->setValue(place.value(box->objectName(), box->value()).toInt());
    refresh();
}

void RipDialog::done(int result)
{
    QVariantMap place{{"path", QFileInfo(path_).absoluteFilePath()},
                      {"file", file_->currentText()},
                      {"machine", machine().key},
                      {"layout", layoutText(layout_->value())}};
    for (const QSpinBox* box : numbers())
        place[box->objectName()] = box->value();
    QVariantList places = ripPlaces();
    places.removeIf([&](const QVariant& other) { return isPlaceIn(other, path_); });
    places.prepend(place);
    QSettings().setValue(kRipPlaces, places.mid(0, kRememberedFiles));
    QDialog::done(result);
}

int RipDialog::phasesOnPage() const
{
    constexpr int kMost = 1024;
    const QSize pixel = machine().pixelShape * zoom_->value();
    const QSize room = view_->size().shrunkBy({3, 3, 3, 3});
    return qMin(kMost, phasesInRoom({room.width() / pixel.width(), room.height() / pixel.height()}, spriteSize()));
}

const Machine& RipDialog::machine() const
{
    return machines()[machine_->currentIndex()];
}

QSize RipDialog::spriteSize() const
{
    return {width_->value() * machine().pixelsPerByte, height_->value()};
}

int RipDialog::phaseBytes() const
{
    const auto length = [&](int phases) { return laidOutSize(machine(), layout_->value(), spriteSize(), phases); };
    return int(length(2) - length(1));
}

void RipDialog::refresh()
{
    const bool sameMachine = machine().id == open_.machineId;
    ImportOptions options{.machine = machine().id,
                          .inks = sameMachine && dump().inks.isEmpty() ? open_.inks() : Inks(),
                          .phases = phases_->value(),
                          .layout = layout_->value(),
                          .size = spriteSize(),
                          .offset = offset_->value()};
    summary_->setText(Tr::tr("From byte %1 (&%2) of %3")
                          .arg(options.offset)
                          .arg(hexDigits(options.offset, 4))
                          .arg(dump().data.bytes.size()));
    bool fits = false;
    ContactSheet sheet;
    try {
        phaseStep_ = phaseBytes();
        // What follows the run is shown too, unless the layout weaves the phases together.
        ImportOptions page = options;
        const qint64 left =
            phasesThatFit(machine(), *page.layout, page.size, std::ssize(dump().data.bytes) - page.offset);
        if (page.layout->order[0] == Axis::Phase)
            page.phases = int(std::clamp<qint64>(left, 1, qMax(page.phases, phasesOnPage())));
        if (page.layout->mask == MaskPlace::None) // Figures are easier to spot on their own paper.
            page.transparency.kind = Transparency::Kind::None;
        sheet = contactSheet(importInput(input_, page).project, view_->size());
        const Imported run = importInput(input_, options);
        ripped_ = run.project;
        message_->showNotes(QStringList{importSummary(ripped_) + '.'} + run.notes);
        fits = true;
    } catch (const Error& error) {
        message_->showError(error.message());
    }
    view_->setClosestZoom(zoom_->value());
    view_->setImage(sheet.image, machine().pixelShape);
    view_->setMarks({.faint = sheet.tiles, .chosen = sheet.tiles.mid(0, options.phases)});
    add_->setEnabled(fits && sameMachine);
    fresh_->setEnabled(fits);
    (sameMachine ? add_ : fresh_)->setDefault(true);
}

void RipDialog::choose(QPoint pixel, bool extend)
{
    const QList<QRect> tiles = view_->marks().faint;
    const auto tile = std::ranges::find_if(tiles, [&](QRect area) { return area.contains(pixel); });
    if (tile == tiles.end())
        return;
    const int index = int(tile - tiles.begin());
    extend ? phases_->setValue(index + 1) : offset_->setValue(offset_->value() + index * phaseStep_);
}

void RipDialog::stepLayout(int by)
{
    QList<Layout> layouts;
    for (const LayoutPreset& preset : layoutPresets())
        if (!layouts.contains(preset.layout))
            layouts.append(preset.layout);
    layout_->setValue(layouts[wrap(int(layouts.indexOf(layout_->value())) + by, int(layouts.size()))]);
    refresh();
}

bool RipDialog::step(const QKeyEvent& key)
{
    const bool shift = key.modifiers() & Qt::ShiftModifier;
    const bool control = key.modifiers() & Qt::ControlModifier;
    const int sign = QList<int>{Qt::Key_Left, Qt::Key_Up, Qt::Key_PageUp, Qt::Key_Minus}.contains(key.key()) ? -1 : 1;
    const auto add = [&](QSpinBox* box, int amount) { box->setValue(box->value() + sign * amount); };
    switch (key.key()) {
    case Qt::Key_Left:
    case Qt::Key_Right:
        add(shift ? width_ : offset_, control && !shift ? phaseStep_ : 1);
        break;
    case Qt::Key_Up:
    case Qt::Key_Down:
        add(shift ? height_ : offset_, shift ? 1 : bytesInLine(layout_->value(), width_->value()));
        break;
    case Qt::Key_PageUp:
    case Qt::Key_PageDown:
        add(offset_, phaseStep_ * phasesOnPage());
        break;
    case Qt::Key_Plus:
    case Qt::Key_Equal:
    case Qt::Key_Minus:
        add(phases_, 1);
        break;
    case Qt::Key_L:
        stepLayout(shift ? -1 : 1);
        break;
    case Qt::Key_Z:
        zoom_->stepBy(shift ? -1 : 1);
        break;
    case Qt::Key_M:
        machine_->setCurrentIndex(wrap(machine_->currentIndex() + (shift ? -1 : 1), machine_->count()));
        break;
    default:
        return false;
    }
    return true;
}

bool RipDialog::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::Resize)
        refresh();
    if (event->type() == QEvent::Wheel) {
        wheelTurn_ += static_cast<QWheelEvent*>(event)->angleDelta().y();
        zoom_->setValue(zoom_->value() + wheelTurn_ / QWheelEvent::DefaultDeltasPerStep);
        wheelTurn_ %= QWheelEvent::DefaultDeltasPerStep;
    }
    return (event->type() == QEvent::KeyPress && step(*static_cast<QKeyEvent*>(event)))
           || QDialog::eventFilter(watched, event);
}

} // namespace filma
