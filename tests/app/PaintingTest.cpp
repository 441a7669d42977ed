#include "app/canvas/ToolOptions.h"
#include "app/widgets/Swatches.h"
#include "tests/app/support/Editor.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLayout>
#include <QPushButton>
#include <QSpinBox>
#include <QStatusBar>

using namespace filma;
using namespace filma::test;
using Rows = QStringList;

namespace {

constexpr int kBlack = 0, kBlue = 1, kRed = 2, kGreen = 4, kYellow = 6, kBrightRed = 10;

void pick(Editor& editor, const char* palette, int index, Qt::MouseButton button = Qt::LeftButton)
{
    auto& swatches = editor.child<Swatches>(palette);
    QTest::mouseClick(&swatches, button, {}, swatches.areaOf(index).center());
}

QList<int> cellsOf(Editor& editor)
{
    const Grid<Byte> attributes = editor.document().pose().attributes;
    return {attributes.cells().begin(), attributes.cells().end()};
}

/// Drags the handle at the bottom right of the selection.
void dragHandle(Editor& editor, QPoint pixels, Qt::KeyboardModifiers modifiers = {})
{
    Canvas& canvas = editor.canvas();
    const QPoint from = canvas.handleFrame().bottomRight().toPoint();
    QTest::mousePress(&canvas, Qt::LeftButton, {}, from);
    QTest::mouseRelease(&canvas, Qt::LeftButton, modifiers, editor.pointOf(canvas.pixelAt(from) + pixels));
}

} // namespace

/// Spectrum colour, brushes, patterns, shading, outlines, scaling and the canvas's aids, on the real window.
class PaintingTest : public QObject {
    Q_OBJECT

private slots:
    void init() { useFreshSettings(); }

    void thePaletteFeedsThePencilAndLeavesTheRestAlone()
    {
        Editor editor(blankProject({16, 1}, MachineId::Zx));
        const Inks inks = editor.document().project().inks();
        editor.drag({{0, 0}, {15, 0}});
        QCOMPARE(cellsOf(editor), QList<int>());
        pick(editor, "cellColours", kBrightRed);
        pick(editor, "cellColours", kBlue + 8, Qt::RightButton);
        QCOMPARE(editor.document().history().count(), 1);
        editor.press({9, 0});
        QCOMPARE(editor.canvas().image().pixel(15, 0), qRgb(255, 0, 0)); // The clash shows before the release.
        editor.type("Esc");
        QCOMPARE(cellsOf(editor), QList<int>());
        editor.drag({{9, 0}});
        editor.drag({{10, 0}}, Qt::RightButton);
        QCOMPARE(editor.rows(), Rows{"1111111111011111"});
        QCOMPARE(cellsOf(editor), QList({0007, 0112}));
        QCOMPARE(editor.document().project().inks(), inks);
        editor.type("Ctrl+Z Ctrl+Z");
        QCOMPARE(cellsOf(editor), QList<int>());
    }

    void aColourThatTheCellHasIsReusedOnlyToSpareOtherPixels()
    {
        Editor editor(projectOf({{"11......1...............", "........................"}}, MachineId::Zx));
        pick(editor, "cellColours", kBlack);
        for (const int x : {0, 8, 16})
            editor.drag({{x, 0}});
        QCOMPARE(editor.rows().first(), "01......1.......1.......");
        QCOMPARE(cellsOf(editor), QList({0007, 0000, 0000}));
    }

    void everyPixelPaintedShowsTheChosenColour()
    {
        QRandomGenerator random(5);
        Editor editor(blankProject({20, 12}, MachineId::Zx));
        const QStringList keys{"B", "L", "U", "Ctrl+U", "Shift+U", "Ctrl+Shift+U", "G", "R"};
        const auto anywhere = [&] { return QPoint(random.bounded(20), random.bounded(12)); };
        for (int round = 0; round < 80; ++round) {
            const int colour = random.bounded(16);
            const auto button = random.bounded(2) ? Qt::LeftButton : Qt::RightButton;
            const QPoint pixel = anywhere();
            editor.type(keys[round % keys.size()]);
            pick(editor, "cellColours", colour, button);
            editor.drag({pixel, {random.bounded(20), pixel.y()}}, button);
            QCOMPARE(editor.canvas().image().pixel(pixel), rgbOf(editor.document().machine(), colour));
        }
    }

