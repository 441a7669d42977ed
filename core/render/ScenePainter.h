#pragma once

#include "core/machine/Screen.h"
#include "core/render/CopyCache.h"
#include "core/render/Stage.h"

namespace filma {

/// Masks a copy's bytes onto the screen, as far as they are on it. Attributes are left alone.
void stampCopy(Screen& screen, const PackedPhase& copy, QPoint corner);

/// What the screen shows when the actors are in a given state. Every Z80 runtime is tested against this.
///
/// On the Spectrum, a phase with attributes colours every cell that its bytes touch, each as the sprite's own cell
/// nearest to that cell's middle. A phase with none takes the colours of whatever is behind it.
class ScenePainter {
public:
    explicit ScenePainter(const Stage& stage);

    /// Takes up an edited stage, keeping the work that the edit leaves as it was.
    void update(const Stage& stage);

    [[nodiscard]] const Stage& stage() const { return stage_; }
    [[nodiscard]] const Screen& scenery() const { return scenery_; }
    [[nodiscard]] Screen paint(const SceneState& state);

private:
    Stage stage_;
    Screen scenery_;
    CopyCache copies_;
};

} // namespace filma
