#include "core/render/Mask.h"

#include "core/base/Flood.h"

#include <cmath>

namespace filma {
namespace {

/// The empty pixels that a flood reaches from beyond the edge.
Mask outsideOf(const Mask& empty)
{
    const Mask framed = empty.cropped(empty.rect().adjusted(-1, -1, 1, 1), true);
    return flood(framed, {0, 0}).cropped(empty.rect().translated(1, 1), false);
}

/// Makes solid every pixel within the rule's gap of a drawn one.
void addRim(Mask& mask, const Picture& figure, MaskRule rule)
{
    // Rows are padded by the gap, so that each step is one pass over the whole picture. `widened` is the figure
    // stretched sideways, further as the rows being compared get closer.
    const int pitch = figure.width() + rule.gap;
    const int count = pitch * figure.height();
    Bytes drawn(count + 2 * rule.gap);
    for (int y = 0; y < figure.height(); ++y)
        std::ranges::transform(figure.row(y), &drawn[rule.gap + y * pitch], [](Pen pen) { return pen != kEmpty; });
    Bytes widened(count);
    Bytes near(count);
    const auto merge = [](Byte* to, const Byte* from, int length) {
        for (int i = 0; i < length; ++i)
            to[i] |= from[i];
    };
    int reach = -1;
    for (int dy = std::min(rule.gap, figure.height() - 1); dy >= 0; --dy) {
        const int wanted = rule.shape == GapShape::Square ? rule.gap : int(std::sqrt(rule.gap * rule.gap - dy * dy));
        while (reach < wanted) {
            ++reach;
            merge(widened.data(), &drawn[rule.gap - reach], count);
            merge(widened.data(), &drawn[rule.gap + reach], count);
        }
        merge(near.data(), &widened[dy * pitch], count - dy * pitch);
        merge(&near[dy * pitch], widened.data(), count - dy * pitch);
    }
    for (int y = 0; y < figure.height(); ++y) {
        // The compiler works on many bytes at once, but not on many bools.
        const auto row = std::as_writable_bytes(mask.editRow(y));
        std::transform(row.begin(), row.end(), &near[y * pitch], row.begin(),
                       [](std::byte seeThrough, Byte isNear) { return seeThrough & ~std::byte(isNear); });
    }
}

} // namespace

Mask generateMask(const Picture& figure, MaskRule rule)
{
    Mask mask = figure.mapped([](Pen pen) { return pen == kEmpty; });
    if (rule.holes == Holes::Solid)
        mask = outsideOf(mask);
    if (rule.gap > 0)
        addRim(mask, figure, rule);
    return mask;
}

} // namespace filma
