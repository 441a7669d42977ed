#pragma once

#include "app/document/Document.h"
#include "app/widgets/Swatches.h"

namespace filma {

/// The pens by brightness. A click adds one to the shading ramp, or takes it out.
class RampStrip : public Swatches {
public:
    explicit RampStrip(Document& document);

protected:
    void showEvent(QShowEvent* /*event*/) override { refresh(); }

private:
    void refresh();

    Document& document_;
};

} // namespace filma
