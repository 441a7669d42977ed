#include "core/pipeline/export/MemoryMap.h"

#include "core/base/Error.h"
#include "core/codegen/Rsx.h"
#include "core/pipeline/export/Contents.h"
#include "core/pipeline/export/Export.h"
#include "core/pipeline/export/Memory.h"
#include "core/pipeline/export/Names.h"

#include "core/pipeline/export/FontExport.h"
#include "core/pipeline/export/Payload.h"
#include <QDir>

namespace filma {
namespace {

/// Nothing for a recipe that fails: it gives its own reason when it is run.
QList<Region> regionsOf(const Project& project, const Recipe& recipe, Progress& progress)
{
    try {
        QList<Region> regions = makeExport(project, recipe, {}, progress).regions;
        // A generator is gone once it has saved its bytes.
        regions.removeIf([](const Region& region) { return region.use == Region::Use::Program; });
        for (Region& region : regions)
            region.name =
                (formatOf(recipe).medium ? nameOf(recipe) : QFileInfo(recipe.output).fileName()) + ", " + region.name;
        return regions;
    } catch (const Error&) {
        return {};
    }
}

/// A screen with no address of its own is shown and then done with.
bool takesMemory(const Project& project, const Recipe& recipe)
{
    return matters(project, recipe, "address") && recipe.content != Content::Demo
           && (recipe.content != Content::Screen || recipe.address);
}

/// The same thing in two forms, of which a game uses one.
bool areAlternatives(const Recipe& a, const Recipe& b)
{
    return std::tie(a.content, a.sprite, a.animation, a.routine)
           == std::tie(b.content, b.sprite, b.animation, b.routine);
}

bool areLoadedTogether(const Recipe& a, const Recipe& b)
{
    if (formatOf(a).medium)
        return QDir::cleanPath(a.output) == QDir::cleanPath(b.output)
               && (!areAlternatives(a, b) || nameOf(a) != nameOf(b));
    return formatOf(a).isSource() && formatOf(b).isSource() && !areAlternatives(a, b);
}

bool belongApart(const Recipe& a, const Recipe& b)
{
    return areLoadedTogether(a, b)
           || (a.content == Content::Routine && b.content == Content::Routine && !areAlternatives(a, b));
}

/// Programs count on finding the extension and the transparency table in their usual places.
bool isMovable(const Recipe& recipe)
{
    return !recipe.address && recipe.content != Content::Extension && recipe.content != Content::MaskTable;
}

/// Gives `recipe` the first address that is clear of `taken`: the usual one, one above it, or else one below it.
/// Returns its regions there.
QList<Region> moveClear(const Project& project, Recipe& recipe, const QList<Region>& taken, Progress& progress)
{
    const QList<Region> usual = regionsOf(project, recipe, progress);
    if (overlapsBetween(usual, taken).isEmpty())
        return usual;
    QList<int> addresses{project.machine().platform().memory.loader.end()};
    for (const Region& region : taken)
        addresses.append(region.end());
    std::ranges::sort(addresses, {}, [&](int address) { return std::pair(address < usual.first().start, address); });
    const QList<Region> system = systemRegions(project.machine());
    for (const int address : std::as_const(addresses)) {
        if (!overlapsBetween({{.start = address, .size = 1}}, taken + system).isEmpty())
            continue;
        Recipe moved = recipe;
        moved.address = address;
        QList<Region> regions = regionsOf(project, moved, progress);
        if (!regions.isEmpty() && overlapsBetween(regions, taken + system).isEmpty()) {
            recipe = moved;
            return regions;
        }
    }
    return usual;
}

} // namespace

PlacedExports placeExports(const Project& project, const QList<Recipe>& recipes, Progress& progress)
{
    QList<qsizetype> order;
    for (qsizetype index = 0; index < recipes.size(); ++index) {
        const Recipe& recipe = recipes[index];
        const auto isNeighbour = [&](const Recipe& other) {
            return &other != &recipe && takesMemory(project, other) && belongApart(recipe, other);
        };
        if (takesMemory(project, recipe) && !floats(recipe) && !isLinked(recipe)
            && std::ranges::any_of(recipes, isNeighbour))
            order.append(index);
    }
    std::ranges::stable_partition(order, [&](qsizetype index) { return !isMovable(recipes[index]); });

    PlacedExports result{recipes};
    QMap<qsizetype, QList<Region>> placed;
    for (const qsizetype index : std::as_const(order)) {
        Recipe& recipe = result.recipes[index];
        QList<Region> taken;
        for (const auto& [other, regions] : placed.asKeyValueRange())
            if (belongApart(recipe, recipes[other]))
                taken += regions;
        const bool movable = isMovable(recipe);
        const QList<Region> own =
            movable ? moveClear(project, recipe, taken, progress) : regionsOf(project, recipe, progress);
        for (const auto& [other, regions] : placed.asKeyValueRange())
            if (movable ? belongApart(recipe, recipes[other]) : areLoadedTogether(recipe, recipes[other]))
                result.overlaps += overlapsBetween(own, regions);
        placed.insert(index, own);
    }
    return result;
}

QList<Region> neighboursOf(const Project& project, const Recipe& recipe, const QList<Recipe>& others,
                           Progress& progress)
{
    const Machine& machine = project.machine();
    QList<Region> regions = systemRegions(machine, mediumOf(machine, recipe).isDisk);
    if (recipe.content == Content::Screen && addressOf(machine, recipe) == machine.screenAddress)
        regions.removeIf([](const Region& region) { return region.use == Region::Use::Screen; });
    if (recipe.content == Content::Demo || hasCharacterListing(recipe))
        return regions;
    if (formatOf(recipe).isBare() || (formatOf(recipe).medium && !recipe.generator))
        regions.append(machine.platform().memory.loader);
    for (const Recipe& other : others)
        if (takesMemory(project, other) && (!areAlternatives(recipe, other) || areLoadedTogether(recipe, other)))
            regions += regionsOf(project, other, progress);
    const bool forExtension = machine.platform().basic.takesExtension && recipe.content == Content::Sprites
                              && recipe.layout == Layout() && !formatOf(recipe).isSource();
    if (forExtension && std::ranges::count(others, Content::Extension, &Recipe::content) == 0)
        regions += rsxRegions();
    return regions;
}

QStringList overlapsBetween(const QList<Region>& own, const QList<Region>& neighbours)
{
    QStringList sentences;
    for (const Region& region : own)
        for (const Region& neighbour : neighbours)
            if (region.overlaps(neighbour))
                sentences.append(Tr::tr("%1 overlaps %2.").arg(extentOf(region), extentOf(neighbour)));
    return sentences;
}

} // namespace filma
