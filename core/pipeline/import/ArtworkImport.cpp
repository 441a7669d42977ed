#include "core/pipeline/import/ArtworkImport.h"

#include "core/base/Error.h"
#include "core/base/Sizes.h"
#include "core/pipeline/import/CellColours.h"
#include "core/pipeline/import/Cells.h"
#include "core/pipeline/import/PhaseTimes.h"
#include "core/pipeline/import/Reduction.h"
#include "core/pipeline/import/Slices.h"
#include "core/pipeline/import/WholeScreens.h"
#include "core/render/Cutout.h"

namespace filma {
namespace {

class ArtworkImporter {
public:
    ArtworkImporter(const Artwork& artwork, const ImportOptions& options, Progress& progress)
        : artwork_(artwork)
        , options_(options)
        , progress_(progress)
        , machine_(options.machineFor(artwork.machine))
        , swatches_(machine_, {options.transparency.colour, options.zxInk.value_or(0)})
        , maskSwatches_(machine_)
    {
    }

    Imported run(const QString& name)
    {
        result_.notes = artwork_.notes;
        result_.screenMemory = artwork_.screenMemory;
        cut();
        chooseInks();
        result_.notes += inking_.notes;
        const QStringList notesOnShape = result_.notes;
        const bool reduces = needsReducer();
        result_.notes += inking_.penNotes;
        reportMisfits();

        Sprite sprite = Sprite::of(name, {pieces_.first().numbers});
        sprite.phases.resize(pieces_.size());
        for (int i = 0; i < pieces_.size(); ++i) {
            sprite.phases[i].right = inked(pieces_[i]);
            progress_.advance(cellPixels());
        }
        if (reduces) {
            result_.notes = notesOnShape;
            reduce(sprite);
        } else if (options_.dithering != Dithering::None) {
            result_.notes.append(Tr::tr("Every colour has a pen, so nothing was dithered."));
        }
        keepLayers(sprite);
        keepTiming(sprite, artwork_, int(cells_.size()));
        result_.notes += keepSlices(sprite, artwork_.slices, cells_, options_.sheet.scale);
        result_.project = Project::of(machine_.id, {sprite});
        result_.project.inks() = inking_.inks;
        if (isScreen(artwork_.size(), options_.sheet))
            result_.project.scenes.first().scenery.pattern = Pattern::Plain;
        return result_;
    }

private:
    /// A phase whose pixels are still swatch numbers.
    struct Piece {
        int frame = 0;
        QRect area;
        Grid<Byte> numbers;
        Mask mask;
        QList<Grid<Byte>> cels;
    };

    [[nodiscard]] qint64 cellPixels() const { return qint64(cells_[0].graphic.width()) * cells_[0].graphic.height(); }

    [[nodiscard]] QPoint inPicture(QRect area, QPoint p) const
    {
        return area.topLeft() + QPoint(p.x() * options_.sheet.scale.width(), p.y() * options_.sheet.scale.height());
    }

    [[nodiscard]] QString place(int frame, QPoint p) const
    {
        const QString pixel = Tr::tr("pixel (%1, %2)").arg(p.x()).arg(p.y());
        return artwork_.frames.size() > 1 ? Tr::tr("%1 of frame %2").arg(pixel).arg(frame + 1) : pixel;
    }

    /// One pixel of each block of a scaled-up picture. If `strict`, the others must be the same.
    [[nodiscard]] Grid<Byte> shrunk(const Grid<Byte>& large, int frame, QRect area, bool strict) const
    {
        const QSize scale = options_.sheet.scale;
        if (scale == QSize(1, 1))
            return large;
        Grid<Byte> small(overEach(large.size(), scale), 0);
        for (int y = 0; y < small.height(); ++y)
            for (int x = 0; x < small.width(); ++x)
                small.set(x, y,
                          large.at(x * scale.width() + scale.width() / 2, y * scale.height() + scale.height() / 2));
        for (int y = 0; y < large.height() && strict && !options_.reduce; ++y)
            for (int x = 0; x < large.width(); ++x)
                if (large.at(x, y) != small.at(x / scale.width(), y / scale.height()))
                    throw Error(Tr::tr("%1 is in a %2×%3 block of more than one colour; check the scale (--scale), or "
                                       "reduce the colours (--reduce)")
                                    .arg(place(frame, area.topLeft() + QPoint(x, y)))
                                    .arg(scale.width())
                                    .arg(scale.height()));
        return small;
    }

