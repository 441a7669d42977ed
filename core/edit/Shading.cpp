#include "core/edit/Shading.h"

#include <numeric>

namespace filma {

Ramp rampOrDefault(const Ramp& chosen, const Work& work)
{
    if (!chosen.isEmpty())
        return chosen;
    Ramp ramp(work.project.machine().pens);
    std::iota(ramp.begin(), ramp.end(), Pen(0));
    std::ranges::stable_sort(ramp, {}, [&](Pen pen) { return qGray(rgbOf(work.project.machine(), work.inks()[pen])); });
    return ramp;
}

Pen shaded(Pen pen, const Ramp& ramp, bool lighter)
{
    const qsizetype place = ramp.indexOf(pen);
    return place < 0 ? pen : ramp.value(place + (lighter ? 1 : -1), pen);
}

} // namespace filma
