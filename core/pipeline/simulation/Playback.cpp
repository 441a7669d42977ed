#include "core/pipeline/simulation/Playback.h"

#include "core/machine/Machine.h"
#include "core/pipeline/simulation/Beam.h"

namespace filma {

bool Playback::nextFrame(Simulation& simulation, Keys keys)
{
    if (isMoveDue(simulation)) {
        nextMove(simulation, keys);
    } else {
        ++frameOfMove_;
        ++frames_;
    }
    return frameOfMove_ == 0;
}

bool Playback::isMoveDue(const Simulation& simulation) const
{
    return frameOfMove_ + 1 >= framesBetweenMoves(simulation.framesPerMove(), simulation.microseconds());
}

void Playback::nextMove(Simulation& simulation, Keys keys)
{
    constexpr int kMovesKept = 16;
    before_ = simulation.screen();
    frameOfMove_ = 0;
    ++frames_;
    simulation.advance(keys);
    recent_.append(simulation.microseconds());
    if (recent_.size() > kMovesKept)
        recent_.removeFirst();
}

void Playback::interrupt()
{
    before_.reset();
    recent_.clear();
}

Screen Playback::beamPicture(const Simulation& simulation) const
{
    return before_ ? scanned(*before_, simulation.screen(), simulation.writes(), frameOfMove_) : simulation.screen();
}

int Playback::microseconds(const Simulation& simulation) const
{
    QList<int> times = recent_;
    std::ranges::sort(times);
    return times.value(times.size() * 3 / 4, simulation.microseconds());
}

int framesBetweenMoves(int framesPerMove, int microseconds)
{
    return std::max(framesPerMove, divideUp(microseconds, kFrameMicroseconds));
}

} // namespace filma
