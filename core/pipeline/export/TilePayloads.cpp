#include "core/base/Tr.h"
#include "core/codegen/Dialect.h"
#include "core/pipeline/export/MapCells.h"
#include "core/pipeline/export/MapTables.h"
#include "core/pipeline/export/Payload.h"
#include "core/pipeline/export/PointerTable.h"
#include "core/pipeline/export/TileNumbers.h"

namespace filma {
namespace {

/// Labels each screen of a world, or else each of several layers.
QList<DataSymbol> pieceMarks(const MapCells& cells, bool byScreens, int pieceBytes, const QString& label)
{
    QList<DataSymbol> marks;
    LabelStems stems;
    for (int screen = 0; byScreens && screen < cells.screenCount(); ++screen)
        marks.append({label + '_' + QString::number(screen), screen * pieceBytes * int(cells.layers.size())});
    for (int layer = 0; !byScreens && cells.layers.size() > 1 && layer < cells.layers.size(); ++layer)
        marks.append({stems.claim(label + '_' + labelFrom(cells.layers[layer])) + "_layer", layer * pieceBytes});
    return marks;
}

DataBlock mapBlock(const TileMap& map, const MapCells& cells, const Recipe& recipe, const QString& label)
{
    constexpr int kLongestLine = 40;
    const int bits = recipe.mapBits;
    const int pieceBytes = int(cells.pieceBytes(bits));
    const int layers = int(cells.layers.size());
    DataBlock block{label + "_data",
                    cells.packed(bits),
                    {QString("The tiles' numbers by rows, in %1 bits each, with the first cell highest.").arg(bits)},
                    {{label + "_width", map.size.width()},
                     {label + "_height", map.size.height()},
                     {label + "_bits", bits},
                     {label + "_layers", layers},
                     {label + "_layer_bytes", pieceBytes}},
                    pieceMarks(cells, recipe.byScreens, pieceBytes, label)};
    for (int start = 0; start < std::ssize(block.bytes); start += pieceBytes * (recipe.byScreens ? layers : 1))
        block.starts.append(start);
    if (recipe.byScreens) {
        block.comments.append("The screens go left to right and then down, each with all its layers.");
        block.constants += {{label + "_screen_width", cells.piece.width()},
                            {label + "_screen_height", cells.piece.height()},
                            {label + "_screens_across", cells.screens.width()},
                            {label + "_screens_down", cells.screens.height()},
                            {label + "_stride", pieceBytes * layers}};
    }
    if (const int rowBits = cells.piece.width() * bits; rowBits % 8 == 0 && rowBits / 8 <= kLongestLine)
        block.perLine = rowBits / 8;
    return block;
}

} // namespace

Payload tilesPayload(const Project& project, const Recipe& recipe, const QString& label, Progress& progress)
{
    Payload payload = spritesPayload(project, recipe, label, progress);
    const QList<Sprite> sets = chosenTiles(project, recipe);
    const auto differs = [&](const Sprite& set) { return set.size != sets.first().size; };
    if (!recipe.pointers && !recipe.setsApart && std::ranges::any_of(sets, differs))
        payload.notes.append(Tr::tr("The tiles have several sizes, so a game needs a table (--pointers) to find one by "
                                    "its number."));
    return payload;
}

Payload mapPayload(const Project& project, const Recipe& recipe, const QString& label, Progress& /*progress*/)
{
    const MapCells cells = mapCellsOf(project, recipe);
    const DataBlock block = mapBlock(sceneWithMap(project, recipe).scenery.map, cells, recipe, label);
    Payload payload = dataPayload(project, recipe, label, QList{block} + mapTableBlocks(project, recipe, label));
    addPointers(payload.data, project, recipe);
    payload.notes = cells.notes;
    return payload;
}

Payload tileFlagsPayload(const Project& project, const Recipe& recipe, const QString& label, Progress& /*progress*/)
{
    DataBlock block{.label = label + "_data", .comments = {"A byte of flags for each tile."}};
    for (const Sprite& set : chosenTiles(project, recipe))
        for (const Phase& tile : set.phases)
            block.bytes.push_back(Byte(tile.flags));
    block.constants.append({label + "_count", int(block.bytes.size())});
    LabelStems stems;
    for (int bit = 0; bit < project.flagNames.size(); ++bit)
        if (const QString& name = project.flagNames[bit]; !name.isEmpty())
            block.constants.append({stems.claim(label + '_' + labelFrom(name)) + "_flag", 1 << bit});
    return dataPayload(project, recipe, label, {block});
}

} // namespace filma
