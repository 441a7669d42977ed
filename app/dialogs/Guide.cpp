#include "app/dialogs/Guide.h"

#include "app/widgets/Controls.h"
#include "core/base/Tr.h"

#include <QDialog>
#include <QMessageBox>
#include <QTextBrowser>
#include <QVBoxLayout>

namespace filma {

void showGuide(const Actions& actions, QWidget* parent)
{
    const auto command = [&](const char* id) { return "<b>" + actions[id]->toolTip().toHtmlEscaped() + "</b>"; };
    const QList<std::pair<QString, QString>> sections{
        {Tr::tr("1. Draw"),
         Tr::tr("Start with %1. The left button paints with the left pen, and the right one with the right pen, which "
                "is empty at first. Empty is not pen 0: the scenery shows through it. Alt picks a pen, Shift draws "
                "a line from the last point, the wheel zooms, and Space pans.")
             .arg(command("file.new"))},
        {Tr::tr("More ways to draw"),
         Tr::tr("%1 stamps what you selected, until you press Escape. %2 paints a pattern, and %3 lightens with the "
                "left button and darkens with the right. The Edit menu has %4 and %5. For tiles, turn on %6.")
             .arg(command("tool.makeBrush"), command("tool.dither"), command("tool.shade"), command("edit.outline"),
                  command("edit.scale"), command("view.tiled"))},
        {Tr::tr("Colour on the Spectrum"),
         Tr::tr("Click a colour for the ink, or right-click one for the paper, and draw. Each cell of 8×8 has one ink "
                "and one paper, so the rest of the cell changes too. A sprite drawn with no colour takes the "
                "scenery's.")},
        {Tr::tr("2. Animate"),
         Tr::tr("%1 copies the phase for you to change, and %2 shows its neighbours. Drag phases to reorder them. "
                "The left facing is the mirror image unless you draw it separately.")
             .arg(command("phase.duplicate"), command("view.onionSkin"))},
        {Tr::tr("3. Mask"),
         Tr::tr("%1 leaves a rim of pen 0 round the figure, and follows your drawing from then on. %2 forces single "
                "pixels solid or see-through.")
             .arg(command("mask.generate"), command("tool.mask-brush"))},
        {Tr::tr("4. Tune"),
         Tr::tr("The preview runs real Z80 code. Set the step and the pause under it, and see what they cost. The Walk "
                "panel says whether the feet slide.")},
        {Tr::tr("5. Make a scene"),
         Tr::tr("%1 shows the machine's screen. Drag sprites onto it, make one of them the hero, press Play and steer "
                "with the arrow keys. Escape stops, and %2 goes back to the canvas.")
             .arg(command("workspace.scene"), command("workspace.draw"))},
        {Tr::tr("Tiles and maps"),
         Tr::tr(
             "%1 starts a level. %2 makes a tile in each empty cell, and changes a tile everywhere at once. %3 stamps "
             "what you choose in the Tiles panel, and the right button picks from the map.")
             .arg(command("map.new"), command("map.pixels"), command("map.tiles"))},
        {Tr::tr("6. Export"),
         Tr::tr("%1 writes a binary, a disk, a tape, a listing or source code, and %2 repeats it. %3 starts your "
                "emulator with a demo.")
             .arg(command("export.dialog"), command("export.again"), command("export.run"))},
        {Tr::tr("Without a mouse"),
         Tr::tr("On the canvas, the arrow keys move the pointer and Enter uses the tool; Ctrl+Enter is the right "
                "button. Shapes take a second Enter, and Escape calls them off. The digits choose a pen.")},
    };
    QString html;
    for (const auto& [title, text] : sections)
        html += "<h3>" + title + "</h3><p>" + text + "</p>";

    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Tr::tr("Guide"));
    auto* page = new QTextBrowser;
    page->setAccessibleName(dialog->windowTitle());
    page->document()->setDocumentMargin(14);
    page->setHtml(html);
    (new QVBoxLayout(dialog))->addWidget(page);
    resizeWithinScreen(*dialog, {560, 640});
    dialog->show();
}

void showAbout(QWidget* parent)
{
    QMessageBox::about(parent, Tr::tr("About Filma"),
                       "<h3>Filma " FILMA_VERSION "</h3><p>"
                           + Tr::tr("A sprite and mask editor for the Amstrad CPC and the ZX Spectrum.") + "</p><p>"
                           + Tr::tr("Filma is free software under the GNU GPL, version 2 or later. Everything that it "
                                    "exports, routines included, is yours with no conditions.")
                           + "</p>");
}

} // namespace filma
