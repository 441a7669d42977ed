#pragma once

#include "core/base/Progress.h"
#include "core/codegen/routines/SpriteRoutine.h"
#include "core/formats/source/DataText.h"
#include "core/model/Project.h"
#include "core/render/Stage.h"

namespace filma {

/// What a recipe puts in the machine's memory, before any syntax or container.
struct Payload {
    LabelledData data;
    std::optional<Program> program; ///< The same bytes, where they were assembled.
    QList<Region> regions;          ///< The bytes, then any memory that they use.
    QStringList notes;
    QString saving; ///< What compression did, in sentences.
};

/// Whether z88dk's linker chooses the address. It would write a section with an address as a binary apart from the
/// program, which suits only the BASIC extension.
[[nodiscard]] bool isLinked(const Recipe& recipe);

/// For any content but a demo or a picture.
[[nodiscard]] Payload payloadOf(const Project& project, const Recipe& recipe, const QString& label, Progress& progress);

/// One content's part of that.
using MakePayload = Payload(const Project& project, const Recipe& recipe, const QString& label, Progress& progress);
MakePayload spritesPayload, inksPayload, maskTablePayload, actorTablePayload, routinePayload, extensionPayload;
MakePayload tilesPayload, mapPayload, tileFlagsPayload; // TilePayloads.cpp
MakePayload mk1Payload;                                 // Mk1Files.cpp

/// Assembled code, which works only at its address.
[[nodiscard]] Payload programPayload(const Program& program, const QString& label);

/// Blocks that work at any address.
[[nodiscard]] Payload dataPayload(const Project& project, const Recipe& recipe, const QString& label,
                                  QList<DataBlock> blocks);

[[nodiscard]] RoutineRequest routineRequestOf(const Project& project, const Recipe& recipe, const QString& label);

/// What a demo or a picture of the scene shows.
[[nodiscard]] Stage stageOf(Project project, const Recipe& recipe);

/// The sprite that the recipe names, or the only one. Throws an Error if there is a choice to make.
[[nodiscard]] Sprite onlySprite(const Project& project, const Recipe& recipe);

} // namespace filma
