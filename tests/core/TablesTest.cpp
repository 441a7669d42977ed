#include "core/base/Files.h"
#include "core/pipeline/export/Export.h"
#include "tests/support/Importing.h"
#include "tests/support/Pasmo.h"
#include "tests/support/Support.h"

#include <QTemporaryDir>

using namespace filma;
using namespace filma::test;

/// Origins, boxes and animations in source text.
class TablesTest : public QObject {
    Q_OBJECT

    /// Wide enough for numbers that no byte holds.
    static Project hero()
    {
        QList<Picture> pictures(3, {{304, 2}, kEmpty});
        for (Picture& picture : pictures)
            picture.place({{290, 1}, 1}, {4, 1});
        Sprite sprite = Sprite::of("hero", pictures);
        sprite.phases[0].right.setMarkers({QPoint(300, 1), {{"attack", {-5, 0, 400, 2}}}});
        sprite.phases[1].right.setMarkers({QPoint(-2, 3), {{"body", {1, 0, 2, 2}}}});
        sprite.phases[2].right.origin = QPoint(0, 0);
        sprite.phases[0].duration = 40000;
        sprite.phases[1].duration = 60;
        sprite.animations = {{"attack", 0, 2, Direction::PingPong, Clock::Time, false},
                             {"walk", 2, 2, Direction::Forward}};
        return Project::of(MachineId::Cpc1, {sprite});
    }

    static Bytes words(const QList<int>& numbers)
    {
        Bytes bytes;
        for (const int number : numbers)
            appendWord(bytes, number & 0xFFFF);
        return bytes;
    }

    /// The mirrored sprite's binary, and then its tables as worked out by hand.
    static Bytes expected()
    {
        Bytes bytes = makeExport(hero(), {.output = "h.bin", .mirror = true}).data;
        append(bytes, words({300, 1, -2, 3, 0, 0, 3, 1, 305, 3, 303, 0}));
        append(bytes, words({-296, 0, 290, 1, 3, -3, 2, 2, 4, 1, 290, 1}));
        append(bytes, words({7, 0, 290, 1, -4, -3, 2, 2, -293, 1, 290, 1}));
        for (const int x : {-305, -94})
            append(bytes, words({x, -1, 400, 2, 0, 0, 0, 0, 0, 0, 0, 0}));
        append(bytes, words({40000, 60, 0, 40000, 60, 0}));
        append(bytes, words({0, 40000, 2000, 1, 60, 3, 2, 100, 5, 1, 60, 3, 2, 100, 4}));
        append(bytes, words({0, 4, 1, 0, 4, 1, 0, 1}));
        return bytes;
    }

    static Bytes textOf(const Project& project, const Recipe& recipe)
    {
        return makeExport(project, recipe).files.first().bytes;
    }

private slots:
    void pasmoFindsTheTablesAfterTheBinary()
    {
        const QString text =
            QString::fromLatin1(asView(textOf(hero(), {.output = "h.asm", .format = "asm", .mirror = true})));
        Bytes bytes = expected();
        append(bytes, words({6, 3, 1, 4, 1, 0, 1, 24, 48}));
        QCOMPARE(pasmo(text
                       + "\n dw h_rows,h_left,h_walk_number,h_walk_start,h_walk_length,h_walk_timed,h_walk_loops\n"
                         " dw h_body_boxes-h_origins,h_durations-h_attack_boxes\n"),
                 bytes);
    }

    void sdccAndItsAssemblerAgree()
    {
        const QTemporaryDir folder;
        for (const Recipe& recipe :
             {Recipe{.output = "h.c", .format = "c", .mirror = true},
              {.output = "s.asm", .format = "asm", .name = "s", .dialect = Dialect::Sdas, .mirror = true}})
            writeExport(makeExport(hero(), recipe, folder.path()));
        for (const QString& command : QStringList{"sdcc -mz80 -c h.c -o out.rel", "sdasz80 -o out.rel s.asm"}) {
            QCOMPARE(complaintOf({command, "sdldz80 -n -i out.ihx out.rel", "makebin -p out.ihx out.bin"}, folder), "");
            QCOMPARE(readFile(folder.filePath("out.bin")), expected());
        }
        writeFile(folder.filePath("main.c"), toBytes(QByteArray(R"(#include "h.h"
            int main(void) { return h_attack_boxes[h_left + h_steps[h_attack_start][0]][0] != -94 || h_durations[0] != 40000; })")));
        QCOMPARE(complaintOf({"gcc -Wall main.c h.c -o game", folder.filePath("game")}, folder), "");
    }

    void everyLanguageReadsBack()
    {
        QList<Recipe> recipes{{.output = "h.c", .format = "c"}, {.output = "h.zxbas", .format = "boriel"}};
        for (int dialect = 0; dialect < keysOf(Dialect()).size(); ++dialect)
            recipes.append({.output = "h.asm", .format = "asm", .dialect = Dialect(dialect)});
        Project project = hero();
        project.sprites.prepend(Sprite::of("plain", {picture({"1221"})}));
        for (Recipe& recipe : recipes) {
            recipe.inkTable = InkNumbers::Firmware;
            const Imported imported = importBytes(textOf(project, recipe), recipe.output);
            QCOMPARE(imported.notes, QStringList());
            QVERIFY(imported.project.sprites == project.sprites);
        }
        recipes.first().shifts = 2;
        const Imported shifted = importBytes(textOf(hero(), recipes.first()), "h.c");
        QCOMPARE(shifted.project.sprites.first().phases.size(), 6);
        QVERIFY(shifted.notes.join(' ').contains("left out"));
    }

    void theSettingAddsThemOrLeavesThemOut()
    {
        const Project plain = Project::of(MachineId::Cpc1, {Sprite::of("s", {picture({"....", ".11."})})});
        Recipe recipe{.output = "s.asm", .format = "asm"};
        Bytes bytes = makeExport(plain, {.output = "s.bin"}).data;
        QCOMPARE(makeExport(plain, recipe).data, bytes);
        recipe.tables = Tables::Always;
        append(bytes, words({0, 0, 1, 1, 2, 1}));
        QCOMPARE(makeExport(plain, recipe).data, bytes);
        recipe.tables = Tables::Never;
        QCOMPARE(makeExport(hero(), recipe).data, makeExport(hero(), {.output = "s.bin"}).data);
    }

    void anAnimationExportedAloneKeepsItsTiming()
    {
        const Bytes text = textOf(hero(), {.output = "h.asm", .format = "asm", .animation = "attack"});
        const Sprite sprite = importBytes(text, "h.asm").project.sprites.first();
        QVERIFY(sprite.animations == QList<Animation>({{"attack", 0, 3, Direction::Forward, Clock::Time, false}}));
        QCOMPARE(sprite.phases[3].duration, 60);
    }
};

QTEST_GUILESS_MAIN(TablesTest)
#include "TablesTest.moc"
