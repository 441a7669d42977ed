#include "core/edit/Markers.h"
#include "core/base/Limits.h"
#include "core/edit/Colours.h"
#include "core/edit/Layers.h"
#include "core/edit/Phases.h"
#include "core/edit/Selecting.h"
#include "core/edit/Sprites.h"
#include "core/formats/editors/AsepriteWriter.h"
#include "core/model/Alignment.h"
#include "core/render/Colouring.h"
#include "tests/support/AsepriteFiles.h"
#include "tests/support/Importing.h"
#include "tests/support/Support.h"

using namespace filma;
using namespace filma::test;

/// Origins and boxes, through edits and files.
class MarkersTest : public QObject {
    Q_OBJECT

    static constexpr Pen kBoxPen = 2;
    static constexpr Pen kOriginPen = 3;

    static QRect areaOfPen(const Picture& picture, Pen pen)
    {
        return picture.mapped([=](Pen other) { return other == pen; }).boundsOfAllBut(false);
    }

    /// Each phase has a box filled with one pen, and a pixel of another at its origin.
    static Work painted(QRandomGenerator& random)
    {
        const QSize size(random.bounded(12, 15), random.bounded(12, 15));
        Sprite sprite = Sprite::of("s", QList<Picture>(3, {size, kEmpty}));
        for (Phase& phase : sprite.phases) {
            const QRect box(random.bounded(3, 5), random.bounded(3, 5), random.bounded(1, 4), random.bounded(1, 4));
            const QPoint origin(random.bounded(3, 9), 8);
            phase.right.cels[0].place({box.size(), kBoxPen}, box.topLeft());
            phase.right.cels[0].set(origin, kOriginPen);
            phase.right.setMarkers({origin, {{"attack", box}}});
        }
        const Project project = Project::of(MachineId::Cpc1, {sprite});
        return {project, Cursor().onSprite(project, 0)};
    }

    static bool staysOnItsPixels(const Sprite& sprite)
    {
        return std::ranges::all_of(sprite.phases, [&](const Phase& phase) {
            return std::ranges::all_of(std::array{Facing::Right, Facing::Left}, [&](Facing facing) {
                const Pose pose = phase.pose(facing);
                const Picture flat = flatten(sprite, pose);
                return pose.origin && flat.valueOr(*pose.origin, kEmpty) == kOriginPen
                       && sprite.boxArea(pose, "attack") == areaOfPen(flat, kBoxPen);
            });
        });
    }

    /// Puts empty pixels round the figure, so that the next edit cuts none of it off.
    static Work withRoom(const Work& work)
    {
        const QSize size = cropToContent(work).sprite().size;
        const int side = std::max(size.width(), size.height()) * 3;
        return resizeSprite(cropToContent(work), {side + 4, side + 4 + size.width() % 2}, Qt::AlignCenter);
    }

