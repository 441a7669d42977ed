#include "app/panels/WholePicture.h"

#include "app/widgets/Controls.h"
#include "app/widgets/PixelView.h"

namespace filma {

WholePicture::WholePicture(Document& document, QWidget* parent)
    : DocumentPanel(document, parent)
    , view_(named(new PixelView, "wholePicture", Tr::tr("The screen as the machine will show it")))
{
    panelLayout(this)->addWidget(view_);
}

void WholePicture::refresh()
{
    const Cutout cutout = cutOut(document().sprite(), document().pose());
    view_->setImage(document().colouring().image(cutout.graphic, cutout.attributes), document().machine().pixelShape);
}

} // namespace filma
