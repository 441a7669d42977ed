#include "core/codegen/Rsx.h"
#include "core/z80/Cpu.h"
#include "tests/support/Pasmo.h"
#include "tests/support/SaveUnder.h"
#include "tests/support/Support.h"

#include <ranges>

using namespace filma;
using namespace filma::test;
using Register = Cpu::Register;

namespace {

/// A CPC with the extension installed, and as much of the firmware as that calls.
class Basic {
public:
    enum Command { On, Move, Phase, Off };
    static constexpr int kData = 0x0200;

    Basic(QRandomGenerator& random, const Screen& scenery, int address = kRsxAddress)
        : rsx_(rsxProgram(address))
        , regions_(rsxRegions(address))
    {
        random.fillRange(reinterpret_cast<quint32*>(cpu.memory().data()), Cpu::kMemoryBytes / 4);
        // The firmware's handler uses the alternate registers, and the stack.
        load(" org &38\n exx\n ex af,af'\n inc bc\n inc de\n inc hl\n inc a\n push hl\n pop hl\n ex af,af'\n exx\n "
             "ei\n ret");
        load(" org &BCD1\n jp log\n ld a,(count)\n add a,255\n ret\nlog: ld hl,count\n inc (hl)\n ret\n org "
             "&BD00\ncount: db 0");
        cpu.load(0xC000, scenery.bytes);
        install();
        cpu.onWrite = [this](int target, Byte, qint64) {
            const bool ours = target >= regions_.first().start && target < regions_.last().end();
            if (target >= 0xC000)
                faults += ++writes_[target] > 1;
            else
                faults += !ours && target < 0xBFE0 && target != 0xBD00;
        };
    }

    void install()
    {
        cpu.load(rsx_.address, rsx_.bytes);
        cpu.call(rsx_.address);
    }

    /// Returns the microseconds taken.
    int run(Command command, const QList<int>& parameters)
    {
        Bytes lastFirst;
        for (const int parameter : parameters | std::views::reverse)
            appendWord(lastFirst, parameter);
        cpu.load(0xB000, lastFirst);
        cpu.set(Register::IX, 0xB000);
        cpu.setA(int(parameters.size()));
        writes_.clear();
        return cpu.timing().microseconds(cpu.call(rsx_.symbols["commands"] + 2 + 3 * command));
    }

    void show(const QList<PackedPhase>& phases, QPoint place)
    {
        Bytes data;
        for (const PackedPhase& phase : phases) {
            append(data, phase.graphic);
            append(data, phase.mask);
        }
        cpu.load(kData, data);
        const PackedPhase& first = phases.first();
        run(On, {first.height, first.width, kData + first.width * first.height, kData, place.y(), place.x()});
    }

    [[nodiscard]] Bytes screen() const { return toBytes(cpu.memory().subspan(0xC000)); }
    [[nodiscard]] int registrations() const { return cpu.memory()[0xBD00]; }

    Cpu cpu{amstradCpc()};
    int faults = 0; ///< Stray writes, and second writes to a screen byte by one command.

private:
    void load(const QString& source)
    {
        const Program program = assemble(source);
        cpu.load(program.address, program.bytes);
    }

    Program rsx_;
    QList<Region> regions_;
    QHash<int, int> writes_;
};

const Machine& kMode1 = machineOf(MachineId::Cpc1);

} // namespace

class RsxTest : public QObject {
    Q_OBJECT

private slots:
    void itIs559BytesAndEqualsPasmo()
    {
        for (const int address : {0x8000, 0x4000, 0x7123, 0x9D49}) {
            const Program rsx = rsxProgram(address);
            QCOMPARE(rsx.address, address);
            QCOMPARE(rsx.bytes.size(), 0x22FU);
            QCOMPARE(rsx.bytes, pasmo(rsx.source));
            QVERIFY(rsxRegions(address).last().end() <= 42620);
        }
    }

    void addressesThatCannotWorkAreRefused()
    {
        for (const int address : {-1, 0x3FFF, 0x9D4A, 0xC000, 70000})
            QVERIFY(errorFrom([&] { (void)rsxProgram(address); }).contains("from &4000 to &9D49"));
        QCOMPARE(rsxLargestSprite(), 3840);
    }

