#pragma once

#include "core/base/Progress.h"
#include "core/render/Stage.h"

/// Scenes and animations as pictures, with the machine's pixel shape. A scene's frames are its moves, and frame 0
/// is where the actors start. `keys` are held down throughout.
namespace filma {

/// How long a scene's GIF lasts unless the user says otherwise.
constexpr int kUsualFrames = 200;

/// The first `frames` frames, or kUsualFrames if that is 0.
[[nodiscard]] Bytes sceneGif(const Stage& stage, int frames, Progress& progress = Progress::unwatched(),
                             Keys keys = {});

[[nodiscard]] Bytes scenePng(const Stage& stage, int frame, Keys keys = {});

/// The machine's screen memory.
[[nodiscard]] Bytes sceneScr(const Stage& stage, int frame, Keys keys = {});

/// CSV with a row for each visible actor in each frame from 0 to `last`.
[[nodiscard]] QString sceneTrace(const Stage& stage, int last, Keys keys = {});

/// One cycle with its phases' durations, or at the sprite's own pace, see-through where its mask is. An empty
/// `animation` is all the phases.
[[nodiscard]] Bytes animationGif(const Project& project, const QString& sprite, const QString& animation = {},
                                 Progress& progress = Progress::unwatched());

} // namespace filma
