#include "app/dialogs/export/ExportPreview.h"

#include "app/dialogs/export/ByteOrderView.h"
#include "app/dialogs/export/MemoryMapView.h"
#include "app/widgets/Messages.h"
#include "core/base/Error.h"
#include "core/base/Numbers.h"
#include "core/pipeline/export/Contents.h"
#include "core/pipeline/export/MemoryMap.h"

#include <QBoxLayout>
#include <QPlainTextEdit>
#include <QScrollArea>
#include <QTabWidget>

namespace filma {
namespace {

enum PreviewTab { OrderTab, TextTab, PictureTab };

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
    if (made.data.empty() || made.regions.isEmpty())
        return Tr::tr("%1 bytes").arg(made.data.empty() ? made.files.first().bytes.size() : made.data.size());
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

QScrollArea* scrolling(QWidget* widget)
{
    auto* area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setWidgetResizable(true);
    area->setWidget(widget);
    return area;
}

} // namespace

ExportPreview::ExportPreview(Project project, QString folder, QWidget* parent)
    : QWidget(parent)
    , project_(std::move(project))
    , folder_(std::move(folder))
    , summary_(selectableLabel("exportSummary"))
    , commands_(selectableLabel("exportCommands"))
    , warnings_(selectableLabel("exportWarnings"))
    , tabs_(new QTabWidget)
    , text_(new QPlainTextEdit)
    , picture_(new QLabel)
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
    picture_->setAlignment(Qt::AlignCenter);
    QSizePolicy keepsItsRoom = tabs_->sizePolicy();
    keepsItsRoom.setRetainSizeWhenHidden(true);
    tabs_->setSizePolicy(keepsItsRoom);
    tabs_->setObjectName("exportTabs");
    tabs_->addTab(scrolling(order_), Tr::tr("Byte order"));
    tabs_->addTab(text_, Tr::tr("Output"));
    tabs_->addTab(scrolling(picture_), Tr::tr("Picture"));

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(summary_);
    column->addWidget(commands_);
    column->addWidget(tabs_, 1);
    column->addWidget(map_);
    column->addWidget(warnings_);
}

void ExportPreview::showRecipe(const QList<Recipe>& all, qsizetype index)
{
    recipe_ = all[index];
    const auto work = [project = project_, folder = folder_, all, index](Progress& progress) {
        Outcome outcome;
        try {
            QList<Recipe> others = placeExports(project, all, progress).recipes;
            const Recipe recipe = others.takeAt(index);
            outcome.made = makeExport(project, recipe, folder, progress);
            for (const QString& objection : objectionsToWriting(outcome.made.files))
                outcome.made.notes.append(objection + '.');
            if (!outcome.made.regions.isEmpty())
                outcome.neighbours = neighboursOf(project, recipe, others, progress);
        } catch (const Error& error) {
            outcome.failure = error.message();
        }
        return outcome;
    };
    job_.start(work, [this](const Outcome& outcome) { present(outcome); });
}

void ExportPreview::present(const Outcome& outcome)
{
    const Export& made = outcome.made;
    const bool failed = !outcome.failure.isEmpty();
    summary_->setText(failed ? "⚠ " + outcome.failure : summaryOf(made));
    commands_->setText(made.commands.join('\n'));
    commands_->setVisible(!made.commands.isEmpty());
    const QStringList warnings = made.notes + overlapsBetween(made.regions, outcome.neighbours).mid(0, 4);
    warnings_->setText(warnings.isEmpty() ? QString() : "⚠ " + warnings.join("\n⚠ "));
    warnings_->setVisible(!warnings.isEmpty());
    map_->showRegions(made.regions, outcome.neighbours);
    map_->setVisible(!made.regions.isEmpty());
    tabs_->setVisible(!failed);
    if (!failed)
        presentOutput(made);
}

void ExportPreview::presentOutput(const Export& made)
{
    const Bytes& file = made.files.first().bytes;
    const bool ordered = recipe_.content == Content::Sprites && matters(project_, recipe_, "layout");
    const bool drawn = formatOf(recipe_).kind == Format::Kind::Picture;
    if (ordered)
        order_->showOrder(project_, recipe_);
    if (drawn) {
        const QImage image = QImage::fromData(asView(file));
        const int zoom =
            std::clamp(std::min(tabs_->width() / (image.width() + 8), tabs_->height() / (image.height() + 8)), 1, 8);
        picture_->setPixmap(QPixmap::fromImage(image.scaled(image.size() * zoom)));
    } else if (formatOf(recipe_).isSource() || formatOf(recipe_).kind == Format::Kind::Listing) {
        const QString start =
            QString::fromLatin1(asView(file).first(std::min<qsizetype>(kShownLetters, std::ssize(file))));
        text_->setPlainText(QString(start).remove('\x1A') + (file.size() > kShownLetters ? "…" : ""));
    } else {
        text_->setPlainText(made.data.empty() ? hexDumpOf(file, 0) : hexDumpOf(made.data, made.regions.value(0).start));
    }
    const int wanted = tabs_->currentIndex();
    tabs_->setTabVisible(OrderTab, ordered);
    tabs_->setTabVisible(TextTab, !drawn);
    tabs_->setTabVisible(PictureTab, drawn);
    tabs_->setCurrentIndex(tabs_->isTabVisible(wanted) ? wanted : drawn ? PictureTab : TextTab);
}

} // namespace filma
