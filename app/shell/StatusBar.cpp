#include "app/shell/StatusBar.h"

#include <QLabel>

namespace filma {
namespace {

QString describeSprite(const Document& document)
{
    const Sprite& sprite = document.sprite();
    const Machine& machine = document.machine();
    const int columns = machine.bytesFor(sprite.size.width());
    return QString("%1×%2, %3    ").arg(sprite.size.width()).arg(sprite.size.height()).arg(machine.title())
           + Tr::tr("%1×%2 bytes ×2 = %3 a phase, %4 in all at %5")
                 .arg(columns)
                 .arg(sprite.size.height())
                 .arg(2 * columns * sprite.size.height())
                 .arg(2 * sprite.phases.size() * columns * sprite.size.height())
                 .arg(document.project().recipes.value(0).address.value_or(machine.platform().memory.usualAddress));
}

} // namespace

StatusBar::StatusBar(Document& document, CanvasView& canvas)
{
    auto* place = new QLabel;
    auto* size = new QLabel(describeSprite(document));
    place->setObjectName("pointerPlace");
    size->setObjectName("spriteSize");
    // A fixed size spares the window a new layout each time that the pointer moves.
    place->setFixedSize(fontMetrics().horizontalAdvance("x 0000, y 0000  "), fontMetrics().height());
    addPermanentWidget(place);
    addPermanentWidget(size);
    connect(&canvas, &CanvasView::pointerMoved, this, [place, &canvas] {
        const QPoint pixel = canvas.pointer().value_or(QPoint(-1, -1));
        place->setText(canvas.image().rect().contains(pixel) ? QString("x %1, y %2").arg(pixel.x()).arg(pixel.y())
                                                             : QString());
    });
    connect(&document, &Document::changed, this, [size, &document] {
        if (!document.isDrafting())
            size->setText(describeSprite(document));
    });
}

} // namespace filma
