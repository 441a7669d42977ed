#pragma once

#include "core/render/Packing.h"

#include <map>

namespace filma {

/// The mirrored and shifted copies of phases that a scene has asked for, each packed once.
class CopyCache {
public:
    explicit CopyCache(const Machine& machine);

    /// Forgets the copies of whatever has been edited in `sprite` since they were made.
    void refresh(const Sprite& sprite);

    /// `shift` is in pixels. Without a `width` in bytes, a copy is only as wide as its own shift needs, so one at the
    /// screen's right edge never reaches past it.
    [[nodiscard]] const PackedPhase& copy(const Sprite& sprite, int phase, Facing facing, int shift, int width = 0);

private:
    struct Entry {
        Sprite sprite;
        std::map<std::tuple<int, Facing, int, int>, PackedPhase> copies;
    };

    const Machine* machine_;
    std::map<QString, Entry> entries_;
};

} // namespace filma
