#include "core/codegen/scene/ScenePlayer.h"
#include "core/edit/Screens.h"
#include "core/media/Tape.h"
#include "core/pipeline/demo/Demo.h"
#include "core/pipeline/simulation/Simulation.h"
#include "core/pipeline/simulation/StageCost.h"
#include "core/render/ScenePainter.h"
#include "core/z80/Cpu.h"
#include "tests/support/Fuse.h"
#include "tests/support/Pasmo.h"
#include "tests/support/Scenes.h"
#include "tests/support/Support.h"

using namespace filma;
using namespace filma::test;

namespace {

/// The player started as the machine's loader starts it, with a keyboard and a frame signal.
class Computer {
public:
    explicit Computer(const Project& project)
        : machine_(project.machine())
        , player_(SceneCompiler(machine_).compile(Stage(project), Stage(project).start(), backdrop(project),
                                                  project.scenes.first().framesPerMove))
        , cpu_(machine_.platform())
    {
        std::ranges::fill(cpu_.memory(), 0xA5);
        cpu_.load(player_.code.address, player_.bytes);
        cpu_.set(Cpu::Register::PC, player_.entry());
        cpu_.interruptEvery(cpu_.timing().interruptTStates);
        cpu_.onOut = [this](int port, Byte value) { row_ = port >> 8 == 0xF6 ? value & 15 : row_; };
        cpu_.onIn = [this](int port) {
            if (!machine_.hasAttributes() && port >> 8 == 0xF5)
                return Byte(cpu_.now() % cpu_.timing().frameTStates() < 8 * cpu_.timing().lineTStates);
            return Byte((machine_.hasAttributes() ? port >> 8 : row_) == heldRow_ ? ~(1 << heldBit_) : 0xFF);
        };
        nextMove();
    }

    void hold(int row, int bit) { std::tie(heldRow_, heldBit_) = std::pair(row, bit); }
    void nextMove() { QVERIFY(cpu_.run(Cpu::kPatience, player_.code.symbols["play_move"])); }
    [[nodiscard]] int tvFrame() const { return int(cpu_.now() / cpu_.timing().frameTStates()); }
    [[nodiscard]] bool isSaving() const { return player_.code.symbols["SAVING"] != 0; }

    /// The CPC has bytes between its lines that are never shown.
    [[nodiscard]] bool shows(const Screen& expected) const
    {
        const Screen own{machine_.id, toBytes(cpu_.memory().subspan(machine_.screenAddress, machine_.screenBytes))};
        return own.pens() == expected.pens() && own.attributes() == expected.attributes();
    }

private:
    const Machine& machine_;
    ScenePlayer player_;
    Cpu cpu_;
    int row_ = 0;
    int heldRow_ = -1;
    int heldBit_ = 0;
};

/// A scene that fits only if the CPC's player gives up its clean copy of the scenery.
Project crowdedScene()
{
    QRandomGenerator random(7);
    const Machine& machine = machineOf(MachineId::Cpc1);
    Project project = eightActors(machine, {});
    project.sprites = {randomSprite(random, machine, {16, 16}, 20)};
    project.sprites.first().name = "actor";
    addSceneryPicture(project, 0, screenSprite("wall", randomPicture(random, machine, machine.screen)));
    return project;
}

} // namespace

class ScenePlayerTest : public QObject {
    Q_OBJECT

private slots:
    void assemblesAsPasmoDoes()
    {
        for (const Machine& machine : machines()) {
            const Program code = playerCode({machine.id, 3, int(machine.id), 16, 19, 1 + int(machine.id),
                                             machine.id == MachineId::Cpc0, machine.id != MachineId::Cpc1});
            QCOMPARE(code.bytes, pasmo(code.source));
        }
    }

    void agreesWithThePainter_data()
    {
        QTest::addColumn<int>("machine");
        QTest::addColumn<int>("seed");
        const int seeds = std::max(4, qEnvironmentVariableIntValue("FILMA_SEEDS"));
        for (const Machine& machine : machines())
            for (int seed = 0; seed < seeds; ++seed)
                QTest::addRow("%s %d", machine.key, seed) << int(machine.id) << seed;
    }

