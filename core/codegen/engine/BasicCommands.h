#pragma once

#include "core/codegen/engine/Engine.h"

/// The commands through which a BASIC program uses the engine. docs/basic-games.md is their reference.
namespace filma {

/// The entries that follow the engine's own start here. Where BASIC takes extensions there is one, which installs them.
/// Elsewhere each command has its own.
constexpr int kEngineBasic = kEngineStartAt + 3;

/// The frames from one tick to the next, until the program asks for another number.
constexpr int kBasicRate = 2;

/// The options for an engine that has BASIC's commands.
[[nodiscard]] EngineOptions withBasicCommands(const Project& project, EngineOptions options);

/// Throws an Error if BASIC could not load or call such an engine where it is.
void checkBasicReaches(const Machine& machine, const Program& engine);

/// The statements that a program needs once the engine is loaded at `address`. They install or define the commands.
[[nodiscard]] QStringList basicEngineSetup(const Machine& machine, int address);

} // namespace filma
