#include "core/edit/Screens.h"
#include "core/formats/project/Migration.h"
#include "core/formats/project/ProjectFile.h"
#include "core/layout/LayoutText.h"
#include "tests/support/Support.h"

#include <QJsonArray>
#include <QJsonDocument>

using namespace filma;
using namespace filma::test;

namespace {

/// What tests/data/format-1.filma holds: every part of format 1, away from its default.
Project formatOneSample()
{
    const Pose plain{.cels = {picture({"01.", "1.0"}), picture({"..1", "..."})}};
    Pose rich = plain;
    rich.touchUps = {{3, 2}, Touch::None};
    std::ranges::copy(std::array{Touch::Solid, Touch::SeeThrough, Touch::Or}, rich.touchUps.editCells().begin());
    rich.attributes = {{1, 1}, 0xD6};
    QImage reference(2, 1, QImage::Format_ARGB32);
    reference.fill(qRgba(10, 20, 30, 40));

    const Sprite hero{.name = "héroe",
                      .size = {3, 2},
                      .layers = {{"under", true, true}, {"over", false, false}},
                      .phases = {{rich, plain, 1}, {plain, rich}, {rich, plain, 1}},
                      .maskRule = {2, GapShape::Round, Holes::Solid},
                      .animations = {{"walk", 0, 2, Direction::PingPong}, {"back", 1, 2, Direction::Reverse}},
                      .reference = reference,
                      .pace = {-6, 3, 2},
                      .routine = Routine::Compiled,
                      .favour = Favour::Size};
    Project project = Project::of(MachineId::Zx, {hero, Sprite::of("tile", {picture({"10"})})});
    project.sprites.append(screenSprite("scenery", picture({"0110"}), {{1, 1}, 0x0A}));
    project.inks() = {9, 14};
    project.scenes.first() = {
        .scenery = {Scenery::Kind::Picture, Pattern::Weave, "tile", "scenery"},
        .actors = {{"héroe", "walk", 8, 40, {2, -2, 3}, true, Role::Hero}, {.sprite = "tile", .role = Role::Shot}},
        .framesPerMove = 2,
        .name = "main"};
    project.recipes = {{.output = "out/hero.s",
                        .sprite = "héroe",
                        .content = Content::Routine,
                        .format = "asm",
                        .name = "hero",
                        .address = 40000,
                        .dialect = Dialect::Sdas,
                        .generator = true,
                        .layout = parseLayout("sp1"),
                        .mirror = true,
                        .shifts = 4,
                        .inkTable = InkNumbers::Hardware,
                        .tablePen = 1,
                        .routine = Routine::CompiledDraw,
                        .favour = Favour::Size,
                        .steps = {{4, 2}},
                        .animation = "back",
                        .frames = 30,
                        .columns = 2}};
    return project;
}

} // namespace

class FormatSampleTest : public QObject {
    Q_OBJECT

private slots:
    /// The file is never written again: if this fails, the reader needs a migration.
    void formatOneOpensWhole()
    {
        QVERIFY(loadProject(FILMA_SOURCE_DIR "/tests/data/format-1.filma") == formatOneSample());
    }

    void formatOneKeepsItsSpeedWhereverItNamesARoutine()
    {
        const QJsonArray parts = QJsonDocument::fromJson(R"([{"routine": "standard", "favour": "speed"},
                                                             {"routine": "fast", "favour": "speed"},
                                                             {"routine": "standard", "favour": "size"}])")
                                     .array();
        const QJsonObject manifest = migrated({{"version", 1}, {"sprites", parts}, {"recipes", parts}});
        for (const char* key : {"sprites", "recipes"}) {
            QStringList favours;
            for (const QJsonValue part : manifest[key].toArray())
                favours.append(part["favour"].toString());
            QCOMPARE(favours, (QStringList{"balanced", "speed", "size"}));
        }
    }
};

QTEST_GUILESS_MAIN(FormatSampleTest)
#include "FormatSampleTest.moc"

#include <QJsonArray>

#include <QJsonDocument>