    void itAgreesWithTheRenderer()
    {
        QRandomGenerator random(4);
        for (int trial = 0; trial < 120; ++trial) {
            const Machine& machine = machines()[trial % 3];
            const int address = trial % 2 ? kRsxAddress : random.bounded(0x4000, 0x9D00);
            const int width = 1 + random.bounded(trial % 4 == 0 ? 80 : 12);
            const int tallest = std::min(200, rsxLargestSprite(address) / width);
            const int height = trial % 8 == 0 ? tallest : 1 + random.bounded(std::min(40, tallest));
            const auto phases =
                packSprite(machine, randomSprite(random, machine, {width * machine.pixelsPerByte, height}, 2));
            const Screen scenery = randomScreen(random, machine);
            Screen expected = scenery;
            SaveUnder renderer;
            Basic basic(random, scenery, address);
            basic.cpu.interruptEvery(random.bounded(200, 2000));

            QPoint place(random.bounded(81 - width), random.bounded(201 - height));
            basic.show(phases, place);
            for (int move = 0, phase = 0; move < 25; ++move) {
                renderer.move(expected, phases[phase], place);
                QVERIFY2(basic.screen() == expected.bytes, qPrintable(QString("%1, %2").arg(trial).arg(move)));
                const int reach = std::array{1, 3, 12, 200}[random.bounded(4)];
                place = {qBound(0, place.x() + random.bounded(-reach, reach + 1), 80 - width),
                         qBound(0, place.y() + random.bounded(-reach, reach + 1), 200 - height)};
                phase = random.bounded(2);
                basic.run(Basic::Phase, {phase});
                basic.run(Basic::Move, {place.y(), place.x()});
            }
            basic.run(Basic::Off, {});
            QCOMPARE(basic.screen(), scenery.bytes);
            QCOMPARE(basic.faults, 0);
            QVERIFY(basic.cpu.interruptsEnabled());
        }
    }

    void misuseHarmsNothing()
    {
        QRandomGenerator random(5);
        const Screen scenery = randomScreen(random, kMode1);
        Basic basic(random, scenery);
        basic.run(Basic::Move, {10, 10});
        basic.run(Basic::Phase, {3});
        basic.run(Basic::Off, {});
        QCOMPARE(basic.screen(), scenery.bytes);

        const auto phases = packSprite(kMode1, randomSprite(random, kMode1, {24, 24}));
        basic.show(phases, {10, 20});
        const Bytes shown = basic.screen();
        const QList<std::pair<Basic::Command, QList<int>>> mistakes{
            {Basic::Move, {}},
            {Basic::Move, {1}},
            {Basic::Move, {1, 2, 3}},
            {Basic::Move, {177, 0}},
            {Basic::Move, {0, 75}},
            {Basic::Move, {-1, 0}},
            {Basic::Move, {0, 256}},
            {Basic::Move, {250, 252}},
            {Basic::Phase, {}},
            {Basic::Phase, {1, 1}},
            {Basic::Phase, {257}},
            {Basic::Off, {1}},
            {Basic::On, {24, 6, 0, 0, 0}},
            {Basic::On, {0, 6, 0, 0, 0, 0}},
            {Basic::On, {24, 0, 0, 0, 0, 0}},
            {Basic::On, {280, 6, 0, 0, 0, 0}},
            {Basic::On, {24, 81, 0, 0, 0, 0}},
            {Basic::On, {49, 80, 0, 0, 0, 0}},
            {Basic::On, {200, 80, 0, 0, 0, 0}},
            {Basic::On, {8, 8, 0, 0, 193, 0}},
        };
        for (const auto& [command, parameters] : mistakes) {
            basic.run(command, parameters);
            QCOMPARE(basic.screen(), shown);
        }
        basic.install();
        QCOMPARE(basic.registrations(), 1);
        basic.run(Basic::Move, {20, 10});
        QCOMPARE(basic.screen(), shown);
        basic.run(Basic::Off, {});
        basic.run(Basic::Move, {20, 10});
        QCOMPARE(basic.screen(), scenery.bytes);
        QCOMPARE(basic.faults, 0);
    }

    void aSecondSpriteReplacesTheFirst()
    {
        QRandomGenerator random(6);
        Screen expected = randomScreen(random, kMode1);
        Basic basic(random, expected);
        basic.show(packSprite(kMode1, randomSprite(random, kMode1, {40, 30})), {10, 20});
        basic.run(Basic::Phase, {1});
        const auto second = packSprite(kMode1, randomSprite(random, kMode1, {8, 9}));
        basic.show(second, {12, 25});
        SaveUnder().move(expected, second[0], {12, 25});
        QCOMPARE(basic.screen(), expected.bytes);
    }

    void theBallMovesInTime()
    {
        QRandomGenerator random(7);
        Basic basic(random, randomScreen(random, kMode1));
        // The time depends on the size alone.
        basic.show(packSprite(kMode1, randomSprite(random, kMode1, {24, 24})), {0, 0});
        int worst = 0;
        for (int line = 0; line + 2 <= 200 - 24; ++line) {
            basic.run(Basic::Move, {line, 30});
            for (const QPoint to : {QPoint(31, line + 2), {30, line}, {29, line + 2}, {30, line}})
                worst = std::max(worst, basic.run(Basic::Move, {to.y(), to.x()}));
        }
        qInfo() << "The slowest move takes" << worst << "microseconds";
        QVERIFY(worst <= 5725);
    }
};

QTEST_GUILESS_MAIN(RsxTest)
#include "RsxTest.moc"
