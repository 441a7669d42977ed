#include "core/pipeline/import/MapImport.h"

#include "core/base/Error.h"
#include "core/base/Limits.h"
#include "core/edit/Work.h"
#include "core/formats/listings/Listing.h"
#include "core/model/FreePens.h"
#include "core/pipeline/import/ArtworkImport.h"

#include <set>

namespace filma {
namespace {

/// The solid colours of some pictures; only the first of very many.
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

/// Each tile shows the bits of its number, so that the map's plan can still be seen.
Sprite standInTiles(QSize size, int count)
{
    QList<Picture> tiles(count, Picture(size, 0));
    for (int number = 0; number < count; ++number)
        for (int y = 0; y < size.height(); ++y)
            for (int x = 0; x < size.width(); ++x)
                tiles[number].set(x, y, Pen(number >> (y * 4 / size.height() * 4 + x * 4 / size.width()) & 1));
    return Sprite::of({}, tiles);
}

/// For a map whose pictures were drawn with several pixels for each of the machine's.
void shrinkMap(TileMap& map, QSize scale)
{
    if (scale == QSize(1, 1))
        return;
    if (map.cell.width() % scale.width() || map.cell.height() % scale.height())
        throw Error(Tr::tr("the map's cells are not made of whole %1×%2 pixels; check the scale (--scale)")
                        .arg(scale.width())
                        .arg(scale.height()));
    const auto shrinkPoint = [&](QPoint& p) { p = {p.x() / scale.width(), p.y() / scale.height()}; };
    const auto shrinkJson = [&](QJsonObject& json) {
        for (const QString key : {"x", "width", "offsetx", "y", "height", "offsety"})
            if (json.contains(key))
                json[key] =
                    json[key].toDouble() / (key.endsWith('x') || key == "width" ? scale.width() : scale.height());
    };
    map.cell = {map.cell.width() / scale.width(), map.cell.height() / scale.height()};
    std::ranges::for_each(map.layers, shrinkPoint, &MapLayer::offset);
    std::ranges::for_each(map.tileSets, shrinkPoint, &MapTileSet::offset);
    for (ObjectLayer& layer : map.objectLayers) {
        shrinkJson(layer.extras);
        std::ranges::for_each(layer.objects, shrinkJson, &MapObject::extras);
    }
}

class MapImporter {
public:
    MapImporter(const MapFile& file, const ImportOptions& options, Progress& progress)
        : file_(file)
        , options_(options)
        , progress_(progress)
    {
        checkSizes();
    }

    Imported run()
    {
        const QList<const Machine*> candidates = candidateMachines();
        const auto withMachineNote = [&](Imported result) {
            result.notes = machineNotes(*candidates.first(), result.project.machine()) + result.notes;
            return result;
        };
        for (const Machine* machine : candidates.mid(0, candidates.size() > 1 ? -1 : 0)) {
            try {
                return withMachineNote(importFor(*machine, false));
            } catch (const Error&) {
                continue;
            }
        }
        // The roomiest machine says what is wrong, or merges the fewest colours.
        const Machine& roomiest = **std::ranges::max_element(candidates, {}, &Machine::pens);
        return withMachineNote(importFor(roomiest, options_.reduce));
    }

private:
    /// Also finds the sets that are art, which are those that the visible layers use.
    void checkSizes()
    {
        qint64 count = 0;
        qint64 pixels = 0;
        for (const TileSetFile& set : file_.tileSets) {
            count += set.count;
            pixels += qint64(set.count) * set.tile.width() * set.tile.height();
        }
        checkTotals(count, pixels);
        const TileMap& map = file_.map;
        if (map.cell.width() > limits::kTileSide || map.cell.height() > limits::kTileSide)
            throw Error(
                Tr::tr("a map's cells cannot be over %1 pixels a side; use smaller tiles").arg(limits::kTileSide));

        std::array<qint64, PlacedTile::kNoSet + 1> placed{};
        for (const MapLayer& layer : map.layers)
            for (const PlacedTile cell : layer.cells.cells())
                placed[cell.set] += layer.visible;
        qint64 drawn = 0;
        for (int set = 0; set < file_.tileSets.size(); ++set) {
            drawn += placed[set] * file_.tileSets[set].tile.width() * file_.tileSets[set].tile.height();
            (placed[set] > 0 ? art_ : others_).append(set);
        }
        if (art_.isEmpty())
            art_.append(others_.takeFirst());
        if (drawn > limits::kPicturePixels + qint64(limits::kLayers) * map.pixels().width() * map.pixels().height())
            throw Error(Tr::tr("the map's tiles cover it more than %1 times over; make them smaller, or its cells "
                               "larger")
                            .arg(limits::kLayers));
    }

