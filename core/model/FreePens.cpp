#include "core/model/FreePens.h"

namespace filma {

QList<Pen> freePens(const Project& project)
{
    std::array<bool, 256> used{};
    const auto mark = [&](const Picture& picture) {
        for (const Pen pen : picture.cells())
            used[pen] = true;
    };
    for (const Sprite& sprite : project.sprites) {
        for (const Phase& phase : sprite.phases) {
            for (const Pose* pose : phase.stored())
                std::ranges::for_each(pose->cels, mark);
        }
    }
    QList<Pen> pens;
    for (int pen = 1; pen < project.machine().pens; ++pen)
        if (!used[pen])
            pens.append(Pen(pen));
    return pens;
}

} // namespace filma
