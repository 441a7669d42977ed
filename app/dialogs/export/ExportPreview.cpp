#include "app/dialogs/export/ExportPreview.h"

#include "app/dialogs/export/ByteOrderView.h"
#include "app/dialogs/export/CaptionedView.h"
#include "app/dialogs/export/MemoryMapView.h"
#include "app/widgets/Controls.h"
#include "app/widgets/Messages.h"
#include "core/base/Numbers.h"
#include "core/model/Subjects.h"
#include "core/pipeline/export/Contents.h"
#include "core/pipeline/export/MemoryMap.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QPlainTextEdit>
#include <QScrollArea>
#include <QTabWidget>
#include <QTreeWidget>

namespace filma {
namespace {

enum PreviewTab { PictureTab, TextTab, OrderTab };

constexpr int kShownBytes = 4096;
constexpr int kShownLetters = 32768;

QString hexDumpOf(ByteSpan bytes, int address)
{
    QString dump;
    for (qsizetype at = 0; at < std::min<qsizetype>(kShownBytes, std::ssize(bytes)); at += 16) {
        const ByteSpan row = bytes.subspan(at, std::min<qsizetype>(16, std::ssize(bytes) - at));
        dump += hexDigits(address + int(at), 4) + "  " + asView(row).toByteArray().toHex(' ').toUpper() + '\n';
    }
    return bytes.size() > kShownBytes ? dump + "…" : dump;
}

QString summaryOf(const Export& made)
{
    const OutputFile& output = made.files.first();
    std::size_t size = output.inside.isEmpty() ? output.bytes.size() : 0;
    for (const MediaFile& file : output.inside)
        size += file.bytes.size();
    if (made.data.empty() || made.regions.isEmpty())
        return Tr::tr("%1 bytes").arg(made.data.empty() ? size : made.data.size());
    const Region& region = made.regions.first();
    return Tr::tr("%1 bytes, from %2 to %3 (&%4 to &%5)")
        .arg(region.size)
        .arg(region.start)
        .arg(region.end() - 1)
        .arg(hexDigits(region.start, 4), hexDigits(region.end() - 1, 4));
}

QLabel* selectableLabel(const char* name)
{
    QLabel* label = plainLabel();
    label->setObjectName(name);
    label->setWordWrap(true);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    return label;
}

} // namespace

ExportPreview::ExportPreview(Project project, QString folder, QWidget* parent)
    : QWidget(parent)
    , project_(std::move(project))
    , folder_(std::move(folder))
    , summary_(selectableLabel("exportSummary"))
    , saving_(selectableLabel("exportSaving"))
    , commands_(selectableLabel("exportCommands"))
    , warnings_(selectableLabel("exportWarnings"))
    , tabs_(new QTabWidget)
    , text_(new QPlainTextEdit)
    , picture_(new CaptionedView)
    , files_(new QTreeWidget)
    , order_(new ByteOrderView)
    , map_(new MemoryMapView)
{
    QFont bold = font();
    bold.setBold(true);
    summary_->setFont(bold);
    const QFont fixed = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    commands_->setFont(fixed);
    commands_->setToolTip(Tr::tr("What to type on the machine"));
    text_->setObjectName("exportOutput");
    text_->setAccessibleName(Tr::tr("Output"));
    text_->setFont(fixed);
    text_->setReadOnly(true);
    text_->setLineWrapMode(QPlainTextEdit::NoWrap);
    picture_->setObjectName("exportPicture");
    files_->setObjectName("exportFiles");
    files_->setAccessibleName(Tr::tr("Files"));
    files_->setRootIsDecorated(false);
    files_->setSelectionMode(QAbstractItemView::NoSelection);
    files_->setHeaderLabels({Tr::tr("File"), Tr::tr("Bytes"), {}});
    files_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    files_->header()->setStretchLastSection(false);
    files_->setMaximumWidth(15 * fontMetrics().height());
    files_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* result = new QWidget;
    auto* row = new QHBoxLayout(result);
    row->setContentsMargins(4, 4, 4, 4);
    row->addWidget(picture_, 3);
    row->addWidget(files_, 2);
    picture_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    QSizePolicy keepsItsRoom = tabs_->sizePolicy();
    keepsItsRoom.setRetainSizeWhenHidden(true);
    tabs_->setSizePolicy(keepsItsRoom);
    tabs_->setObjectName("exportTabs");
    tabs_->addTab(result, {});
    tabs_->addTab(text_, Tr::tr("Output"));
    tabs_->addTab(scrolling(order_), Tr::tr("Byte order"));

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(summary_);
    column->addWidget(saving_);
    column->addWidget(commands_);
    column->addWidget(tabs_, 1);
    column->addWidget(map_);
    column->addWidget(warnings_);
}

void ExportPreview::showRecipe(const QList<Recipe>& all, qsizetype index)
{
    recipe_ = all[index];
    const auto work = [project = project_, folder = folder_, all, index](Progress& progress) {
        return outlookOf(project, all, index, folder, progress);
    };
    job_.start(work, [this](const ExportOutlook& outlook) { present(outlook); });
}

void ExportPreview::present(const ExportOutlook& outlook)
{
    const Export& made = outlook.made;
    const bool failed = !outlook.failure.isEmpty();
    summary_->setText(failed ? "⚠ " + outlook.failure : summaryOf(made));
    saving_->setText(made.saving);
    saving_->setVisible(!made.saving.isEmpty());
    commands_->setText(made.commands.join('\n'));
    commands_->setVisible(!made.commands.isEmpty());
    const QStringList warnings = made.notes + overlapsBetween(made.regions, outlook.neighbours).mid(0, 4);
    warnings_->setText(warnings.isEmpty() ? QString() : "⚠ " + warnings.join("\n⚠ "));
    warnings_->setVisible(!warnings.isEmpty());
    map_->showRegions(made.regions, outlook.neighbours);
    map_->setVisible(!made.regions.isEmpty());
    tabs_->setVisible(!failed);
    if (!failed)
        presentOutput(outlook);
}

void ExportPreview::presentCatalogue(const QList<CatalogueEntry>& catalogue)
{
    const QStringList fates{Tr::tr("new"), Tr::tr("replaced"), Tr::tr("stays")};
    files_->clear();
    for (const auto& [file, fate] : catalogue) {
        auto* row = new QTreeWidgetItem(files_, {file.name, QString::number(file.bytes.size()), fates[int(fate)]});
        row->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
    }
    files_->setVisible(!catalogue.isEmpty());
}

void ExportPreview::presentOutput(const ExportOutlook& outlook)
{
    const Export& made = outlook.made;
    const Format& format = formatOf(recipe_);
    const Bytes& file = made.files.first().bytes;
    const bool ordered = recipe_.content != Content::ActorTable && matters(project_, recipe_, "layout");
    const bool isText = format.isSource() || format.kind == Format::Kind::Listing;
    const bool written = isText || (format.isBare() && !recipe_.showsScene());
    const bool pictured = !written || isOfTiles(recipe_) || recipe_.content == Content::Map;
    if (ordered)
        order_->showOrder(project_, recipe_);
    picture_->setImage(outlook.picture, outlook.pixelShape);
    picture_->setCaptions(outlook.captions);
    picture_->setVisible(!outlook.picture.isNull());
    presentCatalogue(outlook.catalogue);
    if (isText) {
        const QString start =
            QString::fromLatin1(asView(file).first(std::min<qsizetype>(kShownLetters, std::ssize(file))));
        text_->setPlainText(QString(start).remove('\x1A') + (file.size() > kShownLetters ? "…" : ""));
    } else if (written) {
        text_->setPlainText(hexDumpOf(made.data, made.regions.value(0).start));
    }
    const int wanted = tabs_->currentIndex();
    tabs_->setTabText(PictureTab, !format.medium          ? Tr::tr("Picture")
                                  : format.medium->isDisk ? Tr::tr("On the disk")
                                                          : Tr::tr("On the tape"));
    tabs_->setTabVisible(PictureTab, pictured);
    tabs_->setTabVisible(TextTab, written);
    tabs_->setTabVisible(OrderTab, ordered);
    tabs_->setCurrentIndex(tabs_->isTabVisible(wanted) ? wanted : written ? TextTab : PictureTab);
}

} // namespace filma
