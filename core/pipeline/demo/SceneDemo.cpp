#include "core/pipeline/demo/SceneDemo.h"

#include "core/codegen/scene/ScenePlayer.h"
#include "core/machine/Machine.h"
#include "core/pipeline/simulation/SceneSimulation.h"

namespace filma {

namespace {

/// A slow game waits for frames between its passes. If the work alone fills them, waiting could cost one more.
Project withoutNeedlessWaits(Project project)
{
    constexpr int kMovesToTime = 16;
    int& frames = project.scenes.first().framesPerMove;
    if (frames > 1 && sceneCost(project, kMovesToTime).quickest > (frames - 1) * kFrameMicroseconds)
        frames = 1;
    return project;
}

} // namespace

Demo sceneDemo(const Project& project, const Medium& medium, const QString& name)
{
    const ScenePlayer player = scenePlayer(withoutNeedlessWaits(project));
    const int start = player.code.address;
    if (!project.machine().isCpc())
        return {selfStartingTape(name, start, player.bytes, player.entry()), player.regions};
    // RUN"DISC" prefers .BAS to .BIN, so any other ending would lose to a BASIC demo already on the disk.
    return {{{medium.isDisk ? "DISC.BAS" : name, MediaFile::Kind::Binary, start, player.entry(), player.bytes}},
            player.regions};
}

} // namespace filma
