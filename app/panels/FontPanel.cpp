#include "app/panels/FontPanel.h"

#include "app/widgets/Controls.h"
#include "app/widgets/PixelView.h"
#include "core/edit/Fonts.h"

#include <QFormLayout>
#include <QLineEdit>

namespace filma {
namespace {

constexpr QMargins kSampleMargins(4, 4, 4, 4);

} // namespace

FontPanel::FontPanel(Document& document, QWidget* parent)
    : DocumentPanel(document, parent)
    , characters_(named(new QLineEdit, "fontCharacters",
                        Tr::tr("A character for each tile, in turn. Add one at the end to get a new tile.")))
    , sample_(named(new QLineEdit(Tr::tr("Zap the quick fox for 1250!")), "fontSample", Tr::tr("Sample text")))
    , view_(named(new PixelView, "fontView", Tr::tr("The sample in this font. Click a letter to draw it.")))
{
    constexpr int kLongestSample = 200;
    sample_->setMaxLength(kLongestSample);
    view_->installEventFilter(this);
    connect(sample_, &QLineEdit::textChanged, this, &FontPanel::showDraft);
    connect(characters_, &QLineEdit::editingFinished, this, [&] {
        if (!characters_->isModified())
            return;
        characters_->setModified(false);
        document.apply(Tr::tr("Change the characters"), setCharacters, characters_->text());
        refresh();
    });

    auto* form = new QFormLayout;
    form->addRow(Tr::tr("Characters"), characters_);
    form->addRow(Tr::tr("Sample"), sample_);
    QVBoxLayout* column = panelLayout(this);
    column->addLayout(form);
    column->addWidget(view_, 1);
}

bool FontPanel::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() != QEvent::MouseButtonPress)
        return false;
    const Sprite& font = document().sprite();
    const QPoint pixel = view_->pixelAt(static_cast<QMouseEvent*>(event)->position());
    if (const int letter = (pixel.x() - kSampleMargins.left()) / font.size.width();
        view_->image().rect().marginsRemoved(kSampleMargins).contains(pixel) && letter < sample_->text().size())
        if (const int tile = tileForText(font, sample_->text().at(letter)); tile >= 0)
            document().setCursor(document().cursor().atPhase(tile));
    return true;
}

void FontPanel::showDraft()
{
    const Picture text = typeset(document().sprite(), sample_->text()).picture;
    const Picture page = text.cropped(text.rect() + kSampleMargins, kEmpty);
    view_->setImage(document().colouring().image(page.mapped([](Pen pen) { return pen == kEmpty ? Pen(0) : pen; })),
                    document().machine().pixelShape);
}

void FontPanel::refresh()
{
    showDraft();
    if (const QString& characters = document().sprite().characters; characters_->text() != characters) {
        characters_->setText(characters);
        characters_->home(false);
    }
}

} // namespace filma
