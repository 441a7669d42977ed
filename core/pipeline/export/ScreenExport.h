#pragma once

#include "core/media/MediaFile.h"
#include "core/pipeline/export/Payload.h"
#include "core/render/Backdrop.h"

/// A picture as screen memory, and the program that shows it.
namespace filma {

/// What the recipe's screen shows: the sprite or the scene that it names, or else the project's only screen. Throws an
/// Error if there is none, or a choice to make.
[[nodiscard]] Backdrop screenOf(const Project& project, const Recipe& recipe);

MakePayload screenPayload;

/// `screen`, with the bytes that are never shown as they are in the file that the recipe was made from, if any.
[[nodiscard]] Bytes withUnseenBytes(Bytes screen, const Machine& machine, const Recipe& recipe);

/// Whether the recipe puts a program that shows its screen on a disk or tape.
[[nodiscard]] bool hasScreenLoader(const Machine& machine, const Recipe& recipe);

/// The lines of a program that sets the inks, puts `file` on the screen, unpacking it if need be, and waits for a key.
[[nodiscard]] QStringList screenLoader(const Project& project, const Recipe& recipe, const MediaFile& file);

/// A project that holds only what screenOf() shows.
[[nodiscard]] Project screenAlone(const Project& project, const Recipe& recipe);

} // namespace filma
