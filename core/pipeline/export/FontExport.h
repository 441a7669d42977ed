#pragma once

#include "core/pipeline/export/Payload.h"

/// Fonts and user graphics, as bytes and as BASIC programs that define them.
namespace filma {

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