    void agreesWithThePainter()
    {
        QFETCH(int, machine);
        QFETCH(int, seed);
        QRandomGenerator random(seed * 4 + machine);
        Project project;
        std::unique_ptr<Simulation> simulation;
        while (!simulation || !simulation->failure().isEmpty()) {
            project = randomScene(random, machineOf(MachineId(machine)));
            if (seed % 2 != 0)
                project = withRandomRhythms(random, project);
            simulation = std::make_unique<Simulation>(Stage(project));
            const QString refusal = simulation->failure();
            QVERIFY2(refusal.isEmpty() || refusal.contains("room for"), qPrintable(refusal));
        }
        ScenePainter painter(simulation->stage());
        SceneState state = painter.stage().start();
        for (Keys keys; state.frame <= 1000; painter.stage().advance(state, keys), simulation->advance(keys)) {
            const Screen expected = painter.paint(state);
            QVERIFY2(simulation->screen() == expected, qPrintable(QString::number(state.frame)));
            QVERIFY(std::ranges::all_of(simulation->writes(), [&](const ScreenWrite& write) {
                return write.value == expected.bytes[write.offset];
            }));
            keys = nextKeys(random, keys);
        }
        QCOMPARE(simulation->failure(), "");
    }

    void playsSpritesAsLargeAsTheScreen()
    {
        QRandomGenerator random(1);
        for (const Machine& machine : machines()) {
            const QSize screen = machine.screen;
            for (const QSize size : {QSize(screen.width(), 3), QSize(3, screen.height()), QSize(9, 150)}) {
                Project project = Project::of(machine.id, {randomSprite(random, machine, size)});
                project.sprites.first().pace = {-3, 45, 1};
                Computer computer(project);
                ScenePainter painter{Stage(project)};
                for (SceneState state = painter.stage().start(); state.frame < 12; painter.stage().advance(state)) {
                    QVERIFY(computer.shows(painter.paint(state)));
                    computer.nextMove();
                }
            }
        }
    }

    void obeysEveryKey()
    {
        struct Key {
            int row;
            int bit;
            Keys keys;
        };
        const Keys left{.left = true}, right{.right = true}, up{.up = true}, down{.down = true}, fire{.fire = true};
        const QList<Key> cpc{{0, 0, up},   {0, 1, right}, {0, 2, down},  {1, 0, left}, {8, 3, up},
                             {8, 5, down}, {4, 2, left},  {3, 3, right}, {5, 7, fire}};
        const QList<Key> zx{{0xEF, 3, up},   {0xEF, 2, right}, {0xEF, 4, down},  {0xF7, 4, left}, {0xFB, 0, up},
                            {0xFD, 0, down}, {0xDF, 1, left},  {0xDF, 0, right}, {0x7F, 0, fire}};
        for (const Machine& machine : machines()) {
            Project project = eightActors(machine, picture({"111.", "1.11"}));
            project.scenes.first().actors[0].role = Role::Hero;
            project.scenes.first().actors[1].role = Role::Shot;
            project.scenes.first().actors.resize(2);
            Computer computer(project);
            ScenePainter painter{Stage(project)};
            SceneState state = painter.stage().start();
            for (const Key& key : machine.hasAttributes() ? zx : cpc) {
                computer.hold(key.row, key.bit);
                for (int move = 0; move < 3; ++move) {
                    computer.nextMove();
                    painter.stage().advance(state, key.keys);
                    QVERIFY(computer.shows(painter.paint(state)));
                }
            }
            QVERIFY(state.actors[1].visible);
        }
    }

    void keepsTheScenesFrameRate()
    {
        for (const MachineId id : {MachineId::Cpc0, MachineId::Cpc1, MachineId::Zx}) {
            for (int frames = id == MachineId::Cpc0 ? 2 : 1; frames <= 4; ++frames) {
                Project project = eightActors(machineOf(id), Picture({16, 16}, 1));
                project.scenes.first().framesPerMove = frames;
                Computer computer(project);
                const int start = computer.tvFrame();
                for (int move = 0; move < 10; ++move)
                    computer.nextMove();
                QCOMPARE(computer.tvFrame() - start, 10 * frames);
            }
        }
    }

    void movesEightActorsInTime()
    {
        for (const Machine& machine : machines()) {
            Picture mesh({16, 16}, kEmpty); // The slowest drawing: every byte needs masking.
            for (int i = 0; i < 256; i += 2)
                mesh.set(i % 16, i / 16, 1);
            Project project = eightActors(machine, mesh);
            if (machine.hasAttributes())
                for (Phase& phase : project.sprites.first().phases)
                    phase.right.attributes = {{2, 2}, 0x46};
            const int frames = machine.id == MachineId::Cpc0 ? 2 : 1;
            QCOMPARE(playerCost(Stage(project), 200).frames, frames);

            Computer computer(project);
            const int start = computer.tvFrame();
            for (int move = 0; move < 100; ++move)
                computer.nextMove();
            QCOMPARE(computer.tvFrame() - start, 100 * frames);
        }
    }

