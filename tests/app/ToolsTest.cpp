#include "app/widgets/Swatches.h"
#include "tests/app/support/Editor.h"

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>

using namespace filma;
using namespace filma::test;
using Rows = QStringList;

/// Every tool and selection command, by mouse, tablet and keyboard on the real canvas.
class ToolsTest : public QObject {
    Q_OBJECT

private slots:
    void init() { useFreshSettings(); }

    void aFastStrokeLeavesNoGapsAndIsOneUndoStep()
    {
        Editor editor(blankProject({6, 3}));
        editor.drag({{0, 0}, {5, 2}});
        QCOMPARE(editor.rows(), Rows({"11....", "..11..", "....11"}));
        QVERIFY(editor.isWindowModified());
        editor.type("Ctrl+Z");
        QCOMPARE(editor.rows(), Rows({"......", "......", "......"}));
        QVERIFY(!editor.isWindowModified());
    }

    void thePencilLeavesOutCornersUnlessToldNotTo()
    {
        Editor editor(blankProject({3, 3}));
        const QList<QPoint> stairs{{0, 0}, {1, 0}, {1, 1}, {2, 1}, {2, 2}};
        editor.drag(stairs);
        QCOMPARE(editor.rows(), Rows({"1..", ".1.", "..1"}));
        editor.click("tool.pixelPerfect");
        editor.drag(stairs);
        QCOMPARE(editor.rows(), Rows({"11.", ".11", "..1"}));
    }

    void shiftDrawsALineFromTheLastPoint()
    {
        Editor editor(blankProject({4, 1}));
        editor.drag({{0, 0}});
        editor.drag({{3, 0}}, Qt::LeftButton, Qt::ShiftModifier);
        QCOMPARE(editor.rows(), Rows{"1111"});
    }

    void brushesAndEraser()
    {
        Editor editor(blankProject({5, 5}));
        editor.type("} } } }");
        editor.drag({{2, 2}});
        QCOMPARE(editor.rows(), Rows({".111.", "11111", "11111", "11111", ".111."}));
        editor.type("E { {");
        editor.drag({{2, 2}});
        QCOMPARE(editor.rows(), Rows({".111.", "11.11", "1...1", "11.11", ".111."}));
    }

    void shapes_data()
    {
        QTest::addColumn<QString>("keys");
        QTest::addColumn<Rows>("expected");
        QTest::newRow("line") << "L" << Rows{"1......", ".11....", "...1...", "....11.", "......1"};
        QTest::newRow("rectangle") << "U" << Rows{"1111111", "1.....1", "1.....1", "1.....1", "1111111"};
        QTest::newRow("filled rectangle") << "Ctrl+U" << Rows(5, "1111111");
        QTest::newRow("ellipse") << "Shift+U" << Rows{"..111..", "11...11", "1.....1", "11...11", "..111.."};
        QTest::newRow("filled ellipse") << "Ctrl+Shift+U"
                                        << Rows{"..111..", "1111111", "1111111", "1111111", "..111.."};
    }

    void shapes()
    {
        QFETCH(QString, keys);
        QFETCH(Rows, expected);
        Editor editor(blankProject({7, 5}));
        editor.type(keys);
        editor.drag({{6, 4}, {3, 3}, {0, 0}});
        QCOMPARE(editor.rows(), expected);
    }

    void aSquareLooksSquareInWidePixels()
    {
        Editor editor(blankProject({4, 4}, MachineId::Cpc0));
        const QRectF pixel = editor.canvas().areaOf({0, 0, 1, 1});
        QCOMPARE(pixel.width(), 2 * pixel.height());
        editor.type("Ctrl+U");
        editor.drag({{0, 0}, {1, 1}}, Qt::LeftButton, Qt::ShiftModifier);
        QCOMPARE(editor.rows(), Rows(4, "11.."));
    }

