#include "core/pipeline/export/TilePictures.h"

#include "core/pipeline/export/Blocks.h"
#include "core/pipeline/export/MapCells.h"
#include "core/pipeline/import/ImportPreview.h"
#include "core/render/Colouring.h"
#include "core/render/MapPainter.h"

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
    constexpr QSize kLargestPicture(2048, 2048);
    const Machine& machine = project.machine();
    const Scene& scene = sceneWithMap(project, recipe);
    const MapCells cells = mapCellsOf(project, recipe);
    TiledScenery scenery = TiledScenery::of(project, scene.scenery.map);
    for (MapLayer& layer : scenery.map.layers)
        layer.visible = cells.layers.contains(layer.name);
    const TileMap& map = scene.scenery.map;
    const QRect area({}, map.pixels().boundedTo(kLargestPicture));
    const Inks& inks = project.inksOf(scene);
    const auto plain = machine.hasAttributes() ? std::optional(Attribute::of(inks)) : std::nullopt;
    const Cutout painted = MapPainter(scenery, plain).paint(area);
    CaptionedPicture picture{Colouring(machine, inks).image(painted.graphic, painted.attributes)};

    const QSize size(cells.piece.width() * map.cell.width(), cells.piece.height() * map.cell.height());
    for (int screen = 0; cells.screenCount() > 1 && screen < cells.screenCount(); ++screen) {
        const int across = cells.screens.width();
        const QRect shown = QRect({screen % across * size.width(), screen / across * size.height()}, size) & area;
        if (!shown.isEmpty())
            picture.captions.append({shown, QString::number(screen)});
    }
    return picture;
}

} // namespace filma
