#include "app/dialogs/import/ImportForm.h"

#include "app/dialogs/import/ImportControls.h"
#include "app/widgets/Controls.h"
#include "app/widgets/LayoutEditor.h"
#include "app/widgets/Messages.h"
#include "core/base/Limits.h"
#include "core/pipeline/import/Import.h"
#include "core/pipeline/import/WholeScreens.h"

#include <QCheckBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QGroupBox>
#include <QLineEdit>
#include <QPushButton>
#include <QSettings>

namespace filma {
namespace {

constexpr int kUsualSide = 16;

QLineEdit* importField(const char* name, const QString& title, const QString& placeholder)
{
    auto* field = named(new QLineEdit, name, title);
    field->setPlaceholderText(placeholder);
    return field;
}

QCheckBox* importTick(QFormLayout& form, const char* name, const QString& text, const QString& explanation)
{
    auto* tick = named(new QCheckBox(text), name, text);
    tick->setToolTip(explanation);
    form.addRow(tick);
    return tick;
}

} // namespace

QSize ImportForm::Pair::value() const
{
    return {across->value(), down->value()};
}

ImportForm::ImportForm(bool scenery)
    : scenery_(scenery)
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 6, 0);
    addGeneral();
    addMap();
    addSheet();
    addBytes();
    addColours();
    column->addStretch();

    connect(target_, &QComboBox::currentIndexChanged, this,
            [this] { matching_->setCurrentIndex(int(joins() ? Matching::Colour : Matching::Automatic)); });
    const auto change = [this] {
        showRelevant();
        emit changed();
    };
    const auto own = [this](const QWidget* control) { return !layout_->isAncestorOf(control); };
    for (auto* box : findChildren<QSpinBox*>())
        if (own(box))
            connect(box, &QSpinBox::valueChanged, this, change);
    for (auto* choice : findChildren<QComboBox*>())
        if (own(choice))
            connect(choice, &QComboBox::currentIndexChanged, this, change);
    for (auto* tick : findChildren<QCheckBox*>())
        if (own(tick))
            connect(tick, &QCheckBox::toggled, this, change);
    for (auto* field : {inks_, key_, zxInk_, label_, characters_, tileSet_})
        connect(field, &QLineEdit::textChanged, this, change);
    connect(layout_, &LayoutEditor::changed, this, change);
    showRelevant();
}

QFormLayout* ImportForm::addGroup(const char* name, const QString& title)
{
    QWidget* group = title.isEmpty() ? new QWidget : new QGroupBox(title);
    group->setObjectName(name);
    layout()->addWidget(group);
    auto* form = new QFormLayout(group);
    form->setVerticalSpacing(4);
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    return form;
}

ImportForm::Pair ImportForm::addPair(QFormLayout& form, const QString& name, const QString& title, int lowest,
                                     int value)
{
    const Pair pair{
        spinBox(qPrintable(name + "Across"), Tr::tr("%1, across").arg(title), lowest, limits::kPictureSide, value),
        spinBox(qPrintable(name + "Down"), Tr::tr("%1, down").arg(title), lowest, limits::kPictureSide, value)};
    auto* times = new QLabel("×");
    times->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    form.addRow(title, rowOf({pair.across, times, pair.down}, 6));
    return pair;
}