    Mask drawnMask(int frame, QRect area)
    {
        const Grid<Byte> numbers = shrunk(maskSwatches_.read(artwork_.frames[frame].picture, area), frame, area, true);
        return numbers.mapped([&](Byte number) {
            const Swatch& swatch = maskSwatches_.all()[number];
            const bool lit = artwork_.inPens ? swatch.index != 0 : nearestColour(machine_, swatch.rgb) != 0;
            return swatch.isClear() || lit != options_.sheet.maskInverted;
        });
    }

    void checkSheet()
    {
        const QImage& picture = artwork_.frames.first().picture;
        if (const auto stray = options_.phases ? std::nullopt : pixelPastCells(picture, options_.sheet, cells_))
            throw Error(
                Tr::tr("%1 is drawn past the last whole cell of this %2×%3 picture; check the cell (--cell) and "
                       "the margin (--margin), or say how many phases to take (--phases)")
                    .arg(place(0, *stray))
                    .arg(picture.width())
                    .arg(picture.height()));
        // A small or plain picture may be blocky by chance.
        constexpr int fewestBlocks = 8;
        const QSize block =
            options_.sheet.scale == QSize(1, 1) && !artwork_.inPens ? blockSizeOf(picture) : QSize(1, 1);
        if (block.width() > 1 && picture.width() >= fewestBlocks * block.width() && block.height() <= block.width())
            result_.notes.append(Tr::tr("The picture is made of %1×%2 blocks; if it was scaled up, give that as its "
                                        "scale (--scale %1x%2).")
                                     .arg(block.width())
                                     .arg(block.height()));
    }

    void cut()
    {
        cells_ = cellsOf(artwork_.size(), options_.sheet, options_.phases);
        checkSheet();
        const qint64 all = cells_.size() * artwork_.frames.size();
        const qint64 count = options_.phases ? options_.phases : all;
        if (count > all)
            throw Error(Tr::tr("the picture holds only %1 of the %2 phases; ask for fewer (--phases) or check the cell "
                               "(--cell)")
                            .arg(all)
                            .arg(count));
        checkSpriteLimits({1, 1}, count, qMax<qsizetype>(1, artwork_.layers.size()));
        checkTotals(count, count * cellPixels() * artwork_.layers.size());
        progress_.expect(2 * count * cellPixels());

        pieces_.resize(count);
        for (int i = 0; i < count; ++i) {
            const int frame = int(i / cells_.size());
            const Cell cell = cells_.at(i % cells_.size());
            Piece& piece = pieces_[i];
            piece = {frame, cell.graphic,
                     shrunk(swatches_.read(artwork_.frames[frame].picture, cell.graphic), frame, cell.graphic, true),
                     cell.mask.isNull() ? Mask() : drawnMask(frame, cell.mask)};
            swatches_.count(piece.numbers, piece.mask);
            progress_.advance(cellPixels());
        }
        // Colours that only hidden pixels use are not counted, and so take no pen of their own.
        for (Piece& piece : pieces_)
            for (const QImage& cel : artwork_.frames[piece.frame].cels)
                piece.cels.append(cel.isNull()
                                      ? Grid<Byte>()
                                      : shrunk(swatches_.read(cel, piece.area), piece.frame, piece.area, false));
    }

