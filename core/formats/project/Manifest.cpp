#include "core/formats/project/Manifest.h"

#include "core/formats/project/Migration.h"
#include "core/formats/project/ProjectFile.h"
#include "core/formats/project/SceneFields.h"
#include "core/formats/project/Settings.h"

#include <QJsonDocument>
#include <QSet>

namespace filma {
namespace {

/// Records only whether a grid exists; its cells are in a sheet.
template <class T>
void describePresence(Fields& field, const char* key, Grid<T>& grid)
{
    bool present = !grid.isNull();
    field.sparse(key, present);
    static const Grid<T> awaited({1, 1}, T());
    if (present && grid.isNull())
        grid = awaited;
}

void checkManifestSize(ByteSpan json)
{
    // Parsed, a few letters can take hundreds of bytes, so the values are counted first.
    constexpr int kContainers = 1 << 20;
    constexpr int kValues = 2 << 20;
    const auto count = [json](char mark) { return std::ranges::count(json, mark); };
    if (std::ssize(json) > kManifestBytes || count('{') + count('[') > kContainers || count(',') > kValues)
        throw Error(Tr::tr("the project has too many parts; split the work into several projects"));
}

void checkReferences(const Project& project)
{
    const auto expect = [](bool holds, const QString& place) {
        if (!holds)
            throw Error(place + ": " + Tr::tr("the value is not valid"));
    };
    const Machine& machine = project.machine();
    const auto namesOf = [&](const auto& items, const QString& place) {
        QSet<QString> names;
        for (const auto& item : items)
            names.insert(item.name);
        expect(!names.isEmpty() && names.size() == items.size(), place);
        return names;
    };
    const QSet<QString> inkSets = namesOf(project.inkSets, "inkSets: name");
    const QSet<QString> sprites = namesOf(project.sprites, "sprites: name");
    namesOf(project.scenes, "scenes: name");
    expect(project.flagNames.size() <= limits::kTileFlags, "flags");
    for (const auto& [name, inks] : project.inkSets)
        expect(inks.size() == machine.pens && std::ranges::max(inks) < colourCount(machine), "inkSets: inks");
    for (const Sprite& sprite : project.sprites)
        for (const Animation& animation : sprite.animations)
            expect(animation.first <= animation.last && animation.last < sprite.phases.size(), "sprites: animations");
    for (const Scene& scene : project.scenes) {
        expect(scene.inkSet.isEmpty() || inkSets.contains(scene.inkSet), "scenes: inkSet");
        for (const Actor& actor : scene.actors)
            expect(sprites.contains(actor.sprite), "scenes: actors: sprite");
        const TileMap& map = scene.scenery.map;
        QList<qsizetype> tileCounts;
        for (const MapTileSet& set : map.tileSets) {
            expect(sprites.contains(set.name), "scenes: scenery: map: tileSets");
            tileCounts.append(project.spriteNamed(set.name).phases.size());
        }
        for (const ObjectLayer& layer : map.objectLayers)
            for (const auto& [placed, extras] : layer.objects)
                expect(placed.isEmpty() || placed.tile < tileCounts.value(placed.set), "scenes: scenery: map: objects");
    }
}

} // namespace

static void describe(Fields& field, QPoint& point)
{
    field("x", point.rx(), -limits::kSpriteSide, 2 * limits::kSpriteSide);
    field("y", point.ry(), -limits::kSpriteSide, 2 * limits::kSpriteSide);
}

static void describe(Fields& field, Box& box)
{
    QPoint corner = box.area.topLeft();
    QSize size = box.area.size();
    field("name", box.name);
    describe(field, corner);
    field("width", size.rwidth(), 1, 3 * limits::kSpriteSide);
    field("height", size.rheight(), 1, 3 * limits::kSpriteSide);
    box.area = {corner, size};
}

static void describe(Fields& field, Pose& pose)
{
    describePresence(field, "touchUps", pose.touchUps);
    describePresence(field, "attributes", pose.attributes);
    field("origin", pose.origin);
    field.sparse("boxes", pose.boxes);
}

static void describe(Fields& field, Volume& volume)
{
    field("width", volume.size.x, 0, limits::kSpriteSide);
    field("depth", volume.size.y, 0, limits::kSpriteSide);
    field("height", volume.size.z, 0, limits::kSpriteSide);
    field("left", volume.inset.rx(), -limits::kSpriteSide, limits::kSpriteSide);
    field("bottom", volume.inset.ry(), -limits::kSpriteSide, limits::kSpriteSide);
}

static void describe(Fields& field, Phase& phase)
{
    describe(field, phase.right);
    field("left", phase.left);
    field("back", phase.back);
    field("volume", phase.volume);
    field.sparse("link", phase.link, 0, INT_MAX - limits::kPhases);
    field.sparse("duration", phase.duration, 0, limits::kDuration);
    field.sparse("flags", phase.flags, 0, UCHAR_MAX);
    field.sparse("extras", phase.extras);
}

static void describe(Fields& field, Layer& layer)
{
    field("name", layer.name);
    field("visible", layer.visible);
    field("locked", layer.locked);
}

static void describe(Fields& field, MaskRule& rule)
{
    field("gap", rule.gap, 0, limits::kGap);
    field("shape", rule.shape, Fields::Names{"square", "round"});
    field("holes", rule.holes, Fields::Names{"clear", "solid"});
}

static void describe(Fields& field, Animation& animation)
{
    static const Fields::Names directions{"forward", "reverse", "ping-pong"};
    field("name", animation.name);
    field("first", animation.first, 0, limits::kPhases);
    field("last", animation.last, 0, limits::kPhases);
    field("direction", animation.direction, directions);
    field("clock", animation.clock, Fields::Names{"moves", "time"});
    field("loops", animation.loops);
}

static void describe(Fields& field, Sprite& sprite)
{
    field("name", sprite.name);
    field("width", sprite.size.rwidth(), 1, INT_MAX);
    field("height", sprite.size.rheight(), 1, INT_MAX);
    field("layers", sprite.layers);
    field("phases", sprite.phases);
    checkSpriteLimits(sprite.size, sprite.phases.size(), sprite.layers.size());
    field("mask", sprite.maskRule);
    field("animations", sprite.animations);
    field("pace", sprite.pace);
    field("routine", sprite.routine, Fields::Names{"standard", "fast", "compiled", "compiled-draw"});
    field("favour", sprite.favour, keysOf(Favour()));
    field.sparse("kind", sprite.kind, Fields::Names{"figure", "tiles", "screen"});
    field.sparse("columns", sprite.columns, 0, limits::kPhases);
    field.sparse("characters", sprite.characters);
}

static void describe(Fields& field, Recipe& recipe)
{
    field("output", recipe.output);
    field("content", recipe.content, keysOf(Content()));
    field("format", recipe.format);
    for (const Setting& setting : settings()) {
        // A setting that the file leaves out has its usual value, which may depend on the content.
        QString text = field.isReading() ? QString() : setting.value.read(recipe);
        field.sparse(setting.key.toLatin1(), text);
        within(setting.key, [&] { setting.value.write(recipe, text); });
    }
}

static void describe(Fields& field, InkSet& set)
{
    field("name", set.name);
    field("inks", set.inks, 0, UCHAR_MAX);
}

static void describe(Fields& field, Project& project)
{
    field("machine", project.machineId, machineKeys());
    field("inkSets", project.inkSets);
    field("sprites", project.sprites);
    field("scenes", project.scenes);
    field("recipes", project.recipes);
    field("flags", project.flagNames);
}

Bytes encodeManifest(const Project& project)
{
    QJsonObject manifest = Fields::write(project);
    manifest.insert("format", "filma");
    manifest.insert("version", kProjectVersion);
    Bytes json = toBytes(QJsonDocument(manifest).toJson(QJsonDocument::Compact));
    checkManifestSize(json);
    return json;
}

Project decodeManifest(ByteSpan json)
{
    checkManifestSize(json);
    const QJsonObject manifest = QJsonDocument::fromJson(asView(json).toByteArray()).object();
    const int version = manifest["version"].toInt();
    if (manifest["format"] != "filma" || version < 1)
        throw Error(Tr::tr("this is not a Filma project, or it is damaged; open a backup"));
    if (version > kProjectVersion)
        throw Error(Tr::tr("the project is in format %1, and Filma %2 reads up to format %3; install a newer Filma")
                        .arg(version)
                        .arg(FILMA_VERSION)
                        .arg(kProjectVersion));
    try {
        const auto project = Fields::read<Project>(migrated(manifest));
        checkReferences(project);
        checkLimits(project);
        return project;
    } catch (const Error& error) {
        throw Error(Tr::tr("the project is damaged (%1); open a backup").arg("manifest.json: " + error.message()));
    }
}

} // namespace filma
