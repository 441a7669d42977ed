#pragma once

#include "core/pipeline/export/Payload.h"

/// Fonts and user graphics, as bytes and as BASIC programs that define them.
namespace filma {

/// The font that the recipe names, or else the only one. Throws an Error if there is a choice to make.
[[nodiscard]] Sprite fontOf(const Project& project, const Recipe& recipe);

MakePayload fontPayload, userGraphicsPayload;

/// Whether the recipe writes such a program, in place of the bytes.
[[nodiscard]] bool hasCharacterListing(const Recipe& recipe);

struct CharacterListing {
    QStringList lines; ///< Without their numbers.
    QList<Region> regions;
    QStringList notes;
};

[[nodiscard]] CharacterListing characterListing(const Project& project, const Recipe& recipe);

} // namespace filma