    [[nodiscard]] Background background() const
    {
        QList<Grid<Byte>> cells;
        for (const Piece& piece : pieces_)
            cells.append(piece.numbers);
        return findBackground(swatches_.all(), cells);
    }

    [[nodiscard]] bool everyColourFits() const
    {
        const auto cellsFit = [&](const Piece& piece) {
            Picture pens = pensOf(piece.numbers);
            const Grid<Byte> attributes = colourCells(piece.numbers, pens, inking_, options_);
            return clashes(piece.numbers, pens, attributes, inking_).isEmpty();
        };
        return inking_.misfits.none() && (!inking_.needsAttributes || std::ranges::all_of(pieces_, cellsFit));
    }

    void chooseInks()
    {
        const Background around = background();
        inking_ = chooseInking(machine_, swatches_, around, artwork_, options_);
        // Even with no mask, a key colour is left out when there is no pen for it. Green may be a tile's grass.
        const bool isKey = machine_.hasAttributes() ? isKeyColour(around.rgb()) : isMagenta(around.rgb());
        if (options_.maskUse == MaskUse::Unused && around.plain && isKey && !everyColourFits()) {
            ImportOptions keyed = options_;
            keyed.maskUse = MaskUse::Optional;
            inking_ = chooseInking(machine_, swatches_, around, artwork_, keyed);
        }
    }

    void markMisfit(const Piece& piece, QPoint p)
    {
        constexpr int most = 100'000;
        if (result_.misfits.isEmpty())
            result_.misfitFrame = piece.frame;
        if (result_.misfitFrame == piece.frame && result_.misfits.size() < most)
            result_.misfits.append(inPicture(piece.area, p));
    }

    [[nodiscard]] Error misfitError(const Piece& piece, QPoint p) const
    {
        const QString where = place(piece.frame, inPicture(piece.area, p));
        const QString colour = rgbText(swatches_.all()[piece.numbers.at(p)].rgb);
        if (inking_.inksGiven && inking_.indicesFit)
            return Error(Tr::tr("%1 is %2, colour %3, which is not among the inks; change them (--inks), reduce the "
                                "colours (--reduce) or take the picture's indices as its pens (--by-index)")
                             .arg(where, colour)
                             .arg(inking_.colours[piece.numbers.at(p)]));
        if (inking_.inksGiven)
            return Error(Tr::tr("%1 is %2, colour %3, which is not among the inks; change them (--inks), make it "
                                "see-through (--transparent) or reduce the colours (--reduce)")
                             .arg(where, colour)
                             .arg(inking_.colours[piece.numbers.at(p)]));
        return Error((inking_.colourCount > std::ranges::max_element(machines(), {}, &Machine::pens)->pens
                          ? Tr::tr("%1 is %2, one of %3 colours, but %4 has %5 pens; redraw it or reduce the colours "
                                   "(--reduce)")
                          : Tr::tr("%1 is %2, one of %3 colours, but %4 has %5 pens; choose mode 0 (--machine cpc0) or "
                                   "reduce the colours (--reduce)"))
                         .arg(where, colour, QString::number(inking_.colourCount), machine_.title(),
                              QString::number(machine_.pens)));
    }

    void reportMisfits()
    {
        if (inking_.misfits.none())
            return;
        qint64 merged = 0;
        std::array<qint64, 256> byColour{};
        for (const Piece& piece : std::as_const(pieces_)) {
            for (int y = 0; y < piece.numbers.height(); ++y) {
                for (int x = 0; x < piece.numbers.width(); ++x) {
                    if (!inking_.misfits[piece.numbers.at(x, y)])
                        continue;
                    if (!options_.reduce)
                        throw misfitError(piece, {x, y});
                    markMisfit(piece, {x, y});
                    ++merged;
                    if (const int colour = inking_.colours[piece.numbers.at(x, y)]; byColour[colour]++ == 0)
                        result_.missingColours.append(colour);
                }
            }
        }
        for (int number = 0; number < std::ssize(swatches_.all()); ++number)
            if (swatches_.all()[number].pixels > 0 && !inking_.misfits[number])
                result_.matchedPens.append(inking_.pens[number]);
        std::ranges::stable_sort(result_.missingColours, std::greater(), [&](int colour) { return byColour[colour]; });
        result_.notes.append(Tr::tr("Pixels that took the nearest pen instead of their own colour: %1.").arg(merged));
    }

