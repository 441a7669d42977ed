#include "core/render/Tour.h"

#include <numeric>

namespace filma {

Tour Tour::of(const Machine& machine, const Sprite& sprite)
{
    const auto stepping = [&](int dx) {
        Tour tour{.grain = std::gcd(dx, machine.pixelsPerByte), .pace = {dx, sprite.pace.dy, sprite.pace.pause}};
        tour.copies = {dx != 0, machine.pixelsPerByte / tour.grain};
        tour.bytes = {tour.copies.width(machine, sprite.size.width()), sprite.size.height()};
        tour.limit = {std::max(0, (machine.columns - tour.bytes.width() + 1) * machine.pixelsPerByte - tour.grain),
                      std::max(0, machine.screen.height() - sprite.size.height())};
        return tour;
    };
    // With less room than two steps, a sprite could stand where neither way fits, and would only spin.
    Tour tour = stepping(sprite.pace.dx);
    if (tour.limit.x() < 2 * std::abs(tour.pace.dx))
        tour = stepping(0);
    if (tour.limit.y() < 2 * std::abs(tour.pace.dy))
        tour.pace.dy = 0;
    return tour;
}

QPoint Tour::snapped(QPoint position) const
{
    return {qBound(0, position.x() + grain / 2, limit.x()) / grain * grain, qBound(0, position.y(), limit.y())};
}

int Tour::phaseNumber(int phases, const ActorState& state) const
{
    return copies.index(phases, state.facing, state.step, 0) / copies.shifts;
}

} // namespace filma
