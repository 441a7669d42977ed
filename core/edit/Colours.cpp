#include "core/edit/Colours.h"

#include "core/model/References.h"

#include <numeric>

namespace filma {
namespace {

/// A pixel's source of colour: its pen on the CPC, and on the Spectrum 0 for the project's paper, 1 for its ink,
/// or 2 plus the colour number that its cell gives it.
using Source = Byte;
constexpr int kSources = 18;

Grid<Source> sourcesOf(const Project& project, Picture picture, const Grid<Byte>& attributes)
{
    for (int y = 0; y < picture.height() && !attributes.isNull(); ++y) {
        for (int x = 0; x < picture.width(); ++x) {
            const Byte cell =
                attributes.valueOr({x / Attribute::kCell, y / Attribute::kCell}, Attribute::of(project.inks()));
            if (const Pen pen = picture.at(x, y); pen != kEmpty && Attribute::colour(cell, pen) != project.inks()[pen])
                picture.set(x, y, Source(2 + Attribute::colour(cell, pen)));
        }
    }
    return picture;
}

QRgb sourceColour(const Project& project, int source)
{
    return rgbOf(project.machine(), source < project.inks().size() ? project.inks()[source] : source - 2);
}

/// The Spectrum has no orange or pink: the channels that are lit in one of its colours are all equally bright.
bool hasColour(const Machine& machine, QRgb rgb)
{
    const std::array channels{qRed(rgb), qGreen(rgb), qBlue(rgb)};
    return !machine.hasAttributes() || std::ranges::all_of(channels, [&](int channel) {
        return channel == 0 || channel == std::ranges::max(channels);
    });
}

struct PenPlan {
    Inks inks;
    std::array<Pen, kSources> pens{};
    std::array<bool, kSources> merged{}; ///< The source gets a colour that is not its own.
    std::array<bool, kSources> used{};