void ImportForm::addGeneral()
{
    general_ = addGroup("general", {});
    general_->setContentsMargins({});
    target_ = scenery_
                  ? choiceOf("target", Tr::tr("Inks"), {Tr::tr("Keep the project's"), Tr::tr("Take the picture's")})
                  : choiceOf("target", Tr::tr("Into"), {Tr::tr("This project, in its inks"), Tr::tr("A new project")});
    file_ = choiceOf("file", Tr::tr("File"), {});
    packing_ =
        choiceOf("packing", Tr::tr("Packed"), {Tr::tr("Only if its name says so"), "ZX0", Tr::tr("ZX7, backwards")});
    // Once they are unpacked, the bytes may turn out to be a screen.
    connect(packing_, &QComboBox::currentIndexChanged, this, [this] { raw_->setChecked(false); });
    sprite_ = choiceOf("sprite", Tr::tr("Sprite"), {Tr::tr("All")});
    machine_ = machineChoice(kUsualMachine);
    machine_->setSizeAdjustPolicy(target_->sizeAdjustPolicy());
    machine_->insertItem(0, Tr::tr("The file's own, else CPC mode 1"));
    machine_->setCurrentIndex(0);
    phases_ = spinBox("phases", Tr::tr("Phases"), 0, limits::kPhases, 0);
    phases_->setSpecialValueText(Tr::tr("All"));
    use_ = choiceOf("use", Tr::tr("As"), {});
    const QStringList uses{Tr::tr("Sprites"), Tr::tr("A screen"), Tr::tr("A font"),
                           Tr::tr("Tiles, as the sheet stands"), Tr::tr("Distinct tiles and a map")};
    for (int index = 0; index < uses.size(); ++index)
        if (!scenery_ || Use(index) == Use::Screen || Use(index) == Use::Map)
            use_->addItem(uses[index], index);
    connect(use_, &QComboBox::currentIndexChanged, this, [this] {
        if (use() == Use::Tiles || use() == Use::Map)
            cutIntoUsualTiles();
    });
    fit_ = choiceOf("fit", Tr::tr("Fit"),
                    {Tr::tr("Automatic"), Tr::tr("From the top left corner"), Tr::tr("In the centre"),
                     Tr::tr("Scaled to show all of it"), Tr::tr("Scaled to fill the screen")});
    characters_ = importField("characters", Tr::tr("Characters"), Tr::tr("From the space on"));
    for (QWidget* control :
         QList<QWidget*>{target_, file_, packing_, sprite_, machine_, use_, fit_, characters_, phases_})
        general_->addRow(control->accessibleName(), control);
    flipped_ = importTick(*general_, "flipped", Tr::tr("Flipped tiles count as the same"),
                          Tr::tr("The map then flips them, which not every game can do."));
    raw_ = importTick(*general_, "raw", Tr::tr("Read as raw bytes"), Tr::tr("Give the layout and the size yourself."));
}

void ImportForm::addMap()
{
    map_ = addGroup("map", Tr::tr("Map"));
    mapWidth_ = spinBox("mapWidth", Tr::tr("Cells across"), 0, limits::kMapSide, 0);
    mapWidth_->setSpecialValueText("?");
    map_->addRow(mapWidth_->accessibleName(), mapWidth_);
    firstTile_ = spinBox("firstTile", Tr::tr("First tile's number"), 0, UCHAR_MAX, 0);
    map_->addRow(firstTile_->accessibleName(), firstTile_);
    tileSet_ = importField("tileSet", Tr::tr("The sheet or Tiled tile set that the map uses"), {});
    auto* choose = named(new QPushButton(Tr::tr("Choose…")), "chooseTileSet", tileSet_->accessibleName());
    choose->setAutoDefault(false);
    connect(choose, &QPushButton::clicked, this, &ImportForm::chooseTileSet);
    map_->addRow(Tr::tr("Tiles"), rowOf({tileSet_, choose}, 6));
}

void ImportForm::addSheet()
{
    sheet_ = addGroup("sheet", Tr::tr("Sheet, in its own pixels"));
    cell_ = addPair(*sheet_, "cell", Tr::tr("Cell"), 0, 0);
    for (QSpinBox* side : {cell_.across, cell_.down})
        side->setSpecialValueText(Tr::tr("Whole"));
    margin_ = addPair(*sheet_, "margin", Tr::tr("Margin"), 0, 0);
    spacing_ = addPair(*sheet_, "spacing", Tr::tr("Spacing"), 0, 0);
    scale_ = addPair(*sheet_, "scale", Tr::tr("Scaled up"), 1, 1);
    maskBeside_ = choiceOf("maskBeside", Tr::tr("Drawn mask"),
                           {Tr::tr("None"), Tr::tr("Right of each cell"), Tr::tr("Below each cell")});
    sheet_->addRow(maskBeside_->accessibleName(), maskBeside_);
    maskInverted_ = importTick(*sheet_, "maskInverted", Tr::tr("Black in the mask is see-through"),
                               Tr::tr("Otherwise black is solid."));
}

