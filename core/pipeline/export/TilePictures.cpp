#include "core/pipeline/export/TilePictures.h"

#include "core/pipeline/export/Blocks.h"
#include "core/pipeline/export/Contents.h"
#include "core/pipeline/export/MapCells.h"
#include "core/pipeline/import/ImportPreview.h"
#include "core/render/Backdrop.h"
#include "core/render/MapImage.h"

#include <QTransform>

namespace filma {

CaptionedPicture tilesPicture(const Project& project, const Recipe& recipe)
{
    const Project part = chosenPart(project, recipe);
    const ContactSheet sheet = contactSheet(part, {16, 9});
    CaptionedPicture picture{sheet.image};
    for (int number = 0; const Sprite& set : part.sprites) {
        for (const Phase& tile : set.phases.mid(0, sheet.tiles.size() - number)) {
            if (recipe.content == Content::Tiles || tile.flags != 0)
                picture.captions.append(
                    {sheet.tiles[number], QString::number(recipe.content == Content::Tiles ? number : tile.flags)});
            ++number;
        }
    }
    return picture;
}

CaptionedPicture mapPicture(const Project& project, const Recipe& recipe)
{
    constexpr double kLongestSide = 2048;
    const Scene& scene = sceneWithMap(project, recipe);
    const TileMap& map = scene.scenery.map;
    const Machine& machine = project.machine();
    const Inks& inks = project.inksOf(scene);
    if (map.isRoom)
        return {imageOf(Backdrop::of(project, scene).screen(), inks)};
    TiledScenery scenery = TiledScenery::of(project, map);
    if (matters(project, recipe, "map-layer")) {
        scenery.map.layers = exportedLayers(map, recipe.mapLayer);
        for (MapLayer& layer : scenery.map.layers)
            layer.visible = !layer.guide || scenery.map.layers.size() == 1;
    }
    const QRect whole({}, map.pixels());
    const double scale = kLongestSide / std::max(whole.width(), whole.height());
    const auto plain = machine.hasAttributes() ? std::optional(Attribute::of(inks)) : std::nullopt;
    MapImage shown;
    shown.show(scenery, {Colouring(machine, inks), plain, {scale, scale}}, whole);
    CaptionedPicture picture{shown.image()};

    const QTransform toPicture =
        QTransform::fromScale(double(map.cell.width()) * shown.image().width() / shown.area().width(),
                              double(map.cell.height()) * shown.image().height() / shown.area().height());
    const QSize piece = pieceOf(project, map, recipe).boundedTo(map.size);
    for (int top = 0; top < map.size.height() && piece != map.size; top += piece.height())
        for (int left = 0; left < map.size.width(); left += piece.width())
            picture.captions.append({toPicture.mapRect(QRect({left, top}, piece) & QRect({}, map.size)),
                                     QString::number(picture.captions.size())});
    return picture;
}

} // namespace filma
