#pragma once

#include "core/formats/pictures/Look.h"
#include "core/pipeline/simulation/Take.h"

/// Scenes and animations as pictures, with the machine's pixel shape. A scene's frames are its moves, and frame 0
/// is where the actors start.
namespace filma {

/// How long a scene's GIF lasts unless the user says otherwise.
constexpr int kUsualFrames = 200;

[[nodiscard]] Film sceneFilm(const Stage& stage, const Take& take, const Mount& mount = {},
                             Progress& progress = Progress::unwatched());

[[nodiscard]] QImage sceneStill(const Stage& stage, int frame, const KeyScript& keys = {}, const Mount& mount = {});

/// The machine's screen memory.
[[nodiscard]] Bytes sceneScr(const Stage& stage, int frame, const KeyScript& keys = {});

/// CSV with a row for each visible actor in each frame from 0 to `last`.
[[nodiscard]] QString sceneTrace(const Stage& stage, int last, const KeyScript& keys = {});

/// One cycle with its phases' durations, or at the sprite's own pace, see-through where its mask is. An empty
/// `animation` is all the phases.
[[nodiscard]] Film animationFilm(const Project& project, const QString& sprite, const QString& animation = {},
                                 const Mount& mount = {});

/// The first scene's scenery, with a pixel for each of the machine's. Null if the mount does not show it.
[[nodiscard]] QImage sceneryFor(const Project& project, const Mount& mount);

} // namespace filma
