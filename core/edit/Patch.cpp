#include "core/edit/Patch.h"

#include "core/base/Bytes.h"

#include <cstring>

namespace filma {
namespace {

Patch<Pose> difference(const Pose& from, const Pose& to);
Patch<Phase> difference(const Phase& from, const Phase& to);
Patch<Sprite> difference(const Sprite& from, const Sprite& to);
Patch<MapLayer> difference(const MapLayer& from, const MapLayer& to);
Patch<TileMap> difference(const TileMap& from, const TileMap& to);
Patch<Scenery> difference(const Scenery& from, const Scenery& to);
Patch<Scene> difference(const Scene& from, const Scene& to);

template <class T>
Patch<T> replacement(const T& to)
{
    return [to](T& value) { value = to; };
}

/// Holds the XOR of the two grids from the first row that differs to the last, which is mostly zeros and packs well.
template <class T>
Patch<Grid<T>> difference(const Grid<T>& from, const Grid<T>& to)
{
    constexpr std::size_t kWorthPacking = 4096;
    if (from == to)
        return [](Grid<T>&) {};
    if (from.size() != to.size() || to.cells().size() <= kWorthPacking)
        return replacement(to);
    const auto old = std::as_bytes(from.cells());
    const auto wanted = std::as_bytes(to.cells());
    const std::size_t row = sizeof(T) * to.width();
    const auto isKept = [&](std::size_t at) { return std::memcmp(&old[at], &wanted[at], row) == 0; };
    std::size_t first = 0;
    std::size_t end = old.size();
    while (isKept(first))
        first += row;
    while (isKept(end - row))
        end -= row;
    QByteArray bits(qsizetype(end - first), 0);
    std::ranges::transform(old.subspan(first, end - first), wanted.subspan(first), bits.begin(),
                           [](std::byte a, std::byte b) { return char(a ^ b); });
    QByteArray packed = qCompress(bits, 1);
    packed.squeeze();
    return [first, packed](Grid<T>& grid) {
        const QByteArray unpacked = qUncompress(packed);
        const auto cells = std::as_writable_bytes(grid.editCells()).subspan(first);
        std::ranges::transform(unpacked, cells, cells.begin(),
                               [](char bit, std::byte cell) { return cell ^ std::byte(bit); });
    };
}

template <class T>
Patch<std::optional<T>> difference(const std::optional<T>& from, const std::optional<T>& to)
{
    if (!from || !to)
        return replacement(to);
    return [patch = difference(*from, *to)](std::optional<T>& value) {
        if (value)
            patch(*value);
    };
}

/// Patches the items that differ or, if some came or went, replaces the run between the first and the last change.
template <class T>
Patch<QList<T>> difference(const QList<T>& from, const QList<T>& to)
{
    if (from.size() != to.size()) {
        const auto head = std::ranges::mismatch(from, to).in1 - from.begin();
        const auto tail =
            std::mismatch(from.rbegin(), from.rend() - head, to.rbegin(), to.rend() - head).first - from.rbegin();
        return [head, tail, middle = QList<T>(to.begin() + head, to.end() - tail)](QList<T>& items) {
            items = items.first(head) + middle + items.last(tail);
        };
    }
    std::vector<std::pair<qsizetype, Patch<T>>> patches;
    for (qsizetype index = 0; index < to.size() && !from.isSharedWith(to); ++index)
        if (from[index] != to[index])
            patches.emplace_back(index, difference(from[index], to[index]));
    return [patches = std::move(patches)](QList<T>& items) {
        for (const auto& [index, patch] : patches)
            patch(items[index]);
    };
}

/// Patches the large parts, which are named, and replaces the rest.
template <class T, class Part, class... Others>
Patch<T> differenceIn(const T& from, T to, Part T::*part, Others... others)
{
    Patch<Part> patchPart = difference(from.*part, std::exchange(to.*part, {}));
    Patch<T> patchRest;
    if constexpr (sizeof...(others) == 0)
        patchRest = replacement(to);
    else
        patchRest = differenceIn(from, std::move(to), others...);
    return [part, patchPart = std::move(patchPart), patchRest = std::move(patchRest)](T& value) {
        Part kept = std::move(value.*part);
        patchRest(value);
        patchPart(kept);
        value.*part = std::move(kept);
    };
}

Patch<Pose> difference(const Pose& from, const Pose& to)
{
    return differenceIn(from, to, &Pose::cels, &Pose::touchUps, &Pose::attributes);
}

Patch<Phase> difference(const Phase& from, const Phase& to)
{
    return differenceIn(from, to, &Phase::right, &Phase::left, &Phase::back);
}

Patch<Sprite> difference(const Sprite& from, const Sprite& to)
{
    return differenceIn(from, to, &Sprite::phases);
}

Patch<MapLayer> difference(const MapLayer& from, const MapLayer& to)
{
    return differenceIn(from, to, &MapLayer::cells);
}

Patch<TileMap> difference(const TileMap& from, const TileMap& to)
{
    return differenceIn(from, to, &TileMap::layers);
}

Patch<Scenery> difference(const Scenery& from, const Scenery& to)
{
    return differenceIn(from, to, &Scenery::map);
}

Patch<Scene> difference(const Scene& from, const Scene& to)
{
    return differenceIn(from, to, &Scene::scenery);
}

} // namespace

Patch<Project> patchBetween(const Project& from, const Project& to)
{
    return differenceIn(from, to, &Project::sprites, &Project::scenes);
}

} // namespace filma
