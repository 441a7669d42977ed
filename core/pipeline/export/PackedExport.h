#pragma once

#include "core/pipeline/export/Payload.h"

/// Compression, as the last step before an export's syntax and container. docs/compression.md gives the rules.
namespace filma {

/// Whether the recipe's bytes are to be compressed.
[[nodiscard]] bool isPacked(const Project& project, const Recipe& recipe);

/// `plain` compressed, with constants in place of the labels that were inside it.
[[nodiscard]] Payload packedPayload(const Payload& plain, const Project& project, const Recipe& recipe,
                                    Progress& progress);

/// The recipe with the compression that its output's ending names, if it has none yet.
[[nodiscard]] Recipe packedAsNamed(Recipe recipe);

/// The recipe with another ending, if its own names a compression that it does not have.
[[nodiscard]] Recipe namedAsPacked(Recipe recipe);

/// Throws an Error if the output's ending names a compression that the bytes do not have.
void checkPackedAsNamed(const Recipe& recipe);

MakePayload filePayload, unpackerPayload;

} // namespace filma