    [[nodiscard]] bool isMachineNamed() const
    {
        return options_.machine || file_.machine || (options_.palette && options_.palette->machine);
    }

    /// The likeliest first.
    [[nodiscard]] QList<const Machine*> candidateMachines() const
    {
        const Machine& usual = options_.machineFor(file_.machine);
        if (isMachineNamed() || options_.tileUse == TileUse::Unused)
            return {&usual};
        std::set<QRgb> colours;
        for (const int set : art_)
            colours.merge(solidColoursOf(picturesOf(file_.tileSets[set], usual)));
        const auto distanceOn = [&](const Machine& machine) {
            qint64 sum = 0;
            for (const QRgb rgb : colours)
                sum += colourDistance(rgb, rgbOf(machine, nearestColour(machine, rgb)));
            return sum;
        };
        const QSize cell = file_.tileSets[art_.first()].tile;
        const bool maySwitch = options_.inks.isEmpty() && !options_.palette && cell.width() % Attribute::kCell == 0
                               && cell.height() % Attribute::kCell == 0;
        QList<const Machine*> candidates{&usual};
        for (const Machine& machine : machines()) {
            if (haveSameColours(machine, usual) && machine.pens > usual.pens)
                candidates.append(&machine);
            else if (maySwitch && distanceOn(machine) < distanceOn(usual))
                candidates.prepend(&machine);
        }
        return candidates;
    }

    [[nodiscard]] QStringList machineNotes(const Machine& likeliest, const Machine& chosen) const
    {
        if (isMachineNamed() || (chosen.id == kUsualMachine && likeliest.id == chosen.id))
            return {};
        QStringList notes{Tr::tr("The map does not say what machine it is for, so it was read for %1 (--machine).")
                              .arg(chosen.title())};
        if (!haveSameColours(likeliest, chosen))
            notes.append(
                Tr::tr("Its colours look like those of %1, where some must be reduced (--machine %2 --reduce).")
                    .arg(likeliest.title(), likeliest.key));
        return notes;
    }

    [[nodiscard]] QList<QImage> picturesOf(const TileSetFile& set, const Machine& machine) const
    {
        QList<QImage> pictures = set.pictures;
        // With no mask, a key colour that has a pen is drawn in it.
        if (set.key
            && !(options_.maskUse == MaskUse::Unused
                 && options_.inksOn(machine).contains(nearestColour(machine, *set.key))))
            for (QImage& picture : pictures)
                picture = withKeyCleared(picture, *set.key);
        return pictures;
    }

    Imported importFor(const Machine& machine, bool reduce)
    {
        result_ = {Project::of(machine.id, {}), file_.notes};
        Project& project = result_.project;
        const Inks given = options_.joinedInks.isEmpty() ? options_.inksOn(machine) : options_.joinedInks;
        project.inks() = completedInks(machine, given);
        inksGiven_ = inksChosen_ = !given.isEmpty();
        TileMap map = file_.map;
        QList<Sprite> sets(file_.tileSets.size());
        for (const int index : art_ + others_) {
            sets[index] = tileSet(index, art_.contains(index), reduce);
            project.sprites.append(sets[index]);
        }
        project.sprites.clear();
        for (int index = 0; index < sets.size(); ++index) {
            sets[index].name = map.tileSets[index].name = freeNameAmong(project.sprites, map.tileSets[index].name);
            project.sprites.append(sets[index]);
        }
        if (!file_.flagNames.isEmpty())
            project.flagNames = file_.flagNames;
        if (!map.isNull()) {
            shrinkMap(map, options_.sheet.scale);
            project.scenes.first().scenery = {.kind = Scenery::Kind::Map, .map = map};
        }
        result_.notes.removeDuplicates();
        return result_;
    }

