#include "core/pipeline/simulation/Playback.h"

#include "core/machine/Machine.h"
#include "core/pipeline/simulation/Beam.h"

namespace filma {

bool Playback::nextFrame(Simulation& simulation, Keys keys)
{
    if (++frameOfMove_ >= framesBetweenMoves(simulation.framesPerMove(), simulation.microseconds()))
        nextMove(simulation, keys);
    else
        ++frames_;
    return frameOfMove_ == 0;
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
