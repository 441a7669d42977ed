#include "core/edit/Layers.h"

#include "core/base/Error.h"
#include "core/model/Overlay.h"

#include <numeric>

namespace filma {
namespace {

Work insertLayerAbove(Work work, const QString& name, const std::function<Picture(const Picture&)>& celFrom)
{
    const int below = work.cursor.layer;
    work.cursor = work.cursor.atLayer(below + 1);
    Sprite& sprite = work.editSprite();
    checkSpriteLimits(sprite.size, sprite.phases.size(), sprite.layers.size() + 1);
    sprite.layers.insert(below + 1, {freeNameAmong(sprite.layers, name)});
    editEveryPose(sprite, [&](Pose& pose, Facing) { pose.cels.insert(below + 1, celFrom(pose.cels[below])); });
    return work;
}

} // namespace

Work addLayer(Work work)
{
    const Picture blank(work.sprite().size, kEmpty);
    const QString name = Tr::tr("Layer %1").arg(work.sprite().layers.size() + 1);
    return insertLayerAbove(std::move(work), name, [&](const Picture&) { return Picture(blank); });
}

Work duplicateLayer(Work work)
{
    const QString name = work.sprite().layers[work.cursor.layer].name;
    return insertLayerAbove(std::move(work), name, std::identity());
}

Work removeLayer(Work work)
{
    if (work.sprite().layers.size() == 1)
        throw Error(Tr::tr("A sprite needs one layer. Add another before deleting this one."));
    const int layer = work.cursor.layer;
    work.editSprite().layers.removeAt(layer);
    editEveryPose(work.editSprite(), [&](Pose& pose, Facing) { pose.cels.removeAt(layer); });
    work.cursor = work.cursor.atLayer(std::max(0, layer - 1));
    return work;
}

Work moveLayers(Work work, int above)
{
    Cursor& cursor = work.cursor;
    const QList<int> chosen = cursor.layers;
    QList<int> order(work.sprite().layers.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](int layer) { return chosen.contains(layer) ? 1 : layer < above ? 0 : 2; });
    const auto reorder = [&](auto& items) {
        const auto before = items;
        std::ranges::transform(order, items.begin(), [&](int layer) { return before[layer]; });
    };
    reorder(work.editSprite().layers);
    editEveryPose(work.editSprite(), [&](Pose& pose, Facing) { reorder(pose.cels); });
    cursor.layer = int(order.indexOf(cursor.layer));
    std::iota(cursor.layers.begin(), cursor.layers.end(), int(order.indexOf(chosen.first())));
    return work;
}

Work mergeLayerDown(Work work)
{
    const int layer = work.cursor.layer;
    if (layer == 0)
        throw Error(Tr::tr("There is no layer below this one to merge it into."));
    work.checkLayerIsEditable();
    Work{work.project, {.sprite = work.cursor.sprite, .layer = layer - 1}}.checkLayerIsEditable();
    editEveryPose(work.editSprite(),
                  [&](Pose& pose, Facing) { pose.cels[layer - 1] = overlaid(pose.cels[layer - 1], pose.cels[layer]); });
    return removeLayer(std::move(work));
}

Work renameLayer(Work work, int layer, const QString& name)
{
    if (!name.simplified().isEmpty())
        work.editSprite().layers[layer].name = name.simplified();
    return work;
}

Work setLayerFlag(Work work, int layer, bool Layer::*flag, bool on)
{
    work.editSprite().layers[layer].*flag = on;
    return work;
}

} // namespace filma