    /// A pen that nothing is drawn in stands for see-through, so it becomes another such pen if there is one.
    [[nodiscard]] Pen successorOf(Pen pen, const Machine& machine) const
    {
        if (pen == 0 || (pen < kSources && used[pen]))
            return pens[pen];
        const auto isSpare = [&](int tried) {
            for (int source = 0; source < kSources; ++source)
                if (used[source] && pens[source] == tried)
                    return false;
            return tried < machine.pens;
        };
        for (int tried = machine.pens - 1; tried > 0 && !isSpare(pen); --tried)
            pen = Pen(tried);
        return isSpare(pen) ? pen : 0;
    }
};

PenPlan planPens(Project project, const Machine& to)
{
    std::array<qint64, 256> uses{};
    const auto count = [&](const Picture& picture, const Grid<Byte>& attributes) {
        const Grid<Source> sources = sourcesOf(project, picture, attributes);
        for (const Source source : sources.cells())
            ++uses[source];
    };
    count(project.scenes.first().scenery.picture, project.scenes.first().scenery.attributes);
    for (Sprite& sprite : project.sprites)
        editEveryPose(sprite, [&](Pose& pose, Facing) {
            for (const Picture& cel : std::as_const(pose.cels))
                count(cel, pose.attributes);
        });

    // Pen 0 is the rim and the background, so it always stays.
    std::array<int, kSources> ranked{};
    std::iota(ranked.begin(), ranked.end(), 0);
    std::stable_sort(ranked.begin() + 1, ranked.end(), [&](int a, int b) { return uses[a] > uses[b]; });
    const auto colourOf = [&](int source) { return nearestColour(to, sourceColour(project, source)); };
    const int ownPens = std::min<int>(to.pens, project.inks().size());
    const bool allFit = std::all_of(&uses[ownPens], &uses[kSources], [](qint64 used) { return used == 0; });
    PenPlan plan;
    for (int pen = 0; pen < ownPens && allFit; ++pen)
        plan.inks.append(colourOf(pen));
    for (const int source : ranked)
        if (!allFit && (source == 0 || uses[source] > 0) && plan.inks.size() < to.pens
            && !plan.inks.contains(colourOf(source)))
            plan.inks.append(colourOf(source));
    const Inks chosen = plan.inks;
    plan.inks += defaultInks(to).sliced(plan.inks.size());

    for (int source = 0; source < kSources; ++source) {
        if (uses[source] == 0)
            continue;
        const auto nearest = std::ranges::min_element(chosen, {}, [&](int ink) {
            return ink == colourOf(source) ? -1 : colourDistance(rgbOf(to, ink), sourceColour(project, source));
        });
        plan.used[source] = true;
        plan.pens[source] = Pen(allFit ? source : nearest - chosen.begin());
        plan.merged[source] =
            chosen[plan.pens[source]] != colourOf(source) || !hasColour(to, sourceColour(project, source));
    }
    return plan;
}

template <class T>
Grid<T> stretchedTo(const Grid<T>& grid, int width)
{
    return grid.sampled({grid.isNull() ? 0 : width, grid.height()},
                        [&](int x, int y) { return QPoint(x * grid.width() / width, y); });
}

} // namespace

Work setInk(Work work, Pen pen, int colour)
{
    if (work.project.machine().hasAttributes())
        for (int& ink : work.project.inks())
            ink = (ink & 7) | (colour & 8);
    work.project.inks()[pen] = colour;
    return work;
}

Work setInks(Work work, const Inks& inks)
{
    work.project.inks() = inks;
    return work;
}

Work swapPens(Work work, Pen first, Pen second)
{
    if (first == second)
        return work;
    const auto swapped = [=](Pen pen) { return pen == first ? second : (pen == second ? first : pen); };
    const auto swapIn = [=](Picture& picture) { picture = picture.mapped(swapped); };
    const auto swapInkAndPaper = [](Grid<Byte>& attributes) {
        attributes =
            attributes.mapped([](Byte cell) { return Byte((cell & 0xC0) | (cell & 7) << 3 | (cell >> 3 & 7)); });
    };
    Project& project = work.project;
    project.inks().swapItemsAt(first, second);
    swapIn(project.scenes.first().scenery.picture);
    swapInkAndPaper(project.scenes.first().scenery.attributes);
    for (Sprite& sprite : project.sprites)
        editEveryPose(sprite, [&](Pose& pose, Facing) {
            std::ranges::for_each(pose.cels, swapIn);
            swapInkAndPaper(pose.attributes);
        });
    changeReferences(project, {.pen = [=](Pen& pen) { pen = swapped(pen); }});
    work.cursor.floating = {};
    return work;
}

Work clearCellColours(Work work)
{
    work.editChosenPoses([](Pose& pose) { pose.attributes = {}; });
    return work;
}

MachineChange changeMachine(const Project& project, MachineId to, bool keepShape)
{
    MachineChange change{project, QList<qint64>(project.sprites.size())};
    if (to == project.machineId)
        return change;
    const Machine& from = project.machine();
    const Machine& target = machineOf(to);
    const PenPlan plan = planPens(project, target);
    const auto widthFor = [&](int width) {
        const QSize stretch(from.pixelShape.width() * target.pixelShape.height(),
                            from.pixelShape.height() * target.pixelShape.width());
        return keepShape ? divideUp(width * stretch.width(), stretch.height()) : width;
    };
    const auto convert = [&](Picture& picture, const Grid<Byte>& attributes) {
        const Grid<Source> sources = sourcesOf(project, picture, attributes);
        const Grid<Source> scaled = stretchedTo(sources, widthFor(sources.width()));
        const Grid<Source> kept = scaled.width() < sources.width() ? stretchedTo(scaled, sources.width()) : sources;
        picture = scaled.mapped([&](Source source) { return source == kEmpty ? kEmpty : plan.pens[source]; });
        return std::transform_reduce(
            sources.cells().begin(), sources.cells().end(), kept.cells().begin(), qint64(0), std::plus(),
            [&](Source before, Source after) { return before != after || (before != kEmpty && plan.merged[before]); });
    };

    Project& result = change.project;
    result.machineId = to;
    result.inks() = plan.inks;
    for (int index = 0; Sprite & sprite : result.sprites) {
        sprite.size.setWidth(widthFor(sprite.size.width()));
        checkSpriteLimits(sprite.size, sprite.phases.size(), sprite.layers.size());
        editEveryPose(sprite, [&](Pose& pose, Facing) {
            for (Picture& cel : pose.cels)
                change.lostPixels[index] += convert(cel, pose.attributes);
            pose.touchUps = stretchedTo(pose.touchUps, sprite.size.width());
            pose.attributes = {};
        });
        ++index;
    }
    Scenery& scenery = result.scenes.first().scenery;
    if (!scenery.picture.isNull()) // What is off the screen could grow past the limits.
        scenery.picture = scenery.picture.cropped(scenery.picture.rect() & QRect({}, from.screen), kEmpty);
    convert(scenery.picture, std::exchange(scenery.attributes, {}));
    for (Actor& actor : result.scenes.first().actors)
        actor.x = std::min(actor.x, from.screen.width()) * target.screen.width() / from.screen.width();
    changeReferences(result, {.pen = [&](Pen& pen) { pen = plan.successorOf(pen, target); }});
    result = setInk({result}, 1, result.inks()[1]).project;
    return change;
}

} // namespace filma
