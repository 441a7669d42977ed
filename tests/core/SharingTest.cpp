#include "core/base/Files.h"
#include "core/formats/editors/Aseprite.h"
#include "core/formats/editors/AsepriteFile.h"
#include "core/pipeline/export/Export.h"
#include "core/pipeline/export/Seal.h"
#include "core/pipeline/import/Import.h"
#include "core/render/Colouring.h"
#include "tests/support/Support.h"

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
        QCOMPARE(sprite.phases[3].right, project.sprites.first().phases[1].right);
        QCOMPARE(sprite.phases[1].duration, 90);
        QCOMPARE(sprite.maskRule, kFilmationRule);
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
