#pragma once

#include "core/model/Layout.h"
#include "core/model/Sprite.h"

namespace filma {

enum class Dialect { Pasmo, Sjasmplus, Rasm, Maxam, Sdas, Z88dk };

/// What an export holds.
enum class Content {
    Sprites,
    Inks,
    MaskTable, ///< CPCtelera's 256 masks, which make one pen see-through.
    ActorTable,
    Routine,
    Demo,
    Scene,     ///< As a picture.
    Extension, ///< The BASIC commands.
    Tiles,
    Map,
    TileFlags,
    Screen, ///< A picture as screen memory.
    Engine,
    Font,         ///< A byte for each line of each character.
    UserGraphics, ///< The same for any sprite, cut into characters for BASIC to print.
    Unpacker,     ///< The Z80 routine that undoes a compression.
    File,         ///< Bytes that are no part of the project.
};

enum class Compression { None, Zx0, Zx7Backwards };

enum class InkNumbers { Firmware, Hardware, GateArray };

/// Which sprites get tables of their origins, boxes and animations in source text.
enum class Tables { Auto, Always, Never };

/// What a file is, if its disk or tape is to start it.
enum class Start { None, Code, Basic };

// The names of an enum's values, in order, on the command line and in the project file.
[[nodiscard]] QStringList keysOf(Dialect);
[[nodiscard]] QStringList keysOf(Content);
[[nodiscard]] QStringList keysOf(Compression);
[[nodiscard]] QStringList keysOf(InkNumbers);
[[nodiscard]] QStringList keysOf(Tables);
[[nodiscard]] QStringList keysOf(Start);
[[nodiscard]] QStringList keysOf(Routine);
[[nodiscard]] QStringList keysOf(Favour);

template <class Enum>
[[nodiscard]] QString keyOf(Enum value)
{
    return keysOf(value).at(int(value));
}

/// One export, as the dialog and the command line both describe it. Each member but the output, the content and
/// the format is a row in settings().
struct Recipe {
    static constexpr int kMostFrames = 10000;
    static constexpr int kMostColumns = 4096;
    static constexpr int kMostBorder = 256;
    static constexpr int kMostSkipped = 10'000'000;

    QString output; ///< Relative to the project's folder.
    QString sprite; ///< Empty for all.
    Content content = Content::Sprites;
    QString format = "bin";     ///< The key of a row in formats().
    QString name;               ///< On a disk or tape, and the root of labels. Empty for the output's stem.
    std::optional<int> address; ///< Absent for the usual one; source text then goes wherever it is included.
    Dialect dialect = Dialect::Pasmo;
    bool generator = false; ///< A disk or tape holds the DATA generator in place of the binary.
    bool noLoader = false;  ///< A disk or tape holds a screen without the program that shows it.
    Start start = Start::None;

    Layout layout;
    bool mirror = false;
    int shifts = 1;
    std::optional<InkNumbers> inkTable; ///< The inks follow the sprites.
    QString inkSet;                     ///< Empty for the first, though source text then has a table of each.
    int tablePen = 0;                   ///< The pen that a mask table makes see-through.

    std::optional<Routine> routine; ///< Absent for the sprite's own routine and favour.
    Favour favour = Favour::Balanced;
    QList<QPoint> steps; ///< Those that a compiled move is specialised for; empty for the sprite's own.

    QString animation; ///< What a picture shows; empty for all phases.
    int frames = 0;    ///< Of a scene; 0 for the usual number.
    int columns = 0;   ///< Phases across a sheet; 0 for a row to each sprite.
    QString scene;     ///< Empty for the first.
    int zoom = 1;
    QString background; ///< As Mount::parse() reads it.
    int border = 0;
    QString keys; ///< The hero's, as KeyScript::parse() reads them.
    int skip = 0; ///< Moves before a scene's GIF starts.
    Tables tables = Tables::Auto;

    Compression compression = Compression::None;
    std::optional<int> packedAddress; ///< Where code loads while it is packed; absent to unpack it in place.

    bool pointers = false; ///< A table of each phase's address follows the graphics.
    int mapBits = 8;
    bool byScreens = false;    ///< A world's screens follow one another.
    QSize screenCells;         ///< Of each of those screens; invalid for the map's own.
    QString mapLayer;          ///< Empty for all that are visible.
    bool ignoresFlips = false; ///< A flipped cell keeps its tile's number, and no flipped tiles are added.
    bool setsApart = false;    ///< The tiles of each set count from 0.

    // The engine's.
    int slotCount = 16;
    bool oneShift = false; ///< One shift was asked for. Otherwise it takes `shifts` of 1 to mean its usual number.
    bool forBasic = false;
    std::optional<int> screenAddress; ///< Absent for the machine's own.
    std::optional<int> screenColumns; ///< In bytes; absent for the machine's own.

    /// What a file's export holds, and what a screen's takes its unseen bytes from. No project keeps these.
    QByteArray fileBytes;

    [[nodiscard]] bool showsScene() const { return content == Content::Demo || content == Content::Scene; }
    [[nodiscard]] bool usesScene() const;

    /// Whether the bytes would work at any address.
    [[nodiscard]] bool isPlainData() const;
    bool operator==(const Recipe&) const = default;
};

} // namespace filma
