#include "app/shell/StatusBar.h"

#include "app/widgets/Messages.h"

#include <QPainter>

namespace filma {
namespace {

void describeSprite(const Document& document, QLabel& label)
{
    const Sprite& sprite = document.sprite();
    const Machine& machine = document.machine();
    const int columns = machine.bytesFor(sprite.size.width());
    const bool masked = sprite.kind == SpriteKind::Figure;
    const int phaseBytes = (masked ? 2 : 1) * columns * sprite.size.height();
    const qint64 bytes = phaseBytes * sprite.phases.size();
    label.setText(Tr::tr("%1  ·  %2×%3 pixels  ·  %4 of graphics")
                      .arg(machine.title())
                      .arg(sprite.size.width())
                      .arg(sprite.size.height())
                      .arg(memoryText(bytes)));
    if (!masked)
        return label.setToolTip({});
    label.setToolTip(
        Tr::tr("With its mask: %1×%2 bytes ×2 = %3 a phase, %4 in all at %5")
            .arg(columns)
            .arg(sprite.size.height())
            .arg(phaseBytes)
            .arg(bytes)
            .arg(document.project().recipes.value(0).address.value_or(machine.platform().memory.usualAddress)));
}

} // namespace

StatusBar::StatusBar(Document& document, CanvasView& canvas)
{
    auto* place = new QLabel;
    auto* size = new QLabel;
    describeSprite(document, *size);
    setSizeGripEnabled(false);
    setContentsMargins(4, 0, 6, 0);
    for (QLabel* label : {place, size})
        label->setForegroundRole(QPalette::PlaceholderText);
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
            describeSprite(document, *size);
    });
}

void StatusBar::paintEvent(QPaintEvent* event)
{
    QStatusBar::paintEvent(event);
    QPainter(this).fillRect(0, 0, width(), 1, palette().shadow());
}

} // namespace filma