    void savesUnderActorsWhenMemoryIsShort()
    {
        const Project project = crowdedScene();
        Computer computer(project);
        QVERIFY(computer.isSaving());
        ScenePainter painter{Stage(project)};
        for (SceneState state = painter.stage().start(); state.frame < 150; painter.stage().advance(state)) {
            QVERIFY(computer.shows(painter.paint(state)));
            computer.nextMove();
        }
    }

    void refusesWhatDoesNotFit()
    {
        QRandomGenerator random(5);
        for (const Machine& machine : machines()) {
            Project project = Project::of(machine.id, {randomSprite(random, machine, {64, 64}, 40)});
            project.scenes.first().actors = {{.sprite = project.sprites.first().name, .pace = {1, 0, 4}}};
            QVERIFY(errorFrom([&] { (void)demoOf(Stage(project), kCpcTape); }).contains("has room for"));
            project.sprites = {randomSprite(random, machine, {8, 201})};
            QVERIFY(errorFrom([&] { (void)Stage(project); }).contains("larger than"));
        }
    }

    void showsEditsWithoutMovingAnyone()
    {
        Project project = eightActors(machineOf(MachineId::Cpc1), Picture({16, 16}, 1));
        project.scenes.first().actors[3].halfSpeed = true;
        const auto simulation = std::make_unique<Simulation>(Stage(project));
        const Stage stage(project);
        SceneState state = stage.start();
        const auto runsAsPainted = [&](int moves) {
            for (; moves > 0; --moves) {
                simulation->advance({});
                stage.advance(state);
            }
            return simulation->failure().isEmpty() && simulation->screen() == ScenePainter(Stage(project)).paint(state);
        };
        QVERIFY(runsAsPainted(141));

        for (Phase& phase : project.sprites.first().phases)
            phase.right.cels.first().set(3, 3, 2);
        project.scenes.first().scenery.pattern = Pattern::Weave;
        simulation->update(Stage(project));
        QVERIFY(runsAsPainted(0));
        QVERIFY(runsAsPainted(20));

        simulation->place(2, {900, 7});
        state.actors[2].x = 304;
        state.actors[2].y = 7;
        QCOMPARE(simulation->actors()[2].area, QRect(304, 7, 16, 16));
        QVERIFY(runsAsPainted(20));
    }

    void runsFromTapeInFuse()
    {
        QRandomGenerator random(11);
        const Machine& spectrum = machineOf(MachineId::Zx);
        Project project = eightActors(spectrum, randomPicture(random, spectrum, {16, 16}));
        for (Phase& phase : project.sprites.first().phases)
            phase.right.attributes = {{2, 2}, 0x46};
        Sprite& sprite = project.sprites.first();
        for (int phase = 0; phase < sprite.phases.size(); ++phase) {
            sprite.phases[phase].right.cels = {randomPicture(random, spectrum, sprite.size)};
            sprite.phases[phase].duration = 60 + 90 * phase;
        }
        sprite.animations = {{"timed", 0, 3, Direction::Forward, Clock::Time},
                             {"once", 0, 3, Direction::Reverse, Clock::Time, false}};
        QList<Actor>& actors = project.scenes.first().actors;
        actors.resize(5);
        actors[0] = {.sprite = "actor", .animation = "timed", .pace = {0, 0, 4}};
        actors[1].animation = "once";
        const Bytes tape = writeTap(demoOf(Stage(project), kCpcTape).files);

        ScenePainter painter{Stage(project)};
        const auto moveShownAt = [&](int frame) {
            const Screen screen = screenInFuse(tape, frame);
            for (SceneState state = painter.stage().start(); state.frame < frame; painter.stage().advance(state))
                if (painter.paint(state) == screen)
                    return state.frame;
            return -1;
        };
        const int first = moveShownAt(350);
        QVERIFY(first > 0);
        QCOMPARE(moveShownAt(550), first + 200); // A move in every frame.
    }
};

QTEST_GUILESS_MAIN(ScenePlayerTest)
#include "ScenePlayerTest.moc"