    void fillStopsAtDiagonalsOrTakesAll()
    {
        Editor editor(projectOf({{"..2", ".2.", "2.."}}));
        editor.type("G");
        editor.drag({{0, 0}});
        QCOMPARE(editor.rows(), Rows({"112", "12.", "2.."}));
        QTest::mouseClick(&editor.child<QCheckBox>("contiguous"), Qt::LeftButton, {}, {6, 10});
        editor.type("3");
        editor.drag({{1, 1}});
        QCOMPARE(editor.rows(), Rows({"113", "13.", "3.."}));
    }

    void eachButtonHasAPenAndDitherUsesBoth()
    {
        Editor editor(blankProject({4, 2}));
        auto& pens = editor.child<Swatches>("pens");
        QTest::mouseClick(&pens, Qt::LeftButton, {}, pens.areaOf(4).center());
        QTest::mouseClick(&pens, Qt::RightButton, {}, pens.areaOf(1).center());
        editor.drag({{0, 0}, {3, 0}}, Qt::RightButton);
        editor.type("D");
        editor.drag({{0, 1}, {3, 1}});
        QCOMPARE(editor.rows(), Rows({"0000", "0303"}));
    }

    void replacePenTouchesOnlyThePenFirstClicked()
    {
        Editor editor(projectOf({{"232.2"}}));
        editor.type("R");
        editor.drag({{0, 0}, {3, 0}});
        QCOMPARE(editor.rows(), Rows{"131.2"});
        editor.type("X 0 Shift+R");
        QCOMPARE(editor.rows(), Rows{"030.2"});
    }

    void mirrorSymmetry()
    {
        Editor editor(blankProject({4, 3}));
        editor.click("tool.mirrorX");
        editor.click("tool.mirrorY");
        editor.drag({{0, 0}});
        QCOMPARE(editor.rows(), Rows({"1..1", "....", "1..1"}));
    }

    void altAndThePickerPick()
    {
        Editor editor(projectOf({{"23."}}));
        editor.drag({{1, 0}}, Qt::LeftButton, Qt::AltModifier);
        editor.drag({{2, 0}});
        QCOMPARE(editor.rows(), Rows{"233"});
        editor.type("I");
        editor.drag({{0, 0}}, Qt::RightButton);
        QCOMPARE(editor.document().tools().rightPen, 2);
    }

    void escapeDropsAStroke()
    {
        Editor editor(blankProject({3, 1}));
        editor.press({0, 0});
        editor.moveTo({2, 0});
        QCOMPARE(editor.rows(), Rows{"111"});
        editor.type("Esc");
        QTest::mouseRelease(&editor.canvas(), Qt::LeftButton);
        QCOMPARE(editor.rows(), Rows{"..."});
        QCOMPARE(editor.document().history().count(), 0);
    }

    void aTabletDrawsAndItsOtherEndErases()
    {
        Editor editor(blankProject({4, 1}));
        const auto stroke = [&](QPointingDevice::PointerType end, QPoint from, QPoint to) {
            const QPointingDevice stylus("stylus", 1, QInputDevice::DeviceType::Stylus, end,
                                         QInputDevice::Capability::Position, 1, 3);
            for (const auto& [type, pixel] :
                 {std::pair(QEvent::TabletPress, from), {QEvent::TabletMove, to}, {QEvent::TabletRelease, to}}) {
                QTabletEvent event(type, &stylus, editor.pointOf(pixel), {}, 1, 0, 0, 0, 0, 0, {}, Qt::LeftButton,
                                   Qt::LeftButton);
                QApplication::sendEvent(&editor.canvas(), &event);
            }
        };
        stroke(QPointingDevice::PointerType::Pen, {0, 0}, {3, 0});
        stroke(QPointingDevice::PointerType::Eraser, {1, 0}, {2, 0});
        QCOMPARE(editor.rows(), Rows{"1..1"});
    }