void ImportForm::addBytes()
{
    bytes_ = addGroup("bytes", Tr::tr("Bytes"));
    layout_ = new LayoutEditor;
    bytes_->addRow(layout_);
    size_ = addPair(*bytes_, "size", Tr::tr("Size"), 0, kUsualSide);
    for (QSpinBox* side : {size_.across, size_.down})
        side->setSpecialValueText(Tr::tr("Header"));
    // Choosing a layout with a header leaves the size to the header.
    connect(layout_, &LayoutEditor::changed, this, [this, hadHeader = false]() mutable {
        const bool header = layout_->value().header;
        if (std::exchange(hadHeader, header) != header)
            for (QSpinBox* side : {size_.across, size_.down})
                side->setValue(header ? 0 : kUsualSide);
    });
    offset_ = spinBox("offset", Tr::tr("Offset"), 0, limits::kFileBytes, 0);
    bytes_->addRow(offset_->accessibleName(), offset_);
    label_ = importField("label", Tr::tr("Label"), Tr::tr("In a source file"));
    bytes_->addRow(label_->accessibleName(), label_);

    listing_ = addGroup("listing", Tr::tr("BASIC listing"));
    base_ = choiceOf("base", Tr::tr("Numbers"), {Tr::tr("Automatic"), Tr::tr("Decimal"), Tr::tr("Hexadecimal")});
    checksum_ =
        choiceOf("checksum", Tr::tr("Checksums"),
                 {Tr::tr("Automatic"), Tr::tr("None"), Tr::tr("Last in each line"), Tr::tr("First in each line")});
    for (QComboBox* choice : {base_, checksum_})
        listing_->addRow(choice->accessibleName(), choice);
}

void ImportForm::addColours()
{
    colours_ = addGroup("colours", Tr::tr("Colours"));
    inks_ = importField("inks", Tr::tr("The colours of pens 0, 1, …, as in 1,24,20,6"), Tr::tr("From the file"));
    auto* palette = named(new QPushButton(Tr::tr("Palette…")), "palette",
                          Tr::tr("Take the inks from a .PAL, a .gpl or a picture of them"));
    palette->setAutoDefault(false);
    connect(palette, &QPushButton::clicked, this, &ImportForm::choosePalette);
    inksRow_ = rowOf({inks_, palette}, 6);
    colours_->addRow(Tr::tr("Inks"), inksRow_);

    transparent_ =
        choiceOf("transparent", Tr::tr("See-through"),
                 {Tr::tr("Automatic"), Tr::tr("Alpha"), Tr::tr("Nothing"), Tr::tr("A pen"), Tr::tr("A colour")});
    pen_ = spinBox("pen", Tr::tr("Pen"), 0, 15, 0);
    key_ = importField("key", Tr::tr("Colour"), "#RRGGBB");
    key_->setText("#FF00FF");
    zxInk_ = importField("zxInk", Tr::tr("Ink"), Tr::tr("All but black"));
    matching_ =
        choiceOf("matching", Tr::tr("Match pens"), {Tr::tr("Automatic"), Tr::tr("By colour"), Tr::tr("By index")});
    matching_->setCurrentIndex(int(Matching::Colour));
    for (QWidget* control : QList<QWidget*>{transparent_, pen_, key_, zxInk_, matching_})
        colours_->addRow(control->accessibleName(), control);
    zxInk_->setToolTip(Tr::tr("The colour of set bits, as #RRGGBB. Right-click the picture to pick it."));
    zxCells_ = importTick(*colours_, "zxCells", Tr::tr("Ink and paper for each cell"),
                          Tr::tr("Each 8×8 cell takes its two commonest colours."));
    reduce_ = importTick(*colours_, "reduce", Tr::tr("Reduce the colours"),
                         Tr::tr("A colour that fits no pen takes the nearest."));
    dithering_ = choiceOf("dithering", Tr::tr("Dither"), {Tr::tr("No"), Tr::tr("Ordered"), Tr::tr("Error diffusion")});
    dithering_->setToolTip(Tr::tr("Mixes pens to make the colours that are missing, as a photograph needs."));
    colours_->addRow(dithering_->accessibleName(), dithering_);
    connect(dithering_, &QComboBox::currentIndexChanged, reduce_,
            [this](int index) { reduce_->setChecked(reduce_->isChecked() || index > 0); });
    connect(reduce_, &QCheckBox::toggled, dithering_,
            [this](bool on) { dithering_->setCurrentIndex(on ? dithering_->currentIndex() : 0); });
    generate_ =
        importTick(*colours_, "generate", Tr::tr("Generate mask"), Tr::tr("Leaves a rim of pen 0 around the figure."));
}

void ImportForm::choosePalette()
{
    const QString path = QFileDialog::getOpenFileName(this, Tr::tr("Palette"), {},
                                                      Tr::tr("Palettes") + " (*.pal *.gpl *.png *.gif *.bmp)");
    if (path.isEmpty() || !reportingErrors(this, [&] { palette_ = loadPalette(path); }))
        return;
    inks_->clear();
    inks_->setPlaceholderText(QFileInfo(path).fileName());
    emit changed();
}

