#pragma once

#include "core/codegen/scene/PlayerCode.h"
#include "core/machine/Screen.h"
#include "core/render/CopyCache.h"
#include "core/render/Stage.h"

namespace filma {

/// The Z80 scene player, with the tables of one scene.
struct ScenePlayer {
    Program code;
    Bytes bytes;           ///< The code and then the tables, to be loaded at the code's address.
    QList<Region> regions; ///< Those that are loaded. Once it runs, the whole machine is the player's.

    [[nodiscard]] int entry() const { return code.symbols["start"]; }
};

/// Makes scene players for one machine, keeping the code and the copies that an edit leaves as they were.
class SceneCompiler {
public:
    explicit SceneCompiler(const Machine& machine);

    /// A player that carries on from `state`, and waits for `frames` frames in each move. Throws an Error if the scene
    /// does not fit in memory.
    [[nodiscard]] ScenePlayer compile(const Stage& stage, const SceneState& state, const Screen& scenery, int frames);

private:
    const Program& codeFor(const PlayerShape& shape);

    CopyCache copies_;
    std::array<std::pair<PlayerShape, Program>, 2> codes_; ///< Without and with save buffers.
};

} // namespace filma
