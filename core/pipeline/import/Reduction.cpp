#include "core/pipeline/import/Reduction.h"

#include "core/pipeline/import/Dithering.h"
#include "core/pipeline/import/InkSearch.h"

namespace filma {

QImage trueColours(const QImage& picture, QRect area, const Picture& pens)
{
    QImage part = picture.copy(area)
                      .convertToFormat(QImage::Format_ARGB32)
                      .scaled(pens.size(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                      .convertToFormat(QImage::Format_ARGB32);
    for (int y = 0; y < part.height(); ++y) {
        auto* line = reinterpret_cast<QRgb*>(part.scanLine(y));
        for (int x = 0; x < part.width(); ++x)
            line[x] = pens.at(x, y) == kEmpty ? 0 : line[x] | ~RGB_MASK;
    }
    return part;
}

Reducer::Reducer(const Machine& machine, const ImportOptions& options, const Inking& inking)
    : machine_(machine)
    , dithering_(options.dithering)
    , given_(options.inksOn(machine).size())
    , emptyPen_(machine.hasAttributes() ? -1 : inking.emptyPen)
    , byCells_(machine.hasAttributes() && (options.zxCells || options.keepsCellColours) && !options.zxInk
               && (given_ < machine.pens || !mixes()))
    , inks_(inking.inks)
{
    if (machine.hasAttributes() && given_ == 0 && !options.zxInk)
        inks_ = defaultInks(machine);
}

void Reducer::chooseInks(qsizetype phases, const std::function<QImage(qsizetype)>& phaseAt)
{
    if (given_ > 0 || machine_.hasAttributes())
        return;
    InkSearch search;
    for (qsizetype phase = 0; phase < phases; ++phase)
        search.add(phaseAt(phase));
    Inks best = search.bestInks(machine_, machine_.pens - (emptyPen_ >= 0), mixes());
    if (emptyPen_ >= 0)
        best.insert(emptyPen_, inks_[emptyPen_]);
    inks_ = best;
}

Pose Reducer::poseOf(const QImage& phase) const
{
    if (byCells_) {
        const Grid<Byte> attributes = bestAttributes(phase, mixes());
        return {.cels = {ditheredInCells(phase, attributes, dithering_)}, .attributes = attributes};
    }
    Inks usable = given_ > 1 ? inks_.first(given_) : inks_;
    if (emptyPen_ >= 0 && emptyPen_ < usable.size())
        usable[emptyPen_] = -1;
    return {.cels = {ditheredInInks(phase, machine_, usable, dithering_)}};
}

} // namespace filma