    void fillStopsAtAnotherColourAndThePickerTakesIt()
    {
        Editor editor(projectOf({{QString(24, '1')}}, MachineId::Zx));
        pick(editor, "cellColours", kRed);
        editor.drag({{8, 0}});
        pick(editor, "cellColours", kGreen);
        editor.type("G");
        editor.drag({{0, 0}});
        QCOMPARE(cellsOf(editor), QList({kGreen, kRed, 7}));
        editor.drag({{9, 0}}, Qt::LeftButton, Qt::AltModifier);
        editor.type("F");
        QCOMPARE(cellsOf(editor), QList({kRed, kRed, kRed}));
    }

    void theDefaultColoursChangeOnlyOnPurpose()
    {
        Editor editor(blankProject({8, 1}, MachineId::Zx));
        pick(editor, "cellColours", kRed);
        QTest::mouseClick(&editor.child<QPushButton>("noColour"), Qt::LeftButton);
        editor.drag({{0, 0}});
        pick(editor, "cellColours", kBlack);
        pick(editor, "cellColours", kYellow, Qt::RightButton);
        QTest::mouseClick(&editor.child<QPushButton>("makeDefault"), Qt::LeftButton);
        editor.drag({{1, 0}});
        QCOMPARE(editor.document().project().inks(), Inks({kYellow, kBlack}));
        QCOMPARE(editor.rows(), Rows{"11......"});
        QVERIFY(!editor.document().sprite().hasColours());
    }

    void aMirrorImageWithPartCellsTakesNoColour()
    {
        Editor editor(blankProject({12, 1}, MachineId::Zx));
        Cursor cursor = editor.document().cursor();
        cursor.facing = Facing::Left;
        editor.document().setCursor(cursor);
        pick(editor, "cellColours", kRed);
        editor.drag({{0, 0}});
        QVERIFY(!editor.isWindowModified());
        QVERIFY(editor.statusBar()->currentMessage().contains("Face right"));
    }

    void aSelectionBecomesABrush()
    {
        Editor editor(projectOf({{"2.3....", ".......", "1111111"}}));
        editor.type("Ctrl+B");
        QVERIFY(editor.document().tools().stamp.isNull());
        editor.type("M");
        editor.drag({{0, 0}, {3, 1}});
        editor.type("Ctrl+B");
        editor.moveTo({5, 1}, Qt::NoButton);
        QCOMPARE(editor.canvas().image().pixel(6, 1), editor.canvas().image().pixel(2, 0));
        QVERIFY(!editor.isWindowModified());
        editor.drag({{1, 2}});
        editor.type("L");
        editor.drag({{5, 0}, {5, 1}});
        editor.drag({{5, 2}}, Qt::RightButton);
        QCOMPARE(editor.rows(), Rows({"2.3.2.3", "....2.3", "2131.1."}));
        editor.type("Esc");
        editor.drag({{1, 1}});
        QCOMPARE(editor.rows()[1], ".1..2.3");
    }

    void aBrushKeepsItsSpectrumColours()
    {
        Editor editor(blankProject({16, 1}, MachineId::Zx));
        pick(editor, "cellColours", kRed);
        editor.drag({{0, 0}});
        pick(editor, "cellColours", kGreen);
        editor.type("Ctrl+A Ctrl+B");
        editor.drag({{12, 0}});
        QCOMPARE(cellsOf(editor), QList({kRed, kRed}));
    }

    void ditherPatternsLeaveGapsOrFillThemWithTheOtherPen()
    {
        Editor editor(projectOf({Rows(4, "2222")}));
        editor.click("tool.dither-rising");
        editor.type("G");
        editor.drag({{0, 0}});
        QCOMPARE(editor.rows(), Rows({"2221", "2212", "2122", "1222"}));
        pick(editor, "pens", 4, Qt::RightButton);
        editor.click("tool.dither-rows");
        editor.type("Ctrl+U");
        editor.drag({{0, 1}, {2, 3}});
        QCOMPARE(editor.rows(), Rows({"2221", "3332", "1112", "3332"}));
    }

