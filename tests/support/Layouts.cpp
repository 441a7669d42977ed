#include "tests/support/Layouts.h"

#include "tests/support/Support.h"

namespace filma::test {

Layout randomLayout(QRandomGenerator& random, const Machine& machine)
{
    const auto flag = [&] { return random.bounded(2) == 1; };
    const auto blanks = [&] { return flag() ? random.bounded(10) : 0; };
    Layout layout{.mask = MaskPlace(random.bounded(3)),
                  .inverted = flag(),
                  .bottomUp = flag(),
                  .zigzag = flag(),
                  .leadingBlanks = blanks(),
                  .blankLines = blanks(),
                  .blankColumns = blanks(),
                  .header = flag(),
                  .attributes = AttributePlace(machine.hasAttributes() ? random.bounded(4) : 0),
                  .emptyPen = Pen(random.bounded(machine.pens))};
    std::ranges::shuffle(layout.order, random);
    std::ranges::shuffle(layout.lines, random);
    return layout;
}

Sprite richSprite(QRandomGenerator& random, const Machine& machine, const Layout& layout)
{
    Sprite sprite = randomSprite(random, machine, {random.bounded(1, 27), random.bounded(1, 21)}, random.bounded(1, 4));
    sprite.maskRule = {random.bounded(2), GapShape::Square, Holes(random.bounded(2))};
    for (Phase& phase : sprite.phases) {
        phase.right.touchUps = {sprite.size, Touch::None};
        phase.right.touchUps.set(0, 0, Touch(random.bounded(layout.mask == MaskPlace::None ? 3 : 4)));
        if (layout.hasAttributes())
            phase.right.attributes =
                Grid<Byte>(cellsFor(sprite.size), 0).mapped([&](Byte) { return Byte(random.generate()); });
    }
    return sprite;
}

QList<Cutout> keptBy(const Layout& layout, const Sprite& sprite)
{
    QList<Cutout> cutouts;
    for (const Phase& phase : sprite.phases) {
        Cutout cutout = cutOut(sprite, phase.right);
        for (std::size_t i = 0; i < cutout.mask.cells().size() && layout.mask == MaskPlace::None; ++i) {
            if (cutout.graphic.cells()[i] == layout.emptyPen) {
                cutout.graphic.editCells()[i] = 0;
                cutout.mask.editCells()[i] = true;
            }
        }
        cutouts.append(cutout);
    }
    return cutouts;
}

} // namespace filma::test