    [[nodiscard]] Picture pensOf(Grid<Byte> numbers) const
    {
        const std::array<Pen, 256> pens = inking_.pens;
        for (Byte& number : numbers.editCells())
            number = pens[number];
        return numbers;
    }

    /// The part of a Spectrum screen's attributes that lies under a piece.
    [[nodiscard]] Grid<Byte> screenAttributes(const Piece& piece, QSize size) const
    {
        const Grid<Byte>& all = artwork_.frames[piece.frame].attributes;
        Grid<Byte> part(cellsFor(size), 0);
        for (int y = 0; y < part.height(); ++y) {
            for (int x = 0; x < part.width(); ++x) {
                const QPoint p = inPicture(piece.area, QPoint(x, y) * Attribute::kCell);
                part.set(x, y, all.at(p.x() / Attribute::kCell, p.y() / Attribute::kCell));
            }
        }
        return part;
    }

    void colourPose(const Piece& piece, Pose& pose)
    {
        pose.attributes = colourCells(piece.numbers, pose.cels[0], inking_, options_);
        const QList<QPoint> wrong = clashes(piece.numbers, pose.cels[0], pose.attributes, inking_);
        if (!wrong.isEmpty() && result_.misfits.isEmpty()) {
            const QString where = place(piece.frame, inPicture(piece.area, wrong.first()));
            if (!options_.reduce && (options_.zxCells || (options_.keepsCellColours && !options_.zxInk)))
                throw Error(Tr::tr("%1 is a third colour in its 8×8 cell; redraw it, make a colour see-through "
                                   "(--transparent) or reduce the colours (--reduce)")
                                .arg(where));
            result_.notes.append(
                Tr::tr("An 8×8 cell has one ink and one paper, so some colours change, first at %1.").arg(where));
        }
        for (const QPoint p : wrong)
            markMisfit(piece, p);
    }

    /// The background under a drawn mask is empty; any other pen there is ORed onto the scenery.
    void applyMask(const Piece& piece, Pose& pose) const
    {
        const auto pens = pose.cels[0].editCells();
        for (std::size_t i = 0; i < pens.size(); ++i)
            if (pens[i] == kEmpty || (piece.mask.cells()[i] && piece.numbers.cells()[i] == inking_.background))
                pens[i] = 0;
        pose = poseOf({pose.cels[0], piece.mask, pose.attributes});
    }

    Pose inked(Piece& piece)
    {
        const bool needsNumbers = inking_.needsAttributes || !piece.mask.isNull();
        Pose pose{.cels = {pensOf(needsNumbers ? piece.numbers : std::move(piece.numbers))}};
        if (!piece.mask.isNull())
            applyMask(piece, pose);
        if (machine_.hasAttributes() && !artwork_.frames[piece.frame].attributes.isNull())
            pose.attributes = screenAttributes(piece, pose.cels[0].size());
        else if (inking_.needsAttributes)
            colourPose(piece, pose);
        return pose;
    }

    /// Giving each colour its nearest pen suits pixel art with a few strays, but not a picture that is made of them.
    [[nodiscard]] bool needsReducer() const
    {
        if (!options_.reduce)
            return false;
        if (artwork_.inPens)
            return options_.dithering != Dithering::None && artwork_.frames.first().attributes.isNull()
                   && !everyColourFits();
        const bool hasOwnCells = machine_.hasAttributes() && options_.zxCells;
        if (options_.dithering != Dithering::None || ((options_.forScreen || hasOwnCells) && swatches_.rounded()))
            return true;
        return (hasOwnCells || (options_.forScreen && !inking_.inksGiven)) && !everyColourFits();
    }

