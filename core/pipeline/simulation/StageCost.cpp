#include "core/pipeline/simulation/StageCost.h"

#include "core/pipeline/simulation/Playback.h"
#include "core/pipeline/simulation/RoutineFigures.h"

namespace filma {

StageCost playerCost(const Stage& stage, int moves, const KeyScript& keys)
{
    const auto player = playerRuntime(stage.backdrop().screen());
    player->show(stage, stage.start());
    StageCost cost{.quickest = INT_MAX, .bytes = player->bytes()};
    for (int move = 0; move < std::max(1, moves); ++move) {
        const int time = player->move(stage, {}, keys.at(move)).microseconds;
        cost.quickest = std::min(cost.quickest, time);
        cost.slowest = std::max(cost.slowest, time);
    }
    cost.frames = std::max(stage.framesPerMove(), divideUp(cost.slowest, kFrameMicroseconds));
    return cost;
}

int playerFrames(const Stage& stage, Keys keys)
{
    return framesBetweenMoves(stage.framesPerMove(), playerCost(stage.taking(1), kMovesToTime, keys).quickest);
}

Stage timedForPlayer(const Stage& stage)
{
    return stage.taking(stage.isTimed() ? playerFrames(stage) : 1);
}

StageCost previewCost(const Stage& stage, int moves, const KeyScript& keys)
{
    if (runtimeKindOf(stage) != RuntimeKind::Player) {
        const Simulation lone = Simulation::completed(stage);
        const Sprite sprite = stage.cast().first().played();
        if (const int slowest = lone.rate().slowest; slowest > 0)
            return {slowest, slowest, lone.framesPerMove(),
                    figuresOf(stage.machine(), sprite, sprite.routine, sprite.favour).bytes};
    }
    return playerCost(stage, moves, keys);
}

} // namespace filma