    void theKeyboardAloneDraws()
    {
        Editor editor(blankProject({4, 3}));
        editor.type("Return"); // With no pointer from the keys, this is for the preview.
        QVERIFY(!editor.isWindowModified());
        editor.type("Right Return Down U 2 Return Right Right Down Return B 3 Up Up Return");
        QCOMPARE(editor.rows(), Rows({"1.3.", "222.", "222."}));
    }

    void zoomKeepsThePixelUnderThePointerAndSpacePans()
    {
        Editor editor(blankProject({64, 64}));
        Canvas& canvas = editor.canvas();
        const QPoint point = editor.pointOf({20, 40});
        const double before = canvas.zoom();
        QWheelEvent wheel(point, {}, {}, {0, 240}, Qt::NoButton, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(&canvas, &wheel);
        QVERIFY(canvas.zoom() > before);
        QCOMPARE(canvas.pixelAt(point), QPoint(20, 40));
        const QPoint target = editor.pointOf({24, 41});
        QTest::keyPress(&canvas, Qt::Key_Space);
        QTest::mousePress(&canvas, Qt::LeftButton, {}, point);
        QTest::mouseRelease(&canvas, Qt::LeftButton, {}, target);
        QCOMPARE(canvas.pixelAt(target), QPoint(20, 40));
        QVERIFY(!editor.isWindowModified());
    }

    void selectionsAddSubtractAndLimitDrawing()
    {
        Editor editor(blankProject({4, 2}));
        editor.type("M");
        editor.drag({{0, 0}, {1, 1}});
        editor.drag({{3, 0}, {3, 1}}, Qt::LeftButton, Qt::ShiftModifier);
        editor.drag({{0, 1}}, Qt::RightButton);
        QCOMPARE(editor.selectedRows(), Rows({"11.1", ".1.1"}));
        editor.type("G 2");
        editor.drag({{0, 0}});
        QCOMPARE(editor.rows(), Rows({"22.2", ".2.2"}));
        editor.type("Ctrl+Shift+I F Ctrl+D");
        QCOMPARE(editor.rows(), Rows(2, "2222"));
        QVERIFY(editor.selectedRows().isEmpty());
    }

    void lassoAndWand()
    {
        Editor editor(projectOf({{"22..2", ".2...", ".....", ".....", "....."}}));
        editor.type("Q");
        editor.drag({{0, 0}, {4, 0}, {0, 4}});
        QCOMPARE(editor.selectedRows(), Rows({"11111", "1111.", "111..", "11...", "1...."}));
        editor.type("Esc W");
        editor.drag({{1, 1}});
        editor.type("Del");
        QCOMPARE(editor.rows().first(2), Rows({"....2", "....."}));
    }

    void movedPixelsFloatOverOthersAndPastTheEdge()
    {
        Editor editor(projectOf({{"12.3."}}));
        editor.type("M");
        editor.drag({{0, 0}, {1, 0}});
        editor.drag({{0, 0}, {2, 0}});
        QCOMPARE(editor.rows(), Rows{"..12."});
        editor.type("Right Right");
        QCOMPARE(editor.rows(), Rows{"...31"});
        editor.type("Left Left Left");
        QCOMPARE(editor.rows(), Rows{".123."});
        editor.drag({{1, 0}, {3, 0}}, Qt::LeftButton, Qt::ControlModifier);
        QCOMPARE(editor.rows(), Rows{".1212"});
    }

    void theMoveToolTakesTheWholeLayer()
    {
        Editor editor(projectOf({{"12", "3."}}));
        editor.type("V");
        editor.drag({{0, 0}, {1, 1}});
        QCOMPARE(editor.rows(), Rows({"..", ".1"}));
        editor.type("Up Left");
        QCOMPARE(editor.rows(), Rows({"12", "3."}));
    }

    void flipRotateAndWrap()
    {
        Editor editor(projectOf({{"12.", "3..", "..."}}));
        editor.type("Shift+H");
        QCOMPARE(editor.rows(), Rows({".21", "..3", "..."}));
        editor.type("Ctrl+R");
        QCOMPARE(editor.rows(), Rows({"...", "..2", ".31"}));
        editor.type("Alt+Right Alt+Down");
        QCOMPARE(editor.rows(), Rows({"1.3", "...", "2.."}));
        editor.type("M");
        editor.drag({{0, 0}, {0, 2}});
        editor.type("Shift+V");
        QCOMPARE(editor.rows(), Rows({"2.3", "...", "1.."}));
    }

    void aTransformAppliesToEveryChosenPhase()
    {
        Editor editor(projectOf({{"1.."}, {"2.."}, {"3.."}}));
        editor.clickRow("phases", 2, Qt::ControlModifier);
        editor.type("F6 V Right");
        const auto row = [&](int phase) { return rowsOf(editor.document().work().poseAt(phase).cels[0]).first(); };
        QCOMPARE(Rows({row(0), row(1), row(2)}), Rows({".1.", "2..", ".3."}));
    }

    void theClipboardKeepsPensAndServesOtherPrograms()
    {
        Project project = projectOf({{"1.2"}, {"333"}});
        project.inks() = {1, 6, 6, 26};
        Editor editor(project);
        editor.type("Ctrl+X");
        QCOMPARE(editor.rows(), Rows{"..."});
        QCOMPARE(QApplication::clipboard()->image().pixel(0, 0), qRgb(255, 0, 0));
        QCOMPARE(qAlpha(QApplication::clipboard()->image().pixel(1, 0)), 0);
        editor.type(". Ctrl+V");
        QCOMPARE(editor.rows(), Rows{"132"});

        QImage outside(2, 1, QImage::Format_ARGB32);
        outside.setPixel(0, 0, qRgb(0, 0, 0x70));
        outside.setPixel(1, 0, 0);
        QApplication::clipboard()->setImage(outside);
        editor.type("Ctrl+V Right");
        QCOMPARE(editor.rows(), Rows{"102"});
    }

    void touchUpsSurviveRedrawingAndCanBeCleared()
    {
        Editor editor(projectOf({{"1..."}}));
        const auto mask = [&] { return editor.child<PixelView>("maskView").image(); };
        const QRgb solid = qRgb(0, 0, 128);
        const QRgb seeThrough = qRgb(255, 0, 0);
        editor.type("K");
        editor.drag({{3, 0}});
        QTest::keyClick(&editor.child<QComboBox>("touch"), Qt::Key_Down);
        editor.drag({{0, 0}});
        editor.type("B 2");
        editor.drag({{0, 0}, {1, 0}});
        QCOMPARE(QList({mask().pixel(0, 0), mask().pixel(1, 0), mask().pixel(3, 0)}),
                 QList({seeThrough, solid, solid}));
        editor.click("mask.clearTouchUps");
        QCOMPARE(QList({mask().pixel(0, 0), mask().pixel(3, 0)}), QList({solid, seeThrough}));
        QVERIFY(editor.document().pose().touchUps.isNull());
    }

    void aSpectrumCellHasOneInkAndItFlashes()
    {
        Editor editor(blankProject({16, 8}, MachineId::Zx));
        editor.drag({{0, 0}, {15, 0}});
        editor.type("A");
        auto& colours = editor.child<Swatches>("cellColours");
        QTest::mouseClick(&colours, Qt::LeftButton, {}, colours.areaOf(14).center());
        QTest::mouseClick(&editor.child<QCheckBox>("cellFlash"), Qt::LeftButton, {}, {6, 10});
        editor.drag({{9, 5}});
        QCOMPARE(editor.document().pose().attributes.at(1, 0), 0xC6);
        QCOMPARE(editor.canvas().image().pixel(7, 0), qRgb(0xD7, 0xD7, 0xD7));
        QCOMPARE(editor.canvas().image().pixel(15, 0), qRgb(255, 255, 0));
        QTRY_COMPARE(editor.canvas().image().pixel(15, 0), qRgb(0, 0, 0));
    }
};

QTEST_MAIN(ToolsTest)
#include "ToolsTest.moc"
