#include "core/pipeline/import/TileInker.h"

#include "core/model/FreePens.h"
#include "core/pipeline/import/ArtworkImport.h"

namespace filma {
namespace {

std::set<int> machineColoursOf(const QList<QImage>& pictures, const Machine& machine)
{
    std::set<int> colours;
    for (const QRgb rgb : solidColoursOf(pictures))
        colours.insert(nearestColour(machine, rgb));
    return colours;
}

QImage withKeyCleared(QImage picture, QRgb key)
{
    const auto clear = [key](QRgb rgb) { return rgb == key ? rgb & RGB_MASK : rgb; };
    if (QList<QRgb> table = picture.colorTable(); !table.isEmpty()) {
        std::ranges::transform(table, table.begin(), clear);
        picture.setColorTable(table);
        return picture;
    }
    picture.convertTo(QImage::Format_ARGB32);
    const std::span pixels(reinterpret_cast<QRgb*>(picture.bits()), picture.sizeInBytes() / 4);
    std::ranges::transform(pixels, pixels.begin(), clear);
    return picture;
}

} // namespace

TileInker::TileInker(const Machine& machine, ImportOptions options, Progress& progress)
    : options_(std::move(options))
    , progress_(progress)
    , inked_(Project::of(machine.id, {}))
{
    const Inks given = options_.joinedInks.isEmpty() ? options_.inksOn(machine) : options_.joinedInks;
    options_.machine = machine.id;
    inked_.inks() = completedInks(machine, given);
    inksGiven_ = !given.isEmpty();
}

void TileInker::addInksFor(const QList<QImage>& pictures)
{
    const std::set<int> colours = machineColoursOf(pictures, inked_.machine());
    QList<Pen> pens = freePens(inked_);
    pens.removeIf([&](Pen pen) { return colours.contains(inks()[pen]); });
    for (const int colour : colours)
        if (!inks().contains(colour) && !pens.isEmpty())
            inked_.inks()[pens.takeFirst()] = colour;
}

Imported TileInker::ink(const TileSetFile& set, bool reduce, const QList<int>& tiles)
{
    const Machine& machine = inked_.machine();
    // With no mask, a key colour that has a pen is drawn in it.
    const bool drawsKey = set.key && options_.maskUse == MaskUse::Unused
                          && options_.inksOn(machine).contains(nearestColour(machine, *set.key));
    QList<QImage> pictures = drawsKey ? set.pictures : keyedPicturesOf(set);
    ImportOptions options = options_;
    options.reduce = reduce;
    options.phases = tiles.isEmpty() ? set.count : int(tiles.size());
    options.sheet = {.cell = set.tile, .scale = options_.sheet.scale};
    if (!set.isCollection()) {
        options.sheet.margin = {set.margin, set.margin};
        options.sheet.spacing = {set.spacing, set.spacing};
        options.sheet.taken = tiles;
    } else {
        for (int index = 0; index < tiles.size(); ++index)
            pictures[index] = pictures[tiles[index]];
        pictures.resize(options.phases);
    }

    const bool followsOthers = !inksGiven_ && !inked_.sprites.isEmpty();
    if (followsOthers && !machine.hasAttributes())
        addInksFor(pictures);
    if (followsOthers || (inksGiven_ && machine.hasAttributes()))
        options.inks = inks();
    if (options.matching == Matching::Automatic && (followsOthers || !options.joinedInks.isEmpty()))
        options.matching = Matching::Colour;

    Artwork artwork;
    for (const QImage& picture : std::as_const(pictures))
        artwork.frames.append({picture});
    Imported imported = importArtwork(artwork, {}, optionsForTiles(pictures, machine, options), progress_);
    if (!inksGiven_ && !followsOthers)
        inked_.inks() = imported.project.inks();
    inked_.sprites += imported.project.sprites;
    return imported;
}

QList<QImage> keyedPicturesOf(const TileSetFile& set)
{
    QList<QImage> pictures = set.pictures;
    if (set.key)
        for (QImage& picture : pictures)
            picture = withKeyCleared(picture, *set.key);
    return pictures;
}

std::set<QRgb> solidColoursOf(const QList<QImage>& pictures)
{
    constexpr std::size_t most = 1024;
    std::set<QRgb> colours;
    for (const QImage& picture : pictures) {
        const QImage argb = picture.convertToFormat(QImage::Format_ARGB32);
        QRgb last = 0;
        for (const QRgb rgb : std::span(reinterpret_cast<const QRgb*>(argb.constBits()), argb.sizeInBytes() / 4))
            if (rgb != std::exchange(last, rgb) && qAlpha(rgb) >= 128 && colours.size() < most)
                colours.insert(rgb | ~RGB_MASK);
    }
    return colours;
}

ImportOptions optionsForTiles(const QList<QImage>& pictures, const Machine& machine, ImportOptions options)
{
    options.forScreen = options.forScenery = false;
    if (options.transparency.kind == Transparency::Kind::Automatic)
        options.transparency.kind = Transparency::Kind::Alpha;
    if (machine.hasAttributes() && !options.zxInk && options.keepsCellColours) {
        // Tiles in just the paper and the ink need no colours of their own.
        std::set<int> colours = machineColoursOf(pictures, machine);
        const Inks inks = options.inks.isEmpty() && !options.palette ? options.joinedInks : options.inksOn(machine);
        std::erase_if(colours, [&](int colour) { return inks.isEmpty() ? colour == 0 : inks.contains(colour); });
        options.zxCells = options.zxCells || colours.size() > (inks.isEmpty() ? 1U : 0U);
        options.darkPaper = true; // Sprites take the colours of the tiles, and should be light on dark on them all.
        options.inks = inks;
    }
    return options;
}

} // namespace filma
