#pragma once

#include "app/widgets/PixelView.h"
#include "core/pipeline/export/TilePictures.h"

namespace filma {

/// A picture with frames around some parts, each with a caption where there is room.
class CaptionedView : public PixelView {
public:
    void setCaptions(const QList<CaptionedPicture::Caption>& captions);
    [[nodiscard]] const QList<CaptionedPicture::Caption>& captions() const { return captions_; }

protected:
    void paintOver(QPainter& painter, QRect pixels) override;

private:
    QList<CaptionedPicture::Caption> captions_;
};

} // namespace filma