    /// Chooses the pens again from each pixel's own colour. What is empty stays so.
    void reduce(Sprite& sprite)
    {
        const auto phaseAt = [&](qsizetype i) {
            return trueColours(artwork_.frames[pieces_[i].frame].picture, pieces_[i].area,
                               sprite.phases[i].right.cels[0]);
        };
        Reducer reducer(machine_, options_, inking_);
        reducer.chooseInks(pieces_.size(), phaseAt);
        for (int i = 0; i < pieces_.size(); ++i) {
            Pose pose = reducer.poseOf(phaseAt(i));
            pose.touchUps = sprite.phases[i].right.touchUps;
            sprite.phases[i].right = pose;
            progress_.advance(0);
        }
        inking_.inks = reducer.inks();
        if (swatches_.rounded() || options_.dithering != Dithering::None)
            result_.misfits.clear();
        result_.notes.append(sprite.hasColours()
                                 ? Tr::tr("Each 8×8 cell was reduced to the two colours that suit it best.")
                                 : Tr::tr("The picture was reduced to the inks %1.").arg(inksText(inking_.inks)));
    }

    /// Gives the sprite the drawing's layers, if in pens they still add up to each phase.
    void keepLayers(Sprite& sprite)
    {
        if (artwork_.layers.isEmpty())
            return;
        Sprite layered = sprite;
        layered.layers = artwork_.layers;
        const Picture blank(sprite.size, kEmpty);
        for (int i = 0; i < pieces_.size(); ++i) {
            Pose& pose = layered.phases[i].right;
            const Picture flat = pose.cels.takeFirst();
            for (Grid<Byte>& cel : pieces_[i].cels)
                pose.cels.append(cel.isNull() ? blank : pensOf(std::move(cel)));
            if (flatten(layered, pose) != flat) {
                if (artwork_.layers.size() > 1)
                    result_.notes.append(Tr::tr("The layers were merged, because in pens they would look different."));
                return;
            }
        }
        sprite = layered;
    }

    const Artwork& artwork_;
    const ImportOptions& options_;
    Progress& progress_;
    const Machine& machine_;
    SwatchBook swatches_;
    SwatchBook maskSwatches_;
    QList<Cell> cells_;
    QList<Piece> pieces_;
    Inking inking_;
    Imported result_;
};

} // namespace

Imported importArtwork(const Artwork& artwork, const QString& name, const ImportOptions& options, Progress& progress)
{
    ImportOptions suited = options;
    suited.reduce = options.reduce || options.dithering != Dithering::None;
    if (artwork.lossy && suited.maskUse == MaskUse::Needed)
        suited.maskUse = MaskUse::Optional;
    const ScreenPlan plan(artwork, suited);
    return plan.finished(ArtworkImporter(plan.artwork(), plan.options(), progress).run(name));
}

Pose poseInInks(const QImage& image, const Machine& machine, const Inks& inks)
{
    checkSpriteLimits(image.size(), 1);
    const QImage argb = image.convertToFormat(QImage::Format_ARGB32);
    const auto needsCells = [&](QRgb rgb) {
        const int hue = nearestColour(machine, rgb) & 7;
        return qAlpha(rgb) >= 128 && hue != (inks[0] & 7) && hue != (inks[1] & 7);
    };
    const std::span pixels(reinterpret_cast<const QRgb*>(argb.constBits()), std::size_t(argb.width()) * argb.height());
    const ImportOptions options{.machine = machine.id,
                                .inks = inks,
                                .transparency = {Transparency::Kind::Alpha},
                                .reduce = true,
                                .zxCells = machine.hasAttributes() && std::ranges::any_of(pixels, needsCells)};
    return importArtwork({.frames = {{argb}}}, {}, options).project.sprites.first().phases.first().right;
}

} // namespace filma
