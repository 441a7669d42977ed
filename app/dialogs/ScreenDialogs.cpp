#include "app/dialogs/ScreenDialogs.h"

#include "app/dialogs/FormRows.h"
#include "app/widgets/Controls.h"
#include "core/base/Limits.h"
#include "core/edit/Fonts.h"
#include "core/edit/Scenes.h"
#include "core/edit/Screens.h"
#include "core/edit/Sprites.h"
#include "core/render/Backdrop.h"

#include <QCheckBox>

namespace filma {
namespace {

QComboBox* addStartRow(QFormLayout* form, const QStringList& choices)
{
    auto* start = named(new QComboBox, "start", Tr::tr("Start with"));
    start->addItems(choices);
    form->addRow(Tr::tr("&Start with"), start);
    return start;
}

} // namespace

void addScreenWithDialog(Document& document, QWidget* parent)
{
    QDialog dialog(parent);
    auto* form = new QFormLayout;
    const QLineEdit* name = addNameRow(form, freeNameAmong(document.project().sprites, "screen"));
    const QComboBox* start = addStartRow(form, {Tr::tr("A blank screen"), Tr::tr("A copy of the scenery")});
    auto* behind = new QCheckBox(Tr::tr("Put it &behind the scene's sprites"));
    behind->setObjectName("asScenery");
    form->addRow(QString(), behind);
    if (!confirm(dialog, Tr::tr("New screen"), form))
        return;

    Sprite screen = screenSprite(nameOr(name, "screen"), Picture(document.machine().screen, 0));
    if (start->currentIndex() > 0) {
        const Screen scenery = Backdrop::of(document.project(), document.work().scene()).screen();
        screen = screenSprite(screen.name, scenery.pens(), scenery.attributes());
    }
    document.apply(Tr::tr("New screen"), [&](const Work& work) {
        const Work added = addSprite(work, screen);
        return behind->isChecked() ? showSceneryPicture(added, added.sprite().name) : added;
    });
}

void addFontWithDialog(Document& document, QWidget* parent)
{
    QDialog dialog(parent);
    auto* form = new QFormLayout;
    const QLineEdit* name = addNameRow(form, freeNameAmong(document.project().sprites, "font"));
    const QComboBox* start = addStartRow(form, {Tr::tr("Plain 8×8 letters"), Tr::tr("Blank characters")});
    QSpinBox* width = spinBox("width", Tr::tr("Width in pixels"), 1, limits::kTileSide, kCharacterSize.width());
    QSpinBox* height = spinBox("height", Tr::tr("Height in pixels"), 1, limits::kTileSide, kCharacterSize.height());
    form->addRow(Tr::tr("&Width"), width);
    form->addRow(Tr::tr("&Height"), height);
    for (QSpinBox* side : {width, height}) {
        side->setEnabled(false);
        QObject::connect(start, &QComboBox::currentIndexChanged, side, [side, usual = side->value()](int index) {
            side->setEnabled(index > 0);
            side->setValue(usual);
        });
    }
    if (!confirm(dialog, Tr::tr("New font"), form))
        return;

    const QString chosen = nameOr(name, "font");
    const Sprite font =
        start->currentIndex() > 0 ? blankFont(chosen, {width->value(), height->value()}) : plainFont(chosen);
    document.apply(Tr::tr("New font"), [&](const Work& work) {
        Work added = addSprite(work, font);
        added.cursor = added.cursor.atPhase(tileOf(font, 'A'));
        return added;
    });
}

} // namespace filma