void ImportForm::chooseTileSet()
{
    const QString path =
        QFileDialog::getOpenFileName(this, Tr::tr("Tiles"), QSettings().value("importFolder").toString(),
                                     Tr::tr("Tiles") + " (*.png *.gif *.bmp *.ase *.aseprite *.tsx *.tsj)");
    if (!path.isEmpty())
        tileSet_->setText(path);
}

void ImportForm::cutIntoUsualTiles()
{
    if (!cell_.value().isNull())
        return;
    cell_.across->setValue(TileMap().cell.width());
    cell_.down->setValue(TileMap().cell.height());
}

bool ImportForm::readsNumbers() const
{
    return (kind_ == ImportPreview::Kind::CsvMap || kind_ == ImportPreview::Kind::RawMap) && !readsBytes();
}

bool ImportForm::joins() const
{
    return target_->currentIndex() == 0;
}

void ImportForm::setJoins(bool joins)
{
    target_->setCurrentIndex(joins ? 0 : 1);
}

bool ImportForm::readsBytes() const
{
    return raw_->isChecked();
}

ImportForm::Use ImportForm::use() const
{
    if (kind_ == ImportPreview::Kind::Map || readsNumbers())
        return Use::Map;
    return Use(use_->itemData(use_->isHidden() ? 0 : use_->currentIndex()).toInt());
}

void ImportForm::showRelevant()
{
    using enum ImportPreview::Kind;
    const bool picture = (kind_ == Picture || kind_ == Screen) && !readsBytes();
    const bool coloured = kind_ == Picture || kind_ == Map || readsNumbers();
    general_->setRowVisible(use_, picture);
    general_->setRowVisible(flipped_, picture && use() == Use::Map);
    const bool screen = use() == Use::Screen;
    const bool sprites = !screen && kind_ != Palette;
    general_->setRowVisible(fit_, picture && screen);
    general_->setRowVisible(characters_, use() == Use::Font);
    const auto clear = Transparency::Kind(transparent_->currentIndex());
    general_->setRowVisible(file_, file_->count() > 0);
    general_->setRowVisible(packing_, kind_ == Unknown || readsBytes() || packing_->currentIndex() > 0);
    general_->setRowVisible(sprite_, sprite_->count() > 2);
    general_->setRowVisible(machine_, !joins() && !scenery_);
    general_->setRowVisible(phases_, !screen && (picture || readsBytes()));
    general_->setRowVisible(raw_, kind_ != Picture && kind_ != Sprites && kind_ != Palette && kind_ != Map);
    machine_->setItemText(0, picture || use() != Use::Map ? Tr::tr("The file's own, else CPC mode 1")
                                                          : Tr::tr("The file's own, else one that suits"));
    map_->parentWidget()->setVisible(readsNumbers());
    map_->setRowVisible(mapWidth_, kind_ == RawMap);
    tileSet_->setPlaceholderText(joins() ? Tr::tr("The project's") : Tr::tr("None"));
    sheet_->parentWidget()->setVisible(picture ? scenery_ || !screen : use() == Use::Map);
    for (int row = 0; row < 3; ++row) // A Tiled map has its own cell, margin and spacing.
        sheet_->setRowVisible(row, kind_ != Map);
    sheet_->setRowVisible(maskBeside_, picture && sprites);
    sheet_->setRowVisible(maskInverted_, maskBeside_->currentIndex() > 0);
    bytes_->parentWidget()->setVisible(readsBytes());
    bytes_->setRowVisible(label_, kind_ != Bytes);
    listing_->parentWidget()->setVisible(kind_ == Unknown || kind_ == Listing);
    colours_->parentWidget()->setVisible(kind_ != Palette);
    colours_->setRowVisible(inksRow_, !joins());
    colours_->setRowVisible(transparent_, sprites);
    colours_->setRowVisible(pen_, clear == Transparency::Kind::Pen);
    colours_->setRowVisible(key_, clear == Transparency::Kind::Colour);
    colours_->setRowVisible(zxInk_, hasAttributes_ && coloured);
    colours_->setRowVisible(zxCells_, hasAttributes_ && coloured && sprites);
    colours_->setRowVisible(matching_, coloured);
    colours_->setRowVisible(reduce_, !readsBytes());
    colours_->setRowVisible(dithering_, picture || kind_ == Sprites);
    colours_->setRowVisible(generate_, sprites && use() != Use::Map);
}

