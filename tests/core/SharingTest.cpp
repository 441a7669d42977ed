#include "core/base/Files.h"
#include "core/edit/Screens.h"
#include "core/formats/editors/Aseprite.h"
#include "core/formats/editors/AsepriteFile.h"
#include "core/pipeline/export/Export.h"
#include "core/pipeline/export/Seal.h"
#include "core/pipeline/import/Import.h"
#include "core/pipeline/simulation/Recording.h"
#include "core/pipeline/simulation/Simulation.h"
#include "core/render/Colouring.h"
#include "tests/support/Support.h"

#include <QBuffer>
#include <QImageReader>
#include <QTemporaryDir>
#include <QTest>

using namespace filma;
using namespace filma::test;

namespace {

using enum MachineId;

/// A sprite with all that a sprite can have.
Project richProject(QRandomGenerator& random, MachineId id, bool coloured)
{
    const Machine& machine = machineOf(id);
    Sprite sprite{
        .name = "héroe",
        .size = {20, 11},
        .layers = {{"body"}, {"sketch", false}, {"hat", true, true}},
        .maskRule = kFilmationRule,
        .animations = {{"walk", 0, 2, Direction::PingPong}, {"die", 3, 4, Direction::Reverse, Clock::Time, false}},
        .pace = {2, 1, 7},
        .routine = Routine::Compiled};
    for (int index = 0; index < 5; ++index) {
        Pose pose;
        for (int layer = 0; layer < 3; ++layer)
            pose.cels.append(Picture(sprite.size, 0).mapped([&](Pen) {
                return random.bounded(2) || layer == index ? kEmpty : Pen(random.bounded(machine.pens));
            }));
        if (coloured && index != 2)
            pose.attributes =
                Grid<Byte>(cellsFor(sprite.size), 0).mapped([&](Byte) { return Byte(random.generate()); });
        sprite.phases.append({.right = pose, .duration = index > 2 ? 30 * index : 0});
    }
    sprite.phases[1].right.setMarkers({QPoint(9, 10), {{"body", {2, 1, 12, 9}}, {"attack", {14, 3, 9, 2}}}});
    sprite.phases[3].right.setMarkers({QPoint(-2, 4), {{"body", {3, 1, 12, 9}}}});
    sprite.phases[1].right.touchUps = {sprite.size, Touch::Solid};
    sprite.phases[2].left = sprite.phases[1].right;
    sprite.phases[0].link = sprite.phases[4].link = 1;
    sprite.phases[4].right = sprite.phases[0].right;
    Project project = Project::of(id, {sprite});
    for (int& ink : project.inks())
        ink = random.bounded(machine.hasAttributes() ? 8 : colourCount(machine));
    return project;
}

Bytes exported(const Project& project, Recipe recipe)
{
    recipe.output = "a." + recipe.format;
    return makeExport(project, recipe).files.first().bytes;
}

QList<QImage> framesOf(const Bytes& file)
{
    QByteArray bytes = asView(file).toByteArray();
    QBuffer buffer(&bytes);
    QImageReader reader(&buffer);
    QList<QImage> frames;
    for (QImage frame; reader.read(&frame);)
        frames.append(frame.convertToFormat(QImage::Format_ARGB32_Premultiplied));
    return frames;
}

Imported readBack(const Bytes& file)
{
    return importInput(openInput(file, "a.aseprite", {}), {});
}

} // namespace

class SharingTest : public QObject {
    Q_OBJECT

private slots:
    void anAsepriteFileReadsBackWhole()
    {
        QRandomGenerator random(1);
        for (int round = 0; round < 25; ++round) {
            const Project project = richProject(random, MachineId(std::min(round % 5, 3)), round % 5 == 4);
            const Sprite& sprite = project.sprites.first();
            const Bytes file = exported(project, {.format = "aseprite"});
            const Project back = readBack(file).project;
            QCOMPARE(back.machineId, project.machineId);
            QCOMPARE(back.inks(), project.inks());
            QCOMPARE(back.sprites.first().layers, sprite.layers);
            QCOMPARE(back.sprites.first().animations, sprite.animations);
            for (int index = 0; index < sprite.phases.size(); ++index) {
                const Pose& pose = sprite.phases[index].right;
                QCOMPARE(back.sprites.first().phases[index].right.cels, pose.cels);
                QCOMPARE(back.sprites.first().phases[index].right.attributes, pose.attributes);
                const QImage seen = Colouring(project).image(sprite, pose);
                QCOMPARE(decodeAseprite(file).frames[index].picture.convertToFormat(seen.format()), seen);
            }
            QCOMPARE(back.sprites.first(), sprite);
            QCOMPARE(parseAseprite(file).pixelShape, project.machine().pixelShape);
            QCOMPARE(parseAseprite(file).frames[4].cels.at(1).owner, 0);
        }
    }