    void shadingStepsEachPixelOnceAlongTheRamp()
    {
        Project project = projectOf({{"0123."}});
        project.inks() = {0, 26, 13, 1}; // From dark to light, the pens are 0, 3, 2 and 1.
        Editor editor(project);
        editor.type("S");
        editor.drag({{0, 0}, {4, 0}, {0, 0}});
        QCOMPARE(editor.rows(), Rows{"3112."});
        pick(editor, "ramp", 0);
        pick(editor, "ramp", 3);
        editor.drag({{0, 0}, {4, 0}}, Qt::RightButton);
        QCOMPARE(editor.rows(), Rows{"3002."});
    }

    void outlines_data()
    {
        QTest::addColumn<int>("shape");
        QTest::addColumn<int>("side");
        QTest::addColumn<bool>("corners");
        QTest::addColumn<Rows>("expected");
        QTest::newRow("outside") << 0 << 0 << false << Rows{"..11..", ".1221.", "12221.", "12221.", ".111.2"};
        QTest::newRow("corners") << 0 << 0 << true << Rows{".1111.", "11221.", "12221.", "12221.", "111112"};
        QTest::newRow("inside") << 0 << 1 << false << Rows{"......", "..11..", ".121..", ".111..", ".....2"};
        QTest::newRow("selection") << 1 << 1 << false << Rows{"11111.", "1.221.", "12221.", "12221.", "111112"};
    }

    void outlines()
    {
        QFETCH(int, shape);
        QFETCH(int, side);
        QFETCH(bool, corners);
        QFETCH(Rows, expected);
        const Rows figure{"......", "..22..", ".222..", ".222..", ".....2"};
        Editor editor(projectOf({figure}));
        editor.type("M");
        editor.drag({{0, 0}, {4, 4}});
        for (const bool accepted : {false, true}) {
            Rows shown;
            onNextDialog([&](QDialog& dialog) {
                dialog.findChild<QComboBox*>("shape")->setCurrentIndex(shape);
                dialog.findChild<QComboBox*>("side")->setCurrentIndex(side);
                dialog.findChild<QCheckBox*>("corners")->setChecked(corners);
                shown = editor.rows();
                dialog.done(accepted);
            });
            editor.type("Shift+O");
            QCOMPARE(shown, expected);
            QCOMPARE(editor.rows(), accepted ? expected : figure);
        }
        QCOMPARE(editor.document().history().count(), 1);
    }

    void handlesScaleFromTheOriginalEachTime()
    {
        Editor editor(projectOf({{"123...", "3.1...", "......", ".....2"}}));
        editor.type("M");
        editor.drag({{0, 0}, {2, 1}});
        dragHandle(editor, {-2, -1});
        QCOMPARE(editor.selectedRows().first(2), Rows({"1.....", "......"}));
        dragHandle(editor, {5, 3});
        QCOMPARE(editor.rows(), Rows({"112233", "112233", "33..11", "33..11"}));
        editor.type("Shift+H");
        dragHandle(editor, {-3, -3}, Qt::ShiftModifier);
        QCOMPARE(editor.rows(), Rows({"321...", "1.3...", "......", ".....2"}));
        editor.type("Ctrl+Z");
        QCOMPARE(editor.rows().first(), "332211");
    }

    void theScaleDialogTakesTouchUpsAndColoursAlong()
    {
        Project project = blankProject({32, 1}, MachineId::Zx);
        Pose& pose = project.sprites[0].phases[0].right;
        pose.cels[0] = picture({"........1111111111111111........"});
        pose.touchUps = {{32, 1}, Touch::None};
        pose.touchUps.set(8, 0, Touch::Or);
        pose.attributes = {{4, 1}, kRed};
        pose.attributes.set(2, 0, kGreen);
        Editor editor(project);
        editor.type("M");
        editor.drag({{8, 0}, {23, 0}});
        onNextDialog([](QDialog& dialog) {
            dialog.findChild<QSpinBox*>("percent")->setValue(200);
            dialog.findChild<QSpinBox*>("height")->setValue(1);
            dialog.accept();
        });
        editor.type("Ctrl+T");
        QCOMPARE(editor.rows(), Rows{QString(32, '1')});
        QCOMPARE(cellsOf(editor), QList({kRed, kRed, kGreen, kGreen}));
        QCOMPARE(editor.document().pose().touchUps.boundsOfAllBut(Touch::None), QRect(0, 0, 2, 1));
    }

