#pragma once

#include "core/pipeline/simulation/Simulation.h"

namespace filma {

/// Plays a simulation frame by frame, at the pace that the machine would keep.
class Playback {
public:
    /// The next 50th of a second. A move starts every Simulation::framesPerMove() frames, or later if the last has not
    /// ended. Returns whether one did.
    bool nextFrame(Simulation& simulation, Keys keys);

    /// Whether nextFrame() would start a move.
    [[nodiscard]] bool isMoveDue(const Simulation& simulation) const;

    /// Skips what is left of this move's frames, and makes the next move.
    void nextMove(Simulation& simulation, Keys keys);

    /// Forgets the move under way and the times measured, after the simulation has been changed from outside.
    void interrupt();

    /// This frame as the beam scans it.
    [[nodiscard]] Screen beamPicture(const Simulation& simulation) const;

    /// Whether the Spectrum's flashing cells have traded colours.
    [[nodiscard]] bool flashed() const { return frames_ / Attribute::kFlashFrames % 2 != 0; }

    /// What a move costs: the upper quartile of the last few, which a turn at an edge does not disturb.
    [[nodiscard]] int microseconds(const Simulation& simulation) const;

private:
    std::optional<Screen> before_; ///< The move under way started from this.
    int frameOfMove_ = 0;
    qint64 frames_ = 0;
    QList<int> recent_;
};

/// The frames from one move to the next, when a move takes `microseconds`.
[[nodiscard]] int framesBetweenMoves(int framesPerMove, int microseconds);

} // namespace filma