void ImportForm::follow(const ImportPreview& preview, const Machine& machine)
{
    // A failure to open the file says nothing of its kind, and must not hide the control that caused it.
    if (preview.kind != ImportPreview::Kind::Unknown)
        kind_ = preview.kind;
    hasAttributes_ = machine.hasAttributes();
    if (!pictureSize_.isValid() && !preview.source.isNull() && isScreen(preview.source.size(), {}))
        use_->setCurrentIndex(use_->findData(int(Use::Screen)));
    if (readsNumbers())
        cutIntoUsualTiles();
    if (!preview.source.isNull())
        pictureSize_ = preview.source.size();
    if (sprite_->count() == 1)
        sprite_->addItems(preview.sprites);
    if (file_->count() == 0 && !preview.files.isEmpty()) {
        file_->addItems(preview.files);
        file_->setCurrentText(preview.file);
    }
    if (preview.kind == ImportPreview::Kind::Bytes || preview.kind == ImportPreview::Kind::Listing)
        raw_->setChecked(true);
    showRelevant();
}

void ImportForm::pickTransparent(const Transparency& transparency)
{
    if (use() == Use::Screen)
        return;
    if (transparency.kind == Transparency::Kind::Colour)
        key_->setText(rgbText(transparency.colour));
    transparent_->setCurrentIndex(int(transparency.kind));
}

void ImportForm::pickInk(QRgb colour)
{
    if (hasAttributes_ && qAlpha(colour) != 0)
        zxInk_->setText(rgbText(colour));
}

Sheet ImportForm::sheet() const
{
    Sheet sheet{{},
                margin_.value(),
                spacing_.value(),
                scale_.value(),
                MaskBeside(maskBeside_->currentIndex()),
                maskInverted_->isChecked()};
    if (const QSize cell = cell_.value(); !cell.isNull()) {
        const QSize whole = wholeCell(pictureSize_, sheet);
        sheet.cell = {cell.width() ? cell.width() : whole.width(), cell.height() ? cell.height() : whole.height()};
    }
    return sheet;
}

ImportOptions ImportForm::options() const
{
    ImportOptions options{.transparency = {Transparency::Kind(transparent_->currentIndex()), Pen(pen_->value())},
                          .reduce = reduce_->isChecked(),
                          .matching = Matching(matching_->currentIndex()),
                          .zxCells = zxCells_->isChecked(),
                          .phases = phases_->isHidden() ? 0 : phases_->value(),
                          .listing = {NumberBase(base_->currentIndex()), Checksum(checksum_->currentIndex())},
                          .packing = Compression(packing_->currentIndex()),
                          .file = file_->currentText()};
    if (!joins()) {
        options.palette = palette_;
        if (machine_->currentIndex() > 0)
            options.machine = MachineId(machine_->currentIndex() - 1);
        if (!inks_->text().trimmed().isEmpty())
            options.inks = parseInks(inks_->text());
    }
    if (options.transparency.kind == Transparency::Kind::Colour)
        options.transparency.colour = parseRgb(key_->text());
    if (!zxInk_->isHidden() && !zxInk_->text().trimmed().isEmpty())
        options.zxInk = parseRgb(zxInk_->text());
    if (readsBytes()) {
        options.layout = layout_->value();
        options.size = size_.value().isEmpty() ? QSize() : size_.value();
        options.offset = offset_->value();
        options.label = label_->text().trimmed();
    } else if (!sheet_->parentWidget()->isHidden()) {
        options.sheet = sheet();
    }
    options.dithering = Dithering(dithering_->currentIndex());
    options.forScreen = use() == Use::Screen;
    if (fit_->currentIndex() > 0)
        options.fit = Fit(int(Fit::Corner) + fit_->currentIndex() - 1);
    if (use() == Use::Tiles || use() == Use::Map)
        options.tiling = use() == Use::Tiles     ? Tiling::Sheet
                         : flipped_->isChecked() ? Tiling::Flipped
                                                 : Tiling::Distinct;
    options.tileSet = tileSet_->text().trimmed();
    options.mapWidth = mapWidth_->value();
    options.firstTile = firstTile_->value();
    options.forFont = use() == Use::Font;
    if (options.forFont) {
        options.characters = characters_->text();
        options = optionsForCharacters(options);
    }
    if (sprite_->currentIndex() > 0)
        options.sprite = sprite_->currentText();
    if (generate_->isChecked())
        options.mask = kFilmationRule;
    return options;
}

} // namespace filma