    void shiftShowsTheLineBeforeTheClick()
    {
        Editor editor(blankProject({8, 4}));
        editor.drag({{0, 0}});
        const QImage dot = editor.canvas().image();
        editor.moveTo({7, 2}, Qt::NoButton);
        QTest::keyPress(&editor.canvas(), Qt::Key_Shift);
        const QImage line = editor.canvas().image();
        QCOMPARE(editor.rows().first(), "1.......");
        QTest::keyRelease(&editor.canvas(), Qt::Key_Shift);
        QCOMPARE(editor.canvas().image(), dot);
        editor.drag({{7, 2}}, Qt::LeftButton, Qt::ShiftModifier);
        QCOMPARE(editor.canvas().image(), line);

        editor.type("Ctrl+Z");
        editor.drag({{0, 0}});
        editor.drag({{7, 2}}, Qt::LeftButton, Qt::ShiftModifier | Qt::ControlModifier);
        QCOMPARE(editor.rows(), Rows({"11......", "..11....", "....11..", "......11"}));
    }

    void drawingWrapsInTheTiledView()
    {
        Editor editor(blankProject({4, 4}));
        editor.click("view.tiled");
        editor.drag({{2, 0}, {5, 0}});
        editor.type("Ctrl+U 2");
        editor.drag({{-1, -2}, {0, -2}});
        QCOMPARE(editor.rows(), Rows({"1111", "....", "2..2", "...."}));
        editor.type("G 3");
        editor.drag({{4, 2}});
        QCOMPARE(editor.rows()[2], "3..3");
        const QImage seen = editor.canvas().grab().toImage();
        QCOMPARE(seen.pixel(editor.pointOf({-4, 6})), editor.canvas().image().pixel(0, 2));
    }

    void guidesAreTwoToOneOnTheMonitor()
    {
        for (const MachineId machine : {MachineId::Cpc0, MachineId::Cpc1, MachineId::Cpc2}) {
            Editor editor(blankProject({16, 16}, machine));
            const QImage plain = editor.canvas().grab().toImage();
            editor.click("view.isometricGuides");
            const QImage guided = editor.canvas().grab().toImage();
            const QRect whole = editor.canvas().areaOf({0, 0, 16, 16}).toRect();
            const QPoint foot(whole.left() + whole.width() / 2, whole.top() + whole.height());
            for (const QPoint step : {QPoint(60, -31), QPoint(-61, -31)})
                QVERIFY(guided.pixel(foot + step) != plain.pixel(foot + step));
            QCOMPARE(guided.pixel(foot + QPoint(30, -30)), plain.pixel(foot + QPoint(30, -30)));
        }
    }

    void everyToolsSettingsFitTheBarWithLongerTexts()
    {
        Editor editor(projectOf({{"1"}}, MachineId::Cpc0));
        editor.type("Ctrl+A Ctrl+B");
        const auto* bar = editor.findChild<ToolOptions*>();
        for (const ToolInfo& tool : toolTable()) {
            editor.document().set(&ToolSettings::tool, tool.tool);
            QCoreApplication::processEvents();
            int longer = 0;
            for (const QWidget* control : bar->findChildren<QWidget*>(Qt::FindDirectChildrenOnly))
                if (control->isVisible() && control->sizeHint().width() > 50)
                    longer += control->fontMetrics().horizontalAdvance(control->property("text").toString()) * 35 / 100;
            QVERIFY2(bar->layout()->sizeHint().width() + longer <= bar->width(), tool.key);
        }
    }

    void theRimShowsInItsOwnColour()
    {
        Editor editor(projectOf({{"1..."}}));
        editor.click("mask.generate");
        const QColor rim = editor.canvas().image().pixelColor(1, 0);
        QVERIFY(rim.alpha() > 100 && rim.alpha() < 200 && rim.red() == 0 && rim.blue() > 100);
        QCOMPARE(editor.canvas().image().pixel(2, 0), 0);
        editor.click("view.rim");
        QCOMPARE(editor.canvas().image().pixel(1, 0), 0);
    }
};

QTEST_MAIN(PaintingTest)
#include "PaintingTest.moc"
