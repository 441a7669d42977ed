#include "core/pipeline/simulation/Recording.h"
#include "core/pipeline/simulation/Simulation.h"
#include "tests/support/Scenes.h"
#include "tests/support/Support.h"

using namespace filma;
using namespace filma::test;

namespace {

constexpr Keys kRight{.right = true};
constexpr Keys kUp{.up = true};

/// Its actors are one tile large.
Project levelOf(const QStringList& rows, const QList<Actor>& actors, bool gravity = true)
{
    Project project =
        withLevel(Project::of(MachineId::Zx, {Sprite::of("box", QList<Picture>(3, Picture({8, 8}, 1)))}), rows);
    Scene& scene = project.scenes.first();
    scene.actors = actors;
    scene.physics.gravity = gravity;
    for (Actor& actor : scene.actors)
        actor.sprite = "box";
    return project;
}

Actor heroAt(int x, int y)
{
    return {.x = x, .y = y, .pace = {2, 2, 1}, .role = Role::Hero};
}

/// Makes moves, and returns the bounds of where an actor's corner has been after each.
QRect play(const Stage& stage, SceneState& state, int moves, Keys keys = {}, int actor = 0)
{
    QRect visited;
    for (; moves > 0; --moves) {
        stage.advance(state, keys);
        visited |= QRect(state.actors[actor].corner(), QSize(1, 1));
    }
    return visited;
}

} // namespace

class MotionTest : public QObject {
    Q_OBJECT

private slots:
    void solidTilesStopTheHeroAtAnySpeed()
    {
        for (const int step : {1, 2, 16, 64}) {
            Actor hero = heroAt(0, 0);
            hero.pace = {step, step, 1};
            const Stage stage(
                levelOf({".........#.........", "...................", "...................", "#.................."},
                        {hero}, false));
            SceneState state = stage.start();
            QCOMPARE(play(stage, state, 99, kRight).right(), 64);
            state = stage.start();
            QCOMPARE(play(stage, state, 99, {.down = true}).bottom(), step <= 16 ? 16 : 0);
        }
    }

    void aJumpHasTheHeightAndTheTimeAskedFor()
    {
        for (const int height : {7, 32, 75}) {
            for (const int frames : {1, 2, 4}) {
                Project project = levelOf(QStringList(12, "..") << "##", {heroAt(0, 88)});
                project.scenes.first().framesPerMove = frames;
                project.scenes.first().physics.jumpHeight = height;
                project.scenes.first().physics.jumpTime = 400;
                const Stage stage(project);
                SceneState state = stage.start();
                QRect visited = play(stage, state, 1, kUp);
                while (state.actors[0].air != ActorState::kStanding)
                    visited |= play(stage, state, 1);
                QCOMPARE(visited.top(), 88 - height);
                QCOMPARE(state.actors[0].y, 88);
                QCOMPARE(state.frame * frames * kFrameMilliseconds, 400);
            }
        }
    }

    void platformsHoldAndCeilingsStop()
    {
        const QStringList rows{"....", "....", "-.#.", "....", "....", "####"};
        const Stage under(levelOf(rows, {heroAt(0, 32)}));
        SceneState state = under.start();
        play(under, state, 1, kUp);
        play(under, state, 60);
        QCOMPARE(state.actors[0].y, 8);

        const Stage covered(levelOf(rows, {heroAt(16, 32)}));
        state = covered.start();
        QCOMPARE(play(covered, state, 60, kUp).top(), 24);
    }

    void theHeroShowsItsJumpInTheAir()
    {
        Project project = levelOf({"..", "..", "..", "##"}, {heroAt(0, 0)});
        project.sprites.first().animations = {{"walk", 0, 1}, {"Jump", 2, 2}};
        project.scenes.first().actors[0].animation = "walk";
        const Stage stage(project);
        SceneState state = stage.start();
        QCOMPARE(stage.shown(state)[0].phase, 2);
        play(stage, state, 40);
        QCOMPARE(stage.shown(state)[0].phase, 0);
        QCOMPARE(state.actors[0].y, 16);
    }

    void anActorThatIsPutInTheFloorStandsOnIt()
    {
        const Stage stage(levelOf({"..", "..", "##", ".."}, {heroAt(0, 11), {.y = 13}}));
        QCOMPARE(stage.start().actors[0].y, 8);
        QCOMPARE(stage.start().actors[1].y, 8);
    }

