#include "core/formats/project/ProjectFile.h"
#include "core/base/Files.h"
#include "core/edit/Screens.h"
#include "core/formats/project/Archive.h"
#include "core/formats/project/Manifest.h"
#include "core/formats/project/Settings.h"
#include "tests/support/Support.h"

using namespace filma;
using namespace filma::test;

namespace {

Project smallProject()
{
    return Project::of(MachineId::Cpc1, {Sprite::of("<b>é", {picture({".1", "23"}), picture({"0.", ".."})})});
}

/// The project's file with some text in its manifest replaced.
Bytes withManifest(const Project& project, const char* before, const char* after)
{
    const Bytes file = encodeProject(project);
    QByteArray manifest = asView(encodeManifest(project)).toByteArray();
    const QString cels = "sprites/0/cels.png";
    return encodeArchive(
        {{"manifest.json", toBytes(manifest.replace(before, after))}, {cels, Archive(file).read(cels, 1 << 20)}});
}

QString errorOpening(const Bytes& file)
{
    return errorFrom([&] { std::ignore = decodeProject(file); });
}

} // namespace

class ProjectFileTest : public QObject {
    Q_OBJECT

private slots:
    void reopensEqualWithTheSameBytes()
    {
        Project project = smallProject();
        addSceneryPicture(project, 0, screenSprite("wall", picture({"012", "3.1"})));
        const Bytes file = encodeProject(project);
        QVERIFY(decodeProject(file) == project);
        qputenv("TZ", "Pacific/Auckland");
        QCOMPARE(encodeProject(decodeProject(file)), file);
        QCOMPARE(wordAt(file, 10), 0);  // The first entry's time
        QCOMPARE(wordAt(file, 12), 33); // and date.
    }

    void anExportKeepsItsLayoutWhateverItHolds()
    {
        Project project = smallProject();
        for (int index = 0; index < keysOf(Content()).size(); ++index)
            for (const Layout& layout : {Layout(), usualLayout(Content(index))})
                project.recipes.append({.output = "out.bin", .content = Content(index), .layout = layout});
        QVERIFY(decodeProject(encodeProject(project)).recipes == project.recipes);
    }

    void aNewerFormatIsRefusedByName()
    {
        const QString error = errorOpening(withManifest(smallProject(), "\"version\":2", "\"version\":7"));
        QVERIFY2(error.contains("format 7") && error.contains("newer Filma"), qPrintable(error));
    }

    void aWrongManifestNamesThePlace_data()
    {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        QTest::addColumn<QString>("place");
        const auto row = [](const char* before, const char* after, const char* place) {
            QTest::newRow(after) << QByteArray(before) << QByteArray(after) << place;
        };
        row("\"gap\":0", "\"gap\":-1", "sprites: mask: gap");
        row("\"width\":2", "\"width\":60000", "60000×2");
        row("\"width\":2", "\"width\":3", "sprites/0/cels.png");
        row("[1,24,20,6]", "[1]", "inks");
        row("\"phases\":[{},{}]", "\"phases\":[]", "0 phases");
        row("\"phases\":[{},{}]", R"("phases":[{"touchUps":true},{}])", "touch-ups.png");
        row("\"animations\":[]", R"("animations":[{"last":2}])", "animations");
        row("\"actors\":[]", R"("actors":[{"sprite":"nobody"}])", "actors");
        row(R"([1,24,20,6],"name":"main"}],"machine":"cpc1")", R"([1,2],"name":"main"}],"machine":"cpc2")", "cels.png");
    }

    void aWrongManifestNamesThePlace()
    {
        QFETCH(QByteArray, before);
        QFETCH(QByteArray, after);
        QFETCH(QString, place);
        const QString error = errorOpening(withManifest(smallProject(), before, after));
        QVERIFY2(error.contains(place), qPrintable(error));
    }

    void damageIsNeverHalfRead()
    {
        const Project project = smallProject();
        const Bytes file = encodeProject(project);
        for (std::size_t at = 0; at < file.size(); at += 3) {
            QVERIFY(!errorOpening({file.begin(), file.begin() + at}).isEmpty());
            Bytes damaged = file;
            damaged[at] ^= 0x10;
            QVERIFY(!errorOpening(damaged).isEmpty() || decodeProject(damaged) == project);
        }
    }

    void aZipBombIsRefused()
    {
        QVERIFY(errorOpening(encodeArchive({{"manifest.json", Bytes(kManifestBytes + 1, ' ')}})).contains("manifest"));
        for (const char mark : {'{', '[', ','})
            QVERIFY(errorOpening(encodeArchive({{"manifest.json", Bytes(3 << 20, mark)}})).contains("too many parts"));
    }
};

QTEST_GUILESS_MAIN(ProjectFileTest)
#include "ProjectFileTest.moc"
