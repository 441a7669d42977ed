// Isometric rooms: their geometry, their look and what stops a move.

#include "core/formats/project/ProjectFile.h"
#include "core/render/RoomPainter.h"
#include "tests/support/Support.h"

#include <QTest>

using namespace filma;

namespace {

constexpr Point3 kHeroSize{12, 12, 20};

/// Four cells by four, with a block and a wall along the back left side in cell (1, 1), and a deadly block above them.
Project smallRoom()
{
    Sprite set = Sprite::of("blocks", QList<Picture>(3, Picture({32, 28}, 1)));
    set.kind = SpriteKind::TileSet;
    set.phases[1].volume = Volume{{0, 16, 12}, {0, 8}};
    set.phases[2].flags = 2;
    Project project = Project::of(MachineId::Zx, {set});
    Scenery& scenery = project.scenes.first().scenery;
    scenery.kind = Scenery::Kind::Map;
    scenery.map = {.size = {4, 4}, .cell = {32, 16}, .tileSets = {{.name = set.name}}};
    scenery.map.isRoom = true;
    scenery.map.doors = {{.side = Side::FrontLeft, .cell = 2, .scene = "main"}};
    for (const auto& [tile, level] : {std::pair(0, 0), std::pair(1, 0), std::pair(2, 3)}) {
        MapLayer layer{.cells = {{4, 4}, {}}, .offset = {0, -level * Room::kLevel}};
        layer.cells.set(1, 1, {quint16(tile), 0});
        scenery.map.layers.append(layer);
    }
    return project;
}

Room roomOf(const Project& project)
{
    return Room::of(project.machine(), project.scenes.first().scenery.map, project.sprites);
}

} // namespace

class RoomTest : public QObject {
    Q_OBJECT

private slots:
    void blocksStandWhereTheirPicturesDo()
    {
        Project project = smallRoom();
        const Room room = roomOf(project);
        QVERIFY(room.blocks[0].solid == (Solid{{16, 16, 0}, {16, 16, 12}}));
        QCOMPARE(room.blocks[0].picture, QPoint(112, 68));
        QVERIFY(room.blocks[1].solid == (Solid{{16, 16, 0}, {0, 16, 12}}));
        QCOMPARE(room.blocks[2].picture, QPoint(112, 32));

        project.scenes.first().scenery.map.layers[1].cells.set(1, 1, {1, 0, PlacedTile::kAcross});
        QVERIFY(roomOf(project).blocks[1].solid == (Solid{{16, 16, 0}, {16, 0, 12}}));
    }

    void aPixelShowsTheForemostThing()
    {
        const Project project = smallRoom();
        const Room room = roomOf(project);
        MapPainter tiles(TiledScenery::of(project, project.scenes.first().scenery.map), {});
        RoomPainter painter(project.machine().screen, room, tiles);
        const Cutout hero{{{24, 32}, 0}, {{24, 32}, false}};
        const auto shownWithHeroAt = [&](Point3 corner) {
            RoomPainter withHero = painter;
            withHero.add({corner, kHeroSize}, hero, room.projection.pictureCorner(corner, {kHeroSize}, {24, 32}));
            return withHero.thingAt({128, 78});
        };
        QCOMPARE(painter.thingAt({128, 78}), 0);
        QCOMPARE(shownWithHeroAt({4, 10, 0}), 0);
        QCOMPARE(shownWithHeroAt({18, 18, 12}), 3);
        QCOMPARE(shownWithHeroAt({32, 22, 0}), 3);
    }

    void aMoveGoesAsFarAsItCan()
    {
        const Room room = roomOf(smallRoom());
        QList<Solid> bodies{{{18, 18, 14}, kHeroSize}, {{33, 18, 0}, kHeroSize}};
        QVERIFY(room.move(bodies, 0, {0, 0, 8}) == (Met{.stopped = {0, 0, 1}, .flags = 2}));
        QVERIFY(room.move(bodies, 0, {8, 0, -8}) == (Met{.stopped = {1, 0, 1}, .beside = 1}));
        QVERIFY(bodies[0].corner == (Point3{21, 18, 12}));
        QVERIFY(room.move(bodies, 0, {0, 60, 0}) == (Met{.stopped = {0, 1, 0}}));
        QVERIFY(room.move(bodies, 1, {0, 60, 0}) == (Met{.stopped = {0, 1, 0}, .door = Side::FrontLeft}));
        QVERIFY(bodies[1].corner == (Point3{33, 52, 0}));
    }

    void aRoomIsSavedWhole()
    {
        Project project = smallRoom();
        Sprite hero = Sprite::of("hero", {Picture({24, 32}, 1)});
        hero.phases.first().back = Pose{.cels = {Picture({24, 32}, 0)}};
        project.sprites.append(hero);
        project.scenes.first().scenery.map.shift = {8, -4};
        Actor lift{.sprite = "hero", .role = Role::Loose};
        lift.z = lift.dz = lift.reach = 2;
        lift.deadly = true;
        project.scenes.first().actors = {lift};
        QVERIFY(decodeProject(encodeProject(project)) == project);
    }
};

QTEST_GUILESS_MAIN(RoomTest)
#include "RoomTest.moc"
