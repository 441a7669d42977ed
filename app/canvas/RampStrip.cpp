#include "app/canvas/RampStrip.h"

#include "core/render/Colouring.h"

namespace filma {

RampStrip::RampStrip(Document& document)
    : Swatches("ramp", Tr::tr("The ramp of pens to shade along"), 22)
    , document_(document)
{
    connect(this, &Swatches::picked, this, [&](int index) {
        const Pen pen = rampOrDefault({}, document.work()).value(index);
        Ramp ramp = document.tools().ramp;
        if (!ramp.removeOne(pen))
            ramp.append(pen);
        document.set(&ToolSettings::ramp, ramp);
    });
    for (const auto signal : {&Document::changed, &Document::toolsChanged})
        connect(&document, signal, this, [this] {
            if (isVisible() && !document_.isDrafting())
                refresh();
        });
}

void RampStrip::refresh()
{
    const Colouring colouring = document_.colouring();
    QList<Swatch> pens;
    for (const Pen pen : rampOrDefault({}, document_.work())) {
        const qsizetype place = document_.tools().ramp.indexOf(pen);
        pens.append({colouring.pen(pen), place < 0 ? QString() : QString::number(place + 1),
                     Tr::tr("Pen %1. Click pens from dark to light to shade along those alone. The left button "
                            "then lightens, and the right one darkens.")
                         .arg(pen)});
    }
    setFixedWidth(16 * int(pens.size()));
    setSwatches(pens, int(pens.size()), -1);
}

} // namespace filma
