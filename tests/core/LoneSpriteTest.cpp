#include "core/edit/Screens.h"
#include "core/pipeline/simulation/Beam.h"
#include "core/pipeline/simulation/Inspection.h"
#include "core/pipeline/simulation/Playback.h"
#include "core/pipeline/simulation/Simulation.h"
#include "core/render/Backdrop.h"
#include "core/render/ScenePainter.h"
#include "tests/support/LoneSprites.h"
#include "tests/support/Scenes.h"
#include "tests/support/Support.h"

using namespace filma;
using namespace filma::test;

namespace {

void supplyRoutine(Simulation& simulation)
{
    if (const auto request = simulation.wanted())
        simulation.supply(GeneratedRoutine::from(*request));
}

} // namespace

/// One sprite's preview.
class LoneSpriteTest : public QObject {
    Q_OBJECT

private slots:
    void everyRoutineShowsTheExportedBytes()
    {
        int trial = 0;
        for (const Machine& machine : machines()) {
            for (int way = 0; way < 5; ++way, ++trial) {
                Project project = loneSprite(machine.id, {9 + trial, 11}, 2);
                project.sprites[0].routine = Routine(way % 4);
                // Every pixel's shift, but for Compiled, which could not fit eight.
                project.sprites[0].pace = {way == int(Routine::Compiled) ? 12 : 7, 5, 2};
                Simulation simulation(Stage(project), way == 4);
                supplyRoutine(simulation);
                for (int move = 0; move < 90; ++move) {
                    QVERIFY2(move == 0 || simulation.microseconds() > 0, qPrintable(simulation.description()));
                    QVERIFY2(simulation.screen() == expectedScreen(project, simulation.actors()[0]),
                             qPrintable(QString("%1, move %2").arg(trial).arg(move)));
                    simulation.advance({});
                }
            }
        }
    }

    void editsShowWhereTheSpriteStands()
    {
        for (const MachineId machine : {MachineId::Cpc1, MachineId::Zx}) {
            Project project = loneSprite(machine, {16, 16}, 3);
            Simulation simulation{Stage(project)};
            simulation.place(0, {40, 50});
            const QList<std::function<void(Project&)>> edits{
                [](Project& p) {
                    p.sprites[0].phases[0].right.cels[0] = Picture({16, 16}, 1);
                },
                [](Project& p) { p.sprites[0].maskRule = kFilmationRule; },
                [](Project& p) { p.sprites[0].pace.dx = 1; },
                [](Project& p) { p.scenes.first().scenery.pattern = Pattern::Weave; },
                [](Project& p) { p.sprites[0].routine = Routine::Fast; },
                [](Project& p) { p.sprites[0].phases.removeFirst(); },
                [](Project& p) {
                    p = loneSprite(MachineId::Cpc0, {30, 7});
                },
            };
            for (const auto& edit : edits) {
                edit(project);
                simulation.update(Stage(project));
                QCOMPARE(simulation.actors()[0].area.topLeft(), QPoint(40, 50));
                QVERIFY(simulation.screen() == expectedScreen(project, simulation.actors()[0]));
                supplyRoutine(simulation);
                QVERIFY(simulation.screen() == expectedScreen(project, simulation.actors()[0]));
            }
        }
    }

    void aRoutineForAnOlderDrawingIsIgnored()
    {
        Project project = loneSprite(MachineId::Zx, {16, 16});
        project.sprites[0].routine = Routine::Fast;
        Simulation simulation{Stage(project)};
        const GeneratedRoutine old = GeneratedRoutine::from(*simulation.wanted());
        project.sprites[0].phases[0].right.cels[0] = Picture({16, 16}, 1);
        simulation.update(Stage(project));
        simulation.supply(old);
        QVERIFY(simulation.wanted());
        QCOMPARE(simulation.microseconds(), 0);
    }

    void theChosenAnimationPlays()
    {
        Project project = loneSprite(MachineId::Cpc1, {8, 8}, 5);
        project.sprites[0].animations = {{"wave", 1, 3, Direction::PingPong}};
        project.sprites[0].pace.pause = 2;
        Simulation simulation(Stage(project, {.animation = "wave"}));
        QList<int> phases;
        for (int move = 0; move < 9; ++move, simulation.advance({}))
            phases << simulation.actors()[0].phase;
        QCOMPARE(phases, (QList{1, 1, 2, 2, 3, 3, 2, 2, 1}));
    }

    void spritesTooLargeForZ80CodeStillShow()
    {
        const QList<std::pair<QSize, QString>> cases{{{200, 100}, "3840"}, {{400, 20}, "larger than"}};
        for (const auto& [size, reason] : cases) {
            const Project project = loneSprite(MachineId::Cpc1, size);
            Simulation simulation(Stage(project, {.alone = true}));
            simulation.advance({});
            QVERIFY(simulation.description().contains(reason));
            QCOMPARE(simulation.microseconds(), 0);
            QVERIFY(simulation.screen() == expectedScreen(project, simulation.actors()[0]));
        }
        const Project project = loneSprite(MachineId::Zx, {64, 64}, 40);
        Simulation simulation{Stage(project)};
        supplyRoutine(simulation);
        QVERIFY(!simulation.wanted());
        QVERIFY(simulation.description().startsWith("Not drawn by Z80 code"));
        QVERIFY(simulation.screen() == expectedScreen(project, simulation.actors()[0]));
    }