    Sprite tileSet(int index, bool isArt, bool reduce)
    {
        const TileSetFile& file = file_.tileSets[index];
        if (file.sprite)
            return *file.sprite;
        const QString name = excerptOf(file_.map.tileSets[index].name);
        const QString place = Tr::tr("tile set “%1”").arg(name);
        const QSize scale = options_.sheet.scale;
        Sprite set;
        if (!file.pictures.isEmpty()) {
            set = within(file.source.isEmpty() ? place : file.source, [&] { return inked(file, name, isArt, reduce); });
        } else if (isArt && options_.tileUse == TileUse::Needed) {
            throw Error(place + ": " + file.problem);
        } else {
            set = standInTiles(
                QSize(file.tile.width() / scale.width(), file.tile.height() / scale.height()).expandedTo({1, 1}),
                file.count);
            if (options_.tileUse != TileUse::Unused)
                result_.notes.append(Tr::tr("Patterns stand in for the tiles of “%1”: %2.").arg(name, file.problem));
        }
        set.kind = SpriteKind::TileSet;
        set.columns = file.columns;
        for (const auto& [tile, facts] : file.facts) {
            if (tile < set.phases.size()) {
                set.phases[tile].flags = facts.flags;
                set.phases[tile].extras = facts.extras;
            }
        }
        return set;
    }

    /// Gives the colours that the inks lack to pens that the earlier sets leave free.
    void addInksFor(const QList<QImage>& pictures)
    {
        Project& project = result_.project;
        const std::set<int> colours = machineColoursOf(pictures, project.machine());
        QList<Pen> pens = freePens(project);
        pens.removeIf([&](Pen pen) { return colours.contains(project.inks()[pen]); });
        for (const int colour : colours)
            if (!project.inks().contains(colour) && !pens.isEmpty())
                project.inks()[pens.takeFirst()] = colour;
    }

    /// The first set chooses the inks. One that is not art makes do with what there is.
    Sprite inked(const TileSetFile& file, const QString& name, bool isArt, bool reduce)
    {
        Project& project = result_.project;
        const Machine& machine = project.machine();
        const QList<QImage> pictures = picturesOf(file, machine);
        ImportOptions options = options_;
        options.machine = machine.id;
        options.reduce = reduce || !isArt || options_.tileUse == TileUse::Unused;
        options.sheet = {file.tile, {file.margin, file.margin}, {file.spacing, file.spacing}, options_.sheet.scale};
        options.phases = file.count;
        if (inksChosen_ && !inksGiven_ && !machine.hasAttributes())
            addInksFor(pictures);
        if (inksChosen_ && (!inksGiven_ || machine.hasAttributes()))
            options.inks = project.inks();
        if (inksChosen_ && options.matching == Matching::Automatic && (!inksGiven_ || !options.joinedInks.isEmpty()))
            options.matching = Matching::Colour;
        if (!file.sizes.isEmpty())
            options.sheet.margin = options.sheet.spacing = {0, 0};

        Artwork artwork;
        for (const QImage& picture : pictures)
            artwork.frames.append({picture});
        const Imported imported = importArtwork(artwork, name, optionsForTiles(pictures, machine, options), progress_);
        if (!std::exchange(inksChosen_, true))
            project.inks() = imported.project.inks();
        if (isArt && options_.tileUse != TileUse::Unused) {
            result_.notes += imported.notes;
            for (const int colour : imported.missingColours)
                if (!result_.missingColours.contains(colour))
                    result_.missingColours.append(colour);
            const std::set<int> colours = machineColoursOf(pictures, machine);
            for (int pen = 0; pen < machine.pens; ++pen)
                if (colours.contains(project.inks()[pen]))
                    result_.matchedPens.append(Pen(pen));
        } else if (!imported.misfits.isEmpty() && options_.tileUse != TileUse::Unused) {
            result_.notes.append(Tr::tr("No visible layer uses “%1”, so its colours were made to fit.").arg(name));
        }
        return imported.project.sprites.first();
    }

    const MapFile& file_;
    const ImportOptions& options_;
    Progress& progress_;
    QList<int> art_;
    QList<int> others_;
    bool inksGiven_ = false;
    bool inksChosen_ = false;
    Imported result_;
};

} // namespace

Imported importMap(const MapFile& file, const ImportOptions& options, Progress& progress)
{
    return MapImporter(file, options, progress).run();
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
        options.inks = inks;
    }
    return options;
}

} // namespace filma
