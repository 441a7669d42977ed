#include "app/panels/RoutinePanel.h"
#include "tests/support/Support.h"

#include <QRadioButton>

using namespace filma;
using namespace filma::test;

namespace {

Project projectOf(MachineId machine, QSize size, int phases = 1)
{
    QRandomGenerator random(1);
    return Project::of(machine, {randomSprite(random, machineOf(machine), size, phases)});
}

QRadioButton* choice(const RoutinePanel& panel, const char* name)
{
    return panel.findChild<QRadioButton*>(name);
}

void click(QRadioButton* button)
{
    QTest::mouseClick(button, Qt::LeftButton, {}, {8, button->height() / 2});
}

} // namespace

class RoutinePanelTest : public QObject {
    Q_OBJECT

private slots:
    void showsEachRoutinesFiguresAndFollowsEdits()
    {
        Document document(projectOf(MachineId::Cpc1, {16, 16}));
        RoutinePanel panel(document);
        panel.show();
        const auto expected = [&](Routine routine, Favour favour) {
            const RoutineFigures figures = figuresOf(document.machine(), document.sprite(), routine, favour);
            return QString("%1 µs\n%2 bytes").arg(figures.microseconds).arg(figures.bytes);
        };
        const QString before = expected(Routine::Compiled, Favour::Size);
        QTRY_COMPARE_WITH_TIMEOUT(choice(panel, "compiled-size")->text(), before, 30'000);
        QCOMPARE(choice(panel, "fast-speed")->text(), expected(Routine::Fast, Favour::Speed));
        QCOMPARE(choice(panel, "standard-balanced")->text(), expected(Routine::Standard, Favour::Balanced));
        QCOMPARE(choice(panel, "fast-balanced")->text(), expected(Routine::Fast, Favour::Balanced));
        QVERIFY(panel.findChild<QLabel*>("routineNote")->text().contains("2890 µs"));
        QVERIFY(panel.minimumSizeHint().width() <= 700);

        document.apply("", [](Work work) {
            work.editSprite().maskRule.gap = 4;
            return work;
        });
        QVERIFY(choice(panel, "compiled-size")->text().contains("…"));
        const QString after = expected(Routine::Compiled, Favour::Size);
        QVERIFY(after != before);
        QTRY_COMPARE_WITH_TIMEOUT(choice(panel, "compiled-size")->text(), after, 30'000);
    }

    void aClickChoosesAndCanBeUndone()
    {
        Document document(projectOf(MachineId::Zx, {16, 16}));
        RoutinePanel panel(document);
        panel.show();
        QVERIFY(choice(panel, "standard-balanced")->isChecked());

        click(choice(panel, "compiled-draw-size"));
        QCOMPARE(document.sprite().routine, Routine::CompiledDraw);
        QCOMPARE(document.sprite().favour, Favour::Size);
        click(choice(panel, "fast-balanced"));
        QCOMPARE(document.sprite().routine, Routine::Fast);
        QCOMPARE(document.sprite().favour, Favour::Balanced);
        document.history().undo();
        QVERIFY(choice(panel, "compiled-draw-size")->isChecked());
        document.history().undo();
        QCOMPARE(document.sprite().routine, Routine::Standard);
        QVERIFY(choice(panel, "standard-balanced")->isChecked());
    }

    void saysWhatDoesNotFit()
    {
        Document document(projectOf(MachineId::Cpc1, {320, 200}, 6));
        RoutinePanel panel(document);
        panel.show();
        QTRY_COMPARE_WITH_TIMEOUT(choice(panel, "compiled-size")->text(), "Does not\nfit", 30'000);
        QVERIFY(choice(panel, "compiled-size")->toolTip().contains(QRegularExpression(R"(\d+ bytes)")));
    }

    void doesNothingWhileHidden()
    {
        Document document(projectOf(MachineId::Cpc1, {8, 8}));
        const RoutinePanel panel(document);
        document.apply("", [](Work work) {
            work.editSprite().pace.dy = 1;
            return work;
        });
        QTest::qWait(500);
        QVERIFY(choice(panel, "standard-balanced")->text().contains("…"));
    }
};

QTEST_MAIN(RoutinePanelTest)
#include "RoutinePanelTest.moc"