    void aSpriteColoursTheCellsThatItCovers()
    {
        Project project = loneSprite(MachineId::Zx, {16, 8});
        project.sprites[0].phases[0].right.attributes = Grid<Byte>({2, 1}, 0xC2);
        Simulation simulation{Stage(project)};
        simulation.place(0, {12, 20});
        Grid<Byte> expected = backdrop(project).attributes();
        expected.place(Grid<Byte>({3, 2}, 0xC2), {1, 2});
        QVERIFY(simulation.screen().attributes() == expected);
    }

    void theBeamCatchesOnlyAnErasedSpriteAbsent()
    {
        Project project = Project::of(MachineId::Cpc1, {Sprite::of("block", {Picture({24, 24}, 1)})});
        project.sprites[0].pace = {4, 0, 4};
        project.scenes.first().scenery.pattern = Pattern::Plain;
        const auto emptiestLine = [&](bool erasing, int y) {
            Simulation simulation(Stage(project), erasing);
            simulation.place(0, {40, y});
            Playback playback;
            playback.nextMove(simulation, {});
            const Grid<Pen> pens = playback.beamPicture(simulation).pens();
            qint64 least = 24;
            for (int line = y; line < y + 24; ++line)
                least = std::min<qint64>(least, std::ranges::count(pens.row(line), 1));
            return least;
        };
        QCOMPARE(emptiestLine(false, 150), 24);
        QCOMPARE(emptiestLine(true, 150), 24);
        project.sprites[0] = Sprite::of("block", {Picture({48, 24}, 1)});
        project.sprites[0].pace = {4, 0, 4};
        QCOMPARE(emptiestLine(false, 0), 24);
        QCOMPARE(emptiestLine(true, 0), 0);
    }

    void theBeamSeesAByteAsItWasWhenReached()
    {
        const Screen before = Screen::blank(MachineId::Cpc1, {});
        const int offset = machineOf(MachineId::Cpc1).lineOffset(10) + 40;
        const int reached = 4608 + 10 * 64 + 20;
        const auto seen = [&](int time, int frame) {
            return scanned(before, before, {{time, offset, 7}}, frame).bytes[offset];
        };
        QCOMPARE(seen(reached, 0), 7);
        QCOMPARE(seen(reached + 1, 0), 0);
        QCOMPARE(seen(reached + 1, 1), 7);
    }

    void playbackKeepsTheMachinesPace()
    {
        const auto movesIn12Frames = [](QSize size, int framesPerMove) {
            Project project = loneSprite(MachineId::Cpc1, size);
            project.scenes.first().framesPerMove = framesPerMove;
            Simulation simulation{Stage(project)};
            Playback playback;
            int moves = 0;
            for (int frame = 0; frame < 12; ++frame)
                moves += playback.nextFrame(simulation, {});
            return moves;
        };
        QCOMPARE(movesIn12Frames({24, 24}, 1), 12);
        QCOMPARE(movesIn12Frames({24, 24}, 3), 4);
        QCOMPARE(movesIn12Frames({64, 64}, 1), 4);
    }

    void theInspectorEndsAtTheScreen()
    {
        Project project = Project::of(MachineId::Cpc1, {Sprite::of("dot", {picture({"1..."})})});
        addSceneryPicture(project, 0, screenSprite("wall", Picture({320, 200}, 3)));
        const Simulation simulation{Stage(project)};
        const auto firstByteAfter = [&](DrawingStep step) {
            const QPoint at = simulation.actors().first().area.topLeft();
            return int(afterStep(step, simulation).at(at.x() / 4, at.y()));
        };
        QCOMPARE(firstByteAfter(DrawingStep::Saved), 0xFF);
        QCOMPARE(firstByteAfter(DrawingStep::And), 0x77);
        QCOMPARE(firstByteAfter(DrawingStep::Or), 0xF7);
        QVERIFY(afterStep(DrawingStep::Or, simulation) == simulation.screen());
    }

    void theSceneFollowsThePreview()
    {
        for (const Machine& machine : machines()) {
            Project project = loneSprite(machine.id, {22, 24}, 4);
            project.sprites[0].animations = {{"wave", 1, 3, Direction::PingPong}};
            project.sprites[0].pace = {3, -5, 2};
            project.scenes.first().scenery = {.kind = Scenery::Kind::Tile, .tile = project.sprites[0].name};
            Simulation simulation(Stage(project, {.animation = "wave"}));
            ScenePainter painter(Stage(project, {.animation = "wave"}));
            for (SceneState state = painter.stage().start(); state.frame < 200; painter.stage().advance(state)) {
                QVERIFY(painter.paint(state) == simulation.screen());
                simulation.advance({});
            }
        }
    }
};

QTEST_GUILESS_MAIN(LoneSpriteTest)
#include "LoneSpriteTest.moc"