    /// Each key is a frame, x, y, width and height, and then what the flags ask for.
    static Bytes sliceChunk(const QByteArray& name, int flags, const QList<QList<int>>& keys)
    {
        Bytes chunk = wordsOf({0x2022, int(keys.size()), 0, flags, 0, 0, 0, int(name.size())}, toBytes(name));
        for (const QList<int>& key : keys)
            for (const int number : key)
                append(chunk, wordsOf({number & 0xFFFF, number >> 16 & 0xFFFF}));
        return chunk;
    }

private slots:
    void theyStayOnTheirPixelsThroughEveryEdit()
    {
        QRandomGenerator random(12);
        const auto coin = [&] { return random.bounded(2) == 0; };
        const auto step = [&] { return QPoint(random.bounded(-2, 3), random.bounded(-2, 3)); };
        const QList<std::function<Work(const Work&)>> edits{
            [&](const Work& work) { return flipPixels(work, coin() ? Qt::Horizontal : Qt::Vertical); },
            [&](const Work& work) { return flipPixels(selectAll(work), Qt::Horizontal); },
            [&](const Work& work) { return rotatePixels(withRoom(work), coin()); },
            [&](const Work& work) { return wrapPixels(withRoom(work), step()); },
            [&](const Work& work) {
                return movePixels(movePixels(work, {50, -50}), {-50, 50});
            },
            [&](const Work& work) { return movePixels(withRoom(work), step()); },
            [&](const Work& work) { return growForRim(setMaskRule(work, kFilmationRule)); },
            [&](const Work& work) { return turnTo(work, coin() ? Facing::Left : Facing::Right); },
            [&](const Work& work) { return drawLeftSeparately(work, coin()); },
            [&](const Work& work) { return duplicatePhases(work, coin()); },
            [&](const Work& work) { return mergeLayerDown(addLayer(work)); },
            [&](const Work& work) {
                const Work own = drawLeftSeparately(work, false);
                return pastePixels(addBlankPhase(own), copyPixels(own));
            },
            cropToContent,
            linkPhases,
        };
        for (int round = 0; round < 40; ++round) {
            Work work = painted(random);
            for (int count = 0; count < 6; ++count) {
                work.cursor = work.cursor.selecting({});
                work.cursor.phases = coin() ? QList{0, 1, 2} : QList<int>();
                work.cursor = work.cursor.within(work.project);
                const int edit = random.bounded(int(edits.size()));
                work = edits[edit](work);
                QVERIFY2(staysOnItsPixels(work.sprite()),
                         qPrintable(QString("round %1, edit %2").arg(round).arg(edit)));
            }
            const auto [lined, origin] = aligned(work.sprite());
            QVERIFY(staysOnItsPixels(lined));
            for (const Phase& phase : lined.phases)
                QVERIFY(phase.right.origin == origin && phase.pose(Facing::Left).origin == origin);
        }
    }

    void theyWrapRoundWithTheirPixels()
    {
        QRandomGenerator random(1);
        QVERIFY(staysOnItsPixels(wrapPixels(painted(random), {0, -8}).sprite()));
    }

    void theyStayWhenOnlyPartOfTheDrawingMoves()
    {
        QRandomGenerator random(2);
        const Work work = painted(random);
        Work part = work;
        part.cursor.selection = work.cel().mapped([](Pen pen) { return pen == kBoxPen; });
        for (const Work& edited : {movePixels(part, {1, 0}), movePixels(selectAll(work), {1, 0}, true),
                                   movePixels(addLayer(work), {1, 0}), erasePixels(work)})
            QVERIFY(edited.pose().markers() == work.pose().markers());
    }

    void theyFollowAChangeOfPixelWidth()
    {
        QRandomGenerator random(3);
        for (int round = 0; round < 10; ++round) {
            const Project narrow = changeMachine(painted(random).project, MachineId::Cpc0, false).project;
            const Project wide = changeMachine(narrow, MachineId::Cpc1, true).project;
            QCOMPARE(wide.sprites[0].size.width(), 2 * narrow.sprites[0].size.width());
            QVERIFY(staysOnItsPixels(wide.sprites[0]));
            QVERIFY(changeMachine(wide, MachineId::Cpc0, true).project.sprites == narrow.sprites);
        }
    }

    void aligningKeepsCellColoursAndTheMask()
    {
        Sprite sprite = Sprite::of("s", QList<Picture>(2, {{16, 8}, 1}));
        sprite.maskRule = kFilmationRule;
        QVERIFY(aligned(sprite).sprite == sprite);
        for (int index = 0; Phase & phase : sprite.phases) {
            phase.right.attributes = {{2, 1}, 0x02};
            phase.right.attributes.set(1, 0, 0x04);
            phase.right.origin = QPoint(3, 7 - 3 * index++);
        }
        const auto [lined, origin] = aligned(sprite);
        const Colouring colouring(Project::of(MachineId::Zx, {sprite}));
        for (int phase = 0; phase < 2; ++phase) {
            const Pose& before = sprite.phases[phase].right;
            const Pose& after = lined.phases[phase].right;
            const QRect area(origin - before.origin.value_or(QPoint()), sprite.size);
            QCOMPARE(colouring.image(lined, after).copy(area), colouring.image(sprite, before));
            QCOMPARE(cutOut(lined, after).mask.boundsOfAllBut(true), area);
        }
    }