    void whatWasChangedInAsepriteWins()
    {
        QRandomGenerator random(2);
        const Project project = richProject(random, Cpc0, false);
        Artwork artwork = decodeAseprite(exported(project, {.format = "aseprite"}));
        artwork.frames.swapItemsAt(1, 3);
        for (QImage* image : {&artwork.frames[2].picture, &artwork.frames[2].cels[0]})
            image->fill(5U);
        artwork.frames[2].cels[2] = {};
        const Imported back = importInput({.content = artwork}, {});
        const Sprite& sprite = back.project.sprites.first();
        QVERIFY(sprite.phases[2].right.cels[0].isAll(5));
        QVERIFY(!sprite.phases[2].left);
        QVERIFY(back.notes.join(' ').contains("redrawn"));
        QCOMPARE(sprite.phases[3].right.touchUps, project.sprites.first().phases[1].right.touchUps);
        QCOMPARE(sprite.phases[1].duration, 90);
        QCOMPARE(sprite.maskRule, kFilmationRule);
    }

    void zoomEnlargesEveryPicture()
    {
        QRandomGenerator random(4);
        const Project project = richProject(random, Cpc0, false);
        for (const Content content : {Content::Sprites, Content::Scene}) {
            for (const char* format : {"png", "gif"}) {
                Recipe recipe{.content = content, .format = format, .routine = Routine::Standard, .frames = 3};
                const QList<QImage> small = framesOf(exported(project, recipe));
                recipe.zoom = 3;
                const QList<QImage> large = framesOf(exported(project, recipe));
                QCOMPARE(large.size(), small.size());
                QCOMPARE(large.last(), small.last().scaled(small.last().size() * 3));
            }
        }
        QVERIFY(errorFrom([&] { (void)pngOf(sceneStill(Stage(project), 0), 17); }).contains("16 or less"));
    }

    void theBackgroundShowsWhereTheMaskIsSeeThrough()
    {
        Project project = Project::of(Cpc1, {Sprite::of("dot", {picture({"1."})})});
        addSceneryPicture(project, 0, screenSprite("wall", Picture({320, 200}, 2)));
        project.scenes.first().actors = {{.sprite = "dot", .x = 0, .y = 0}};
        const auto ink = [&](int pen) { return rgbOf(project.machine(), project.inks()[pen]); };
        for (const Content content : {Content::Sprites, Content::Scene}) {
            for (const char* format : {"png", "gif"}) {
                for (const auto& [background, seen] :
                     {std::pair("clear", 0U), {"#123456", 0xFF123456}, {"scenery", ink(2)}}) {
                    const int border = content == Content::Sprites ? 2 : 0;
                    const QImage frame =
                        framesOf(
                            exported(project,
                                     {.content = content, .format = format, .background = background, .border = 2}))
                            .first();
                    QCOMPARE(frame.pixel(border, border), ink(1));
                    QCOMPARE(frame.pixel(border + 1, border), seen);
                    QCOMPARE(frame.pixel(frame.rect().bottomRight()), seen);
                }
            }
        }
        QVERIFY_THROWS_EXCEPTION(Error, (void)Mount::parse("#12345"));
    }

    void aFilmReplaysWhatWasPlayed()
    {
        QRandomGenerator random(5);
        Project project = Project::of(Cpc1, {randomSprite(random, machineOf(Cpc1), {16, 16}, 3)});
        const QString name = project.sprites.first().name;
        project.scenes.first().actors = {{.sprite = name, .x = 100, .y = 80, .pace = {4, 2, 2}, .role = Role::Hero},
                                         {.sprite = name, .role = Role::Shot},
                                         {.sprite = name, .halfSpeed = true}};
        for (const bool dragged : {false, true}) {
            Simulation preview{Stage(project)};
            if (dragged) {
                preview.advance({.up = true});
                preview.place(0, {40, 40});
            }
            QList<QImage> seen{imageOf(preview.screen(), project.inks())};
            for (int move = 0; move < 50; ++move) {
                const int bits = move < 20 ? 0 : move == 20 ? 1 : random.bounded(8);
                preview.advance({.right = bool(bits & 1), .down = bool(bits & 2), .fire = bool(bits & 4)});
                seen.append(imageOf(preview.screen(), project.inks()));
            }
            Take take = preview.play().trimmed();
            QCOMPARE(take.skip, 5);
            QCOMPARE(take.frames, 46);
            take.keys = KeyScript::parse(take.keys.text());
            const Film film = sceneFilm(preview.stage(), take);
            for (const int frame : {45, 0, 16, 30, 29})
                QCOMPARE(film.picture(frame), seen[take.skip + frame]);
        }
        QCOMPARE(KeyScript::parse("Left, fire").at(999), (Keys{.left = true, .fire = true}));
        QVERIFY_THROWS_EXCEPTION(Error, (void)KeyScript::parse("left/right:3"));
    }

    void anAsepriteFileIsReplacedUntilAsepriteSavesIt()
    {
        QRandomGenerator random(3);
        const QTemporaryDir folder;
        const Recipe recipe{.output = folder.filePath("a.ase"), .format = "aseprite"};
        const auto write = [&] { writeExport(makeExport(richProject(random, Cpc1, false), recipe)); };
        write();
        write();
        Bytes file = readFile(recipe.output);
        Bytes changed = file;
        changed.back() ^= 1;
        QVERIFY(!isSealed(changed));
        std::fill(file.begin() + 44, file.begin() + AsepriteFile::kHeaderBytes, 0);
        writeFile(recipe.output, file);
        QVERIFY_THROWS_EXCEPTION(Error, write());
    }
};

QTEST_GUILESS_MAIN(SharingTest)
#include "SharingTest.moc"
