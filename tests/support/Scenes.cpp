#include "tests/support/Scenes.h"

#include "core/edit/Screens.h"
#include "tests/support/Support.h"

namespace filma::test {
namespace {

Grid<Byte> randomCells(QRandomGenerator& random, QSize pixels)
{
    return Grid<Byte>(cellsFor(pixels), 0).mapped([&](Byte) { return Byte(random.generate()); });
}

Sprite randomActorSprite(QRandomGenerator& random, const Machine& machine, const QString& name)
{
    const int largest = random.bounded(4) == 0 ? 36 : 18;
    const QSize size{random.bounded(1, largest), random.bounded(1, largest)};
    Sprite sprite = randomSprite(random, machine, size, random.bounded(1, 4));
    sprite.name = name;
    sprite.maskRule = random.bounded(2) ? kFilmationRule : MaskRule();
    sprite.animations = {{"back and forth", 0, int(sprite.phases.size()) - 1, Direction::PingPong}};
    for (Phase& phase : sprite.phases) {
        if (machine.hasAttributes() && random.bounded(2))
            phase.right.attributes = randomCells(random, sprite.size);
        if (random.bounded(4) == 0)
            phase.left = Pose{.cels = {randomPicture(random, machine, sprite.size)}};
    }
    return sprite;
}

} // namespace

Project randomScene(QRandomGenerator& random, const Machine& machine)
{
    Project project = Project::of(machine.id, {});
    for (const char* name : {"a", "b", "c"})
        project.sprites.append(randomActorSprite(random, machine, name));

    Scenery& scenery = project.scenes.first().scenery;
    scenery.kind = Scenery::Kind(random.bounded(3));
    scenery.tile = "a";
    scenery.picture = "wall";
    const Picture wall = randomPicture(random, machine, machine.screen);
    project.sprites.append(
        screenSprite("wall", wall, machine.hasAttributes() ? randomCells(random, machine.screen) : Grid<Byte>()));

    const auto step = [&] { return random.bounded(5) == 0 ? random.bounded(-64, 65) : random.bounded(-4, 5); };
    bool hasHero = false;
    for (int count = random.bounded(2, 10); count > 0; --count) {
        project.scenes.first().actors.append({.sprite = project.sprites[random.bounded(3)].name,
                                              .animation = random.bounded(2) ? "back and forth" : "",
                                              .x = random.bounded(machine.screen.width()),
                                              .y = random.bounded(machine.screen.height()),
                                              .pace = {step(), step(), random.bounded(1, 6)},
                                              .halfSpeed = random.bounded(4) == 0,
                                              .role = Role(std::max(0, random.bounded(-1, 3)))});
        if (Role& role = project.scenes.first().actors.last().role; role == Role::Hero && std::exchange(hasHero, true))
            role = Role::Walker;
    }
    return project;
}

Project withRandomRhythms(QRandomGenerator& random, Project project)
{
    for (Sprite& sprite : project.sprites) {
        if (sprite.kind != SpriteKind::Figure)
            continue;
        const bool hasOrigins = random.bounded(2) != 0;
        for (Phase& phase : sprite.phases) {
            phase.duration = std::array{0, 10, 60, 130, 300, 5200}[random.bounded(6)];
            if (hasOrigins)
                phase.right.origin = QPoint(random.bounded(sprite.size.width()), random.bounded(sprite.size.height()));
        }
        for (Animation& animation : sprite.animations) {
            animation.clock = Clock(random.bounded(2));
            animation.loops = random.bounded(3) != 0;
        }
    }
    for (Actor& actor : project.scenes.first().actors)
        if (random.bounded(5) == 0)
            actor.pace.dx = actor.pace.dy = 0;
    return project;
}

Project withLevel(Project project, const QStringList& rows)
{
    const QString kinds = "#^-";
    Sprite tiles = Sprite::of("tiles", QList<Picture>(kinds.size(), Picture({8, 8}, 1)));
    tiles.kind = SpriteKind::TileSet;
    for (int kind = 0; kind < kinds.size(); ++kind)
        tiles.phases[kind].flags = 1 << kind;
    project.sprites.append(tiles);

    TileGrid cells({int(rows.first().size()), int(rows.size())}, {});
    for (int y = 0; y < cells.height(); ++y)
        for (int x = 0; x < cells.width(); ++x)
            if (const qsizetype kind = kinds.indexOf(rows[y][x]); kind >= 0)
                cells.set(x, y, {quint16(kind), 0});
    Scene& scene = project.scenes.first();
    scene.scenery = {.kind = Scenery::Kind::Map,
                     .map = {.size = cells.size(), .tileSets = {{"tiles"}}, .layers = {{"level", cells}}}};
    scene.physics.platformFlag = 2;
    return project;
}

Project withRandomWorld(QRandomGenerator& random, Project project)
{
    const Machine& machine = project.machine();
    const auto side = [&] { return std::array{4, 8, 8, 8, 12, 16, 16}[random.bounded(7)]; };
    const QSize cell{side(), side()};
    Sprite tiles = randomSprite(random, machine, cell, 5);
    tiles.name = "tiles";
    tiles.kind = SpriteKind::TileSet;
    for (int tile = 0; tile < tiles.phases.size(); ++tile) {
        tiles.phases[tile].flags = std::array{0, 1, 1, 2, 4}[tile];
        if (machine.hasAttributes())
            tiles.phases[tile].right.attributes = randomCells(random, cell);
    }
    project.sprites.append(tiles);

    TileMap map{.cell = cell, .screen = {random.bounded(6, 13), random.bounded(6, 13)}, .tileSets = {{"tiles"}}};
    map.size = {random.bounded(6, 3 * map.screen.width()), random.bounded(6, 2 * map.screen.height())};
    for (const bool front : {false, true}) {
        const TileGrid cells = TileGrid(map.size, {}).mapped([&](PlacedTile empty) {
            return random.bounded(front ? 20 : 16) == 0 ? PlacedTile{quint16(front ? 0 : random.bounded(5)), 0} : empty;
        });
        map.layers.append({"layer", cells, true, front});
    }

    Scene& scene = project.scenes.first();
    scene.scenery = {.kind = Scenery::Kind::Map, .map = map};
    scene.physics = {.gravity = random.bounded(3) != 0,
                     .jumpHeight = random.bounded(1, 90),
                     .jumpTime = random.bounded(100, 1200),
                     .platformFlag = 2};
    for (Actor& actor : scene.actors) {
        actor.x = random.bounded(map.pixels().width());
        actor.y = random.bounded(map.pixels().height());
        actor.pace.dy *= random.bounded(2);
        actor.flies = random.bounded(6) == 0;
    }
    if (std::ranges::count(scene.actors, Role::Hero, &Actor::role) == 0)
        scene.actors.first().role = Role::Hero;
    for (Sprite& sprite : project.sprites)
        if (sprite.kind == SpriteKind::Figure && random.bounded(2))
            sprite.animations.append({"Jump", 0, int(sprite.phases.size()) - 1, Direction::Reverse,
                                      Clock(random.bounded(2)), random.bounded(2) == 0});
    return project;
}

Project eightActors(const Machine& machine, const Picture& picture)
{
    Project project = Project::of(machine.id, {Sprite::of("actor", QList<Picture>(4, picture))});
    for (int i = 0; i < 8; ++i)
        project.scenes.first().actors.append({.sprite = "actor", .x = 41 + 2 * i, .y = 41 + 2 * i, .pace = {2, 2, 4}});
    return project;
}

Keys nextKeys(QRandomGenerator& random, Keys held)
{
    for (bool* key : {&held.left, &held.right, &held.up, &held.down, &held.fire})
        *key = *key != (random.bounded(30) == 0);
    return held;
}

} // namespace filma::test
