#pragma once

#include <QtGlobal>

/// The largest inputs that Filma accepts. docs/limits.md lists them for users.
namespace filma::limits {

constexpr qint64 kFileBytes = 128 << 20;
constexpr int kPictureSide = 16384;
constexpr qint64 kPicturePixels = 32 << 20;
constexpr int kZoom = 32;
constexpr qint64 kZoomedPixels = 16 << 20; ///< In one frame of an enlarged picture.
constexpr int kSpriteSide = 2048;
constexpr int kSprites = 4096;
constexpr int kPhases = 65536; ///< In one sprite.
constexpr int kLayers = 64;
constexpr qint64 kProjectPixels = 160 << 20; ///< Over every layer of every phase.
constexpr int kProjectCels = 1 << 18;        ///< Layers times phases, over every sprite.
constexpr int kMapSide = 4096;               ///< In cells.
constexpr qint64 kMapCells = 16 << 20;       ///< Over every layer of every map.
constexpr int kMapTileSets = 255;
constexpr int kMapObjects = 65536; ///< In one map.
constexpr int kTileSide = 256;
constexpr int kWorldSide = kMapSide * kTileSide; ///< In pixels.
constexpr int kTileFlags = 8;
constexpr int kActors = 255;
constexpr int kScenes = 256;
constexpr int kInkSets = 256;
constexpr int kBoxes = 16;                 ///< In one pose.
constexpr int kDuration = 65535;           ///< A phase's milliseconds.
constexpr int kSlices = 1024;              ///< In an Aseprite file.
constexpr int kMarkerLeast = -kSpriteSide; ///< The x or y of an origin or of a box's corner.
constexpr int kMarkerMost = 2 * kSpriteSide - 1;
constexpr int kGap = 16;
constexpr int kStep = 64;
constexpr int kPause = 255;
constexpr int kPackedBytes = 4 << 20; ///< Before packing, or after unpacking.
constexpr int kJumpHeight = 200;      ///< In lines.
constexpr int kShortestJump = 100;    ///< In milliseconds.
constexpr int kLongestJump = 4000;

} // namespace filma::limits
