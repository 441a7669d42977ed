#include "core/pipeline/import/WholeScreens.h"

#include "core/base/Error.h"
#include "core/base/Sizes.h"
#include "core/edit/Sprites.h"
#include "core/pipeline/import/CellColours.h"
#include "core/pipeline/import/Cells.h"

#include <QSet>

namespace filma {
namespace {

QSize stretchedScreen(const Machine& machine)
{
    return timesEach(machine.screen, machine.pixelShape);
}

bool isMadeOfBlocks(const QImage& picture, QSize block)
{
    if (!isMultipleOf(picture.size(), block))
        return false;
    for (int y = 0; y < picture.height() && block != QSize(1, 1); ++y)
        for (int x = 0; x < picture.width(); ++x)
            if (picture.pixel(x, y) != picture.pixel(x - x % block.width(), y - y % block.height()))
                return false;
    return true;
}

/// A frame with attributes holds only pens.
QImage lookOf(const Artwork::Frame& frame)
{
    QImage look = frame.picture.convertToFormat(QImage::Format_ARGB32);
    for (int y = 0; y < look.height() && !frame.attributes.isNull(); ++y) {
        for (int x = 0; x < look.width(); ++x) {
            const Byte cell = frame.attributes.at(x / Attribute::kCell, y / Attribute::kCell);
            if (qAlpha(look.pixel(x, y)) != 0)
                look.setPixel(
                    x, y, rgbOf(Attribute::machine(), Attribute::colour(cell, Pen(frame.picture.pixelIndex(x, y)))));
        }
    }
    return look;
}

bool hasPensFor(const Machine& machine, const QImage& picture)
{
    QSet<int> colours;
    for (int y = 0; y < picture.height() && colours.size() <= machine.pens; ++y)
        for (int x = 0; x < picture.width(); ++x)
            colours.insert(nearestColour(machine, picture.pixel(x, y)));
    return colours.size() <= machine.pens;
}

} // namespace

bool isScreen(QSize picture, const Sheet& sheet)
{
    const QSize size = overEach(sheet.cell.isValid() ? sheet.cell : wholeCell(picture, sheet), sheet.scale);
    return sheet.maskBeside == MaskBeside::None && std::ranges::any_of(machines(), [&](const Machine& machine) {
               return size == machine.screen || size == stretchedScreen(machine);
           });
}

ScreenPlan::ScreenPlan(Artwork artwork, ImportOptions options)
    : artwork_(std::move(artwork))
    , options_(std::move(options))
{
    const bool hasScreenSize = isScreen(artwork_.size(), options_.sheet);
    if (options_.forScreen && options_.sheet == Sheet())
        chooseMachineAndScale();
    if (options_.fit == Fit::Sprite && pixels() != machine().screen && fitsIn(pixels(), machine().screen))
        options_.forScreen = false;
    if (options_.forScreen && pixels() != machine().screen)
        fit();
    if (!options_.forScreen && !hasScreenSize)
        return;
    if (options_.transparency.kind == Transparency::Kind::Automatic)
        options_.transparency.kind = Transparency::Kind::Alpha;
    options_.zxCells = options_.zxCells || (!options_.zxInk && options_.keepsCellColours);
}

QSize ScreenPlan::pixels() const
{
    const Sheet& sheet = options_.sheet;
    return overEach(sheet.cell.isValid() ? sheet.cell : wholeCell(artwork_.size(), sheet), sheet.scale);
}

/// Half of some spare pixels, in whole cells where the machine has those.
QPoint ScreenPlan::centred(QSize spare) const
{
    const int step = machine().hasAttributes() ? Attribute::kCell : 1;
    return {spare.width() / 2 / step * step, spare.height() / 2 / step * step};
}

void ScreenPlan::chooseMachineAndScale()
{
    const QImage& picture = artwork_.frames.first().picture;
    const auto scaleFor = [&](const Machine& tried) { return overEach(picture.size(), tried.screen); };
    const auto isEnlargementOf = [&](const Machine& tried) {
        return isMultipleOf(picture.size(), tried.screen) && isMadeOfBlocks(picture, scaleFor(tried));
    };
    if (!options_.machine && !artwork_.machine && !(options_.palette && options_.palette->machine)) {
        QList<const Machine*> fitting;
        for (const Machine& tried : machines())
            if (isEnlargementOf(tried) && (!tried.hasAttributes() || (options_.inks.isEmpty() && !options_.palette)))
                fitting.append(&tried);
        // The plainest reading of the picture wins, unless only another has the pens for it.
        std::ranges::stable_sort(fitting, {}, [&](const Machine* tried) {
            return std::abs(scaleFor(*tried).width() - scaleFor(*tried).height());
        });
        if (fitting.size() > 1)
            std::ranges::stable_partition(fitting, [&](const Machine* tried) { return hasPensFor(*tried, picture); });
        if (!fitting.isEmpty())
            options_.machine = fitting.first()->id;
    }
    const Machine& target = machine();
    const bool isStretched = !fitsIn(picture.size(), target.screen) && fitsIn(picture.size(), stretchedScreen(target))
                             && isMadeOfBlocks(picture, target.pixelShape);
    if (isEnlargementOf(target))
        options_.sheet.scale = scaleFor(target);
    else if (isStretched || picture.size() == stretchedScreen(target))
        options_.sheet.scale = target.pixelShape;
}

void ScreenPlan::fit()
{
    const QSize screen = machine().screen;
    const QSize own = pixels();
    const auto withSizes = [&](const QString& text) {
        return text.arg(own.width()).arg(own.height()).arg(screen.width()).arg(screen.height());
    };
    if (options_.fit == Fit::Automatic || options_.fit == Fit::Sprite) {
        if (fitsIn(own, screen) || (options_.forScenery && options_.dithering == Dithering::None)) {
            options_.fit = Fit::Corner;
            if (!options_.forScenery)
                notes_.append(withSizes(
                    Tr::tr("The picture is %1×%2 and the screen %3×%4, so it goes in the top left corner (--fit).")));
        } else if (options_.reduce) {
            options_.fit = Fit::Whole;
            notes_.append(
                withSizes(Tr::tr("The picture is %1×%2 and the screen %3×%4, so it is scaled to fit (--fit).")));
        } else {
            throw Error(
                withSizes(Tr::tr("the picture is %1×%2, but the screen is %3×%4; scale it (--fit whole or fill), "
                                 "cut it (--fit corner or centre) or choose another machine (--machine)")));
        }
    }
    if (options_.fit == Fit::Whole || options_.fit == Fit::Fill)
        rescale();
    const QSize shown = pixels().boundedTo(screen);
    if (options_.fit != Fit::Corner) {
        const QPoint cut = centred(pixels() - shown);
        options_.sheet.margin += timesEach({cut.x(), cut.y()}, options_.sheet.scale);
        corner_ = centred(screen - shown);
    }
    options_.sheet.cell = timesEach(shown, options_.sheet.scale);
    options_.phases = 1;
}

void ScreenPlan::rescale()
{
    const Machine& target = machine();
    const QImage whole = lookOf(artwork_.frames.first());
    const QRect cell =
        options_.sheet.cell.isValid() ? cellsOf(whole.size(), options_.sheet, 1)[0].graphic : whole.rect();
    const QSize ownShape = artwork_.machine ? machineOf(*artwork_.machine).pixelShape : QSize(1, 1);
    const QSize seen = timesEach(cell.size(), ownShape);
    QSize size = target.screen;
    if (options_.fit == Fit::Whole) {
        const QSize step = target.hasAttributes() ? QSize(Attribute::kCell, Attribute::kCell) : QSize(1, 1);
        size = overEach(seen.scaled(stretchedScreen(target), Qt::KeepAspectRatio), target.pixelShape);
        size = timesEach(overEach(size, step), step).expandedTo(step);
    }
    QRect part(
        {},
        overEach(timesEach(size, target.pixelShape).scaled(seen, Qt::KeepAspectRatio), ownShape).expandedTo({1, 1}));
    part.moveCenter(cell.center());
    const QImage scaled = whole.copy(part & cell)
                              .scaled(size, Qt::IgnoreAspectRatio,
                                      fitsIn(part.size(), size) ? Qt::FastTransformation : Qt::SmoothTransformation);
    options_.machine = target.id;
    options_.sheet = {};
    options_.reduce = true;
    artwork_ = {.frames = {{scaled.convertToFormat(QImage::Format_ARGB32)}}, .notes = artwork_.notes};
}

Imported ScreenPlan::finished(Imported imported) const
{
    if (!options_.forScreen)
        return imported;
    imported.notes = notes_ + imported.notes;
    if (options_.fit == Fit::Whole || options_.fit == Fit::Fill)
        imported.misfits.clear(); // They are pixels of the scaled picture.
    const Machine& target = machine();
    Work work{imported.project};
    work.editSprite().kind = SpriteKind::Screen;
    const bool choseCells = target.hasAttributes() && !artwork_.inPens && !options_.zxInk
                            && options_.inksOn(target).isEmpty() && options_.matching != Matching::Index;
    if (choseCells && !options_.forScenery && work.sprite().layers.size() == 1)
        editEveryPose(work.editSprite(), [&](Pose& pose, Facing) { orderScreenCells(pose, work.plainColours()); });
    // What scenery does not cover takes the inks of its scene.
    if (work.sprite().size != target.screen && !(options_.forScenery && corner_.isNull()))
        work = reframeSprite(work, {-corner_, target.screen});
    imported.project = work.project;
    return imported;
}

} // namespace filma
