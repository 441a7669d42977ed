#include "app/canvas/TextOptions.h"

#include "app/widgets/Controls.h"
#include "core/base/Named.h"
#include "core/edit/Fonts.h"

#include <QCheckBox>

namespace filma {

TextOptions::TextOptions(Document& document, QWidget* parent)
    : DocumentPanel(document, parent)
    , font_(narrowChoice("textFont", Tr::tr("Font"), 12))
    , proportional_(named(new QCheckBox(Tr::tr("Proportional")), "proportional",
                          Tr::tr("Put the letters one pixel apart, whatever their width")))
{
    auto* hint = new ShortLabel(Tr::tr("Click, then type. Arrows move the text, and Esc ends it."));
    hint->setForegroundRole(QPalette::PlaceholderText);
    setLayout(rowOf({font_, proportional_, hint}, 8));
    layout()->setContentsMargins({});
    for (QWidget* control : QList<QWidget*>{font_, proportional_}) // The keys stay with the text.
        control->setFocusPolicy(Qt::TabFocus);
    connect(font_, &QComboBox::textActivated, this,
            [&](const QString& name) { document.set(&ToolSettings::font, name); });
    connect(proportional_, &QCheckBox::clicked, this, [&](bool on) { document.set(&ToolSettings::proportional, on); });
    connect(&document, &Document::toolsChanged, this, &TextOptions::refresh);
}

void TextOptions::refresh()
{
    const QStringList fonts = namesOf(fontsOf(document().project()));
    showChoices(font_, fonts.isEmpty() ? QStringList{Tr::tr("Plain letters")} : fonts,
                std::max<int>(0, fonts.indexOf(document().tools().font)));
    proportional_->setChecked(document().tools().proportional);
}

} // namespace filma