    void walkersTurnAtWallsLedgesAndSpikes()
    {
        const QStringList rows{"..........", ".#......^.", "####--.###", ".........."};
        const auto beat = [&](const Actor& walker, bool gravity) {
            const Stage stage(levelOf(rows, {walker}, gravity));
            SceneState state = stage.start();
            return play(stage, state, 200);
        };
        QCOMPARE(beat({.x = 24}, true), QRect(QPoint(16, 8), QPoint(40, 8)));
        QCOMPARE(beat({.x = 24, .y = 8, .flies = true}, true), QRect(QPoint(16, 8), QPoint(56, 8)));
        QCOMPARE(beat({.x = 24, .y = 8}, false), QRect(QPoint(16, 8), QPoint(56, 8)));
        QCOMPARE(beat({.x = 24, .y = 24}, true), QRect(QPoint(0, 24), QPoint(72, 24)));
        QCOMPARE(beat({.x = 24, .pace = {0, 2, 1}}, true), QRect(QPoint(24, 0), QPoint(24, 8)));
    }

    void shotsStopAtWalls()
    {
        const Stage stage(
            levelOf({".....#....", "##########"}, {{.pace = {8, 0, 1}, .role = Role::Shot}, heroAt(0, 0)}));
        SceneState state = stage.start();
        QCOMPARE(play(stage, state, 20, {.fire = true}).right(), 32);
        play(stage, state, 30, kRight);
        play(stage, state, 1, {.fire = true});
        QVERIFY(!state.actors[0].visible);
    }

    void theViewFollowsTheHeroAndDeathSendsItBack()
    {
        Project project = levelOf({"..........^.", "############"}, {heroAt(0, 0), {.x = 8}, {.x = 56}});
        project.scenes.first().scenery.map.screen = {6, 2};
        const Stage stage(project);
        SceneState state = stage.start();
        play(stage, state, 21, kRight);
        QCOMPARE(state.screen, QPoint(0, 0));
        QCOMPARE(state.actors[2], stage.start().actors[2]);
        QVERIFY(stage.shown(state)[1].visible && !stage.shown(state)[2].visible);

        play(stage, state, 1, kRight);
        QCOMPARE(state.screen, QPoint(1, 0));
        QCOMPARE(stage.shown(state)[0].area, QRect(-4, 0, 8, 8));
        QVERIFY(!stage.shown(state)[1].visible && stage.shown(state)[2].visible);
        play(stage, state, 1, kRight);
        QCOMPARE(play(stage, state, 99, kRight), QRect(QPoint(44, 0), QPoint(72, 0)));
        QCOMPARE(sceneStill(stage, 30, kRight).pixel(35, 3), sceneStill(stage, 0).pixel(3, 3)); // The spike is in view.
    }

    void noActorEverEntersAWall()
    {
        QRandomGenerator random(3);
        for (int round = 0; round < 30; ++round) {
            const Stage stage(withRandomWorld(random, randomScene(random, machineOf(MachineId::Cpc1))));
            const Part& hero = stage.cast()[stage.hero()];
            const auto isInWall = [&](QPoint corner) { return stage.terrain().isInWall(hero.body.translated(corner)); };
            SceneState state = stage.start();
            if (isInWall(state.haven))
                continue;
            for (Keys keys; state.frame < 300; keys = nextKeys(random, keys)) {
                stage.advance(state, keys);
                QVERIFY(!isInWall(state.actors[stage.hero()].corner()));
                for (int i = 0; i < stage.cast().size(); ++i)
                    QVERIFY(!state.actors[i].visible || stage.cast()[i].range.contains(state.actors[i].corner()));
            }
        }
    }

    void aProjectWithNoFigureShowsItsScenery()
    {
        Project project = levelOf({"#.", ".#"}, {});
        project.sprites.removeFirst();
        const Stage stage(project);
        Simulation simulation = Simulation::completed(stage);
        simulation.advance(kRight);
        QVERIFY(simulation.screen() == backdrop(project));
        QCOMPARE(sceneScr(stage, 3), backdrop(project).bytes);
        QCOMPARE(sceneTrace(stage, 3).count('\n'), 1);
    }
};

QTEST_GUILESS_MAIN(MotionTest)
#include "MotionTest.moc"