    void asepriteSlicesLastFromKeyToKey()
    {
        const Bytes body =
            sliceChunk("body", 3, {{0, 1, 0, 2, 1, 9, 9, 9, 9, 1, 0}, {3, -1, 0, 3, 2, 9, 9, 9, 9, 0, -1}});
        const Bytes fist = sliceChunk("fist", 0, {{2, 3, 0, 1, 1}, {3, 0, 0, 0, 0}});
        const Bytes link = celChunk(0, {});
        const Bytes file =
            asepriteOf({4, 1}, {{layerChunk(), celChunk(0, ".rr."), body, fist}, {link}, {link}, {link}});
        const Imported imported = importBytes(file, "a.aseprite");
        const QList<Phase>& phases = imported.project.sprites[0].phases;
        const Box first{"body", {1, 0, 2, 1}};
        QVERIFY(phases[1].right.markers() == Markers({QPoint(2, 0), {first}}));
        QVERIFY(phases[2].right.markers() == Markers({QPoint(2, 0), {first, {"fist", {3, 0, 1, 1}}}}));
        QVERIFY(phases[3].right.markers() == Markers({QPoint(-1, -1), {{"body", {-1, 0, 3, 2}}}}));
        QCOMPARE(QList({phases[0].link, phases[1].link, phases[2].link, phases[3].link}), QList({1, 1, 0, 0}));
        QVERIFY(!imported.notes.join(' ').contains("slice"));
    }

    void asepriteSlicesFollowCellsAndScale()
    {
        const Bytes file = asepriteOf(
            {10, 1}, {{layerChunk(), celChunk(0, "..rr..gg.."), sliceChunk("a", 2, {{0, 2, 0, 2, 1, 1, 0}}),
                       sliceChunk("a", 0, {{0, 6, 0, 3, 1}}), sliceChunk("far", 0, {{0, -99999, 0, 200004, 1}})}});
        const Imported imported =
            importBytes(file, "a.aseprite", {.sheet = {.cell = {4, 1}, .margin = {2, 0}, .scale = {2, 1}}});
        const QList<Phase>& phases = imported.project.sprites[0].phases;
        QVERIFY(phases[0].right.markers() == Markers({QPoint(0, 0), {{"a", {0, 0, 1, 1}}}}));
        QVERIFY(phases[1].right.markers() == Markers({{}, {{"a", {0, 0, 2, 1}}}}));
        QVERIFY(imported.notes.join(' ').contains("left out"));
    }

    void theyComeBackFromAnAsepriteFileThatFilmaWrote()
    {
        QRandomGenerator random(5);
        const Work work = painted(random);
        const Bytes file = encodeAseprite(work.project, work.sprite(), Progress::unwatched());
        QVERIFY(importBytes(file, "a.aseprite").project.sprites[0].phases == work.sprite().phases);
    }

    void whatCouldNotBeSavedIsRefused()
    {
        QRandomGenerator random(4);
        Work work = painted(random);
        QVERIFY(errorFrom([&] { checkLimits(placeMarker(work, {5000, 0, 1, 1}).project); }).contains("too far"));
        while (work.pose().boxes.size() < limits::kBoxes)
            work = addBox(work);
        checkLimits(work.project);
        QVERIFY(errorFrom([&] { checkLimits(addBox(work).project); }).contains("16 boxes"));
    }
};

QTEST_GUILESS_MAIN(MarkersTest)
#include "MarkersTest.moc"
