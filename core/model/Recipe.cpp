#include "core/model/Recipe.h"

namespace filma {

QStringList keysOf(Dialect)
{
    return {"pasmo", "sjasmplus", "rasm", "maxam", "sdas", "z88dk"};
}

QStringList keysOf(Content)
{
    return {"sprites", "inks",      "mask-table",    "actor-table", "routine",    "demo",
            "scene",   "extension", "tiles",         "map",         "tile-flags", "screen",
            "engine",  "font",      "user-graphics", "unpacker",    "file"};
}

QStringList keysOf(Compression)
{
    return {"none", "zx0", "zx7b"};
}

QStringList keysOf(InkNumbers)
{
    return {"firmware", "hardware", "gate-array"};
}

QStringList keysOf(Tables)
{
    return {"auto", "always", "never"};
}

QStringList keysOf(Start)
{
    return {"none", "code", "basic"};
}

QStringList keysOf(Routine)
{
    return {"standard", "fast", "compiled", "compiled-draw"};
}

QStringList keysOf(Favour)
{
    return {"balanced", "speed", "size"};
}

bool Recipe::usesScene() const
{
    return showsScene() || content == Content::ActorTable || content == Content::Map;
}

bool Recipe::isPlainData() const
{
    using enum Content;
    return QList{Sprites, Inks, Tiles, Map, TileFlags, Screen, Font, UserGraphics, File}.contains(content);
}

} // namespace filma
