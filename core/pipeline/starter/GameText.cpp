#include "core/pipeline/starter/GameText.h"

#include "core/base/Files.h"
#include "core/codegen/engine/BasicCommands.h"
#include "core/formats/source/EngineWrapper.h"

#include <QRegularExpression>

namespace filma {
namespace {

QStringList numberWords(const QList<int>& numbers)
{
    QStringList words;
    for (const int number : numbers)
        words.append(QString::number(number));
    return words;
}

/// The engine's names that start in this way. Those of the sprites themselves come before their sizes.
QStringList constantsOf(const Project& project, const char* start)
{
    QStringList names;
    for (const DataSymbol& name : engineNames(project, 0))
        if (name.label.startsWith(start))
            names.append(kEngineStem + ('_' + name.label));
    return names;
}

/// The cast as a table with a line of titles, for C or assembly. In `row`, %1 is an actor's values.
QString castTable(const Cast& cast, const QStringList& spriteNames, const QString& titles, const QString& row)
{
    QList<QStringList> rows{QString("sprite first last pause x y dx dy width height origin").split(' ')};
    for (const CastMember& member : cast.all()) {
        const QRect area = member.area();
        rows.append(QStringList{spriteNames[member.sprite]}
                    + numberWords({member.first, member.last, member.pause, area.x(), area.y(), member.step.x(),
                                   member.step.y(), area.width(), area.height(), -member.body.x(), -member.body.y()}));
    }
    for (qsizetype column = 0; column + 1 < rows.last().size(); ++column) {
        qsizetype width = 0;
        for (QStringList& cells : rows)
            width = std::max(width, (cells[column] += &cells == &rows.first() ? " " : ", ").size());
        for (QStringList& cells : rows)
            cells[column] = cells[column].leftJustified(width);
    }
    QStringList lines{titles.arg(rows.takeFirst().join("").trimmed())};
    for (const QStringList& cells : std::as_const(rows))
        lines.append(row.arg(cells.join("")));
    return lines.join('\n');
}

/// A line for each enemy, as far as the listing can stay within 40 lines.
QString enemyData(const Cast& cast)
{
    constexpr int kFirstLine = 500;
    constexpr int kMostLines = 6;
    const int perLine = divideUp(int(cast.enemies.size()), kMostLines);
    QStringList lines;
    for (int first = 0; first < cast.enemies.size(); first += perLine) {
        QStringList enemies;
        for (const CastMember& enemy : cast.enemies.mid(first, perLine))
            enemies.append(numberWords({enemy.sprite, enemy.place.x(), enemy.place.y(), enemy.step.x(), enemy.step.y(),
                                        enemy.animation, enemy.pause})
                               .join(','));
        lines.append(QString("%1 DATA %2").arg(kFirstLine + 10 * lines.size()).arg(enemies.join(", ")));
    }
    return lines.join('\n');
}

void addMember(TemplateValues& values, const QString& role, const CastMember& member)
{
    const QStringList names = QString("sprite x y dx dy animation pause").split(' ');
    const QStringList numbers = numberWords({member.sprite, member.place.x(), member.place.y(), member.step.x(),
                                             member.step.y(), member.animation, member.pause});
    for (qsizetype index = 0; index < names.size(); ++index)
        values[role + '_' + names[index]] = numbers[index];
}

/// Where the commands are functions, their definitions, for an engine at the address that the variable `engine` holds.
/// The first is the tick, which the loop calls.
void addFunctions(TemplateValues& values, const Machine& machine)
{
    QStringList functions = basicEngineSetup(machine, 0);
    for (QString& function : functions)
        function.replace(QRegularExpression("USR (\\d+)"), "USR (engine+\\1)");
    values["tick"] = functions.takeFirst();
    values["functions"] = functions.join(": ");
}

} // namespace

QString filledTemplate(const QString& name, const TemplateValues& values)
{
    static const QRegularExpression gap(R"(\{\{(\w+)\}\})");
    const QString source = QString::fromUtf8(asView(readFile(":/starter/" + name)));
    QString text;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : gap.globalMatch(source)) {
        text += source.mid(done, match.capturedStart() - done) + values[match.captured(1)];
        done = match.capturedEnd();
    }
    return text + source.mid(done);
}

TemplateValues gameValues(const Project& project, const Cast& cast, StarterLanguage language)
{
    const QSize muzzle = (cast.hero.body.size() - cast.shot.body.size()) / 2;
    const QList<std::pair<const char*, int>> numbers{
        {"scene", cast.scene},
        {"across", cast.screen.x()},
        {"down", cast.screen.y()},
        {"top_line", cast.field.top()},
        {"bottom", cast.field.bottom() + 1},
        {"right", cast.field.right() + 1},
        {"wall", cast.wallFlags},
        {"tile", cast.tileSide},
        {"enemies", int(cast.enemies.size())},
        {"muzzle_x", muzzle.width()},
        {"muzzle_y", muzzle.height()},
        {"stack", project.machine().platform().memory.end % kMemoryBytes},
        {"install", kEngineBasic},
    };
    TemplateValues values;
    for (const auto& [name, number] : numbers)
        values[name] = QString::number(number);
    addMember(values, "hero", cast.hero);
    addMember(values, "shot", cast.shot);
    addFunctions(values, project.machine());

    const QStringList sprites = constantsOf(project, "sprite_");
    values["scene_name"] = constantsOf(project, "scene_")[cast.scene];
    values["cast"] = language == StarterLanguage::Basic ? enemyData(cast)
                     : language == StarterLanguage::C
                         ? castTable(cast, sprites, "    //%1", "    { %1 },")
                         : castTable(cast, sprites, "            ;     %1", "            actor %1");
    return values;
}

} // namespace filma
