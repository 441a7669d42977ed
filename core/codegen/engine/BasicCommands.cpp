#include "core/codegen/engine/BasicCommands.h"

#include "core/base/Error.h"
#include "core/base/Limits.h"
#include "core/codegen/KeyReader.h"
#include "core/codegen/engine/Records.h"
#include "core/model/Alignment.h"
#include "core/model/Rhythm.h"

#include <numeric>

namespace filma {
namespace {

using engine::Record;

/// A command as a function, whose parameters are fixed.
struct BasicFunction {
    char letter;
    int numbers;
};

struct BasicCommand {
    QString name;    ///< Its code is at basic_NAME.
    QString numbers; ///< A letter for each; see rangeOf().
    int fewest;
    bool answers;
    QList<BasicFunction> functions;
};

const QList<BasicCommand>& basicCommands()
{
    static const QList<BasicCommand> table{
        {"tick", "", 0, true, {{'t', 0}}},
        {"hit", "s", 1, true, {{'c', 1}}},
        {"put", "snxyp", 4, false, {{'p', 4}, {'q', 5}}},
        {"hide", "s", 1, false, {{'h', 1}}},
        {"x", "s", 1, true, {{'x', 1}}},
        {"y", "s", 1, true, {{'y', 1}}},
        {"flags", "xy", 2, true, {{'f', 2}}},
        {"step", "sdve", 3, false, {{'m', 4}}},
        {"animate", "sap", 2, false, {{'a', 3}}},
        {"draw", "", 0, false, {{'d', 0}}},
        {"steer", "sdv", 3, false, {{'j', 3}}},
        {"shot", "sdvno", 5, false, {{'b', 5}}},
        {"watch", "s", 1, false, {{'w', 1}}},
        {"rate", "r", 1, false, {{'r', 1}}},
        {"scene", "cab", 1, false, {{'s', 3}}},
        {"keep", "", 0, false, {{'k', 0}}},
    };
    return table;
}

/// What to add to a number, and the most that it may then be.
std::pair<int, QString> rangeOf(QChar number)
{
    constexpr int kAny = 255;
    static const QHash<QChar, std::pair<int, QString>> ranges{
        {'s', {0, "SLOTS-1"}},
        {'o', {0, "SLOTS-1"}},
        {'n', {0, "SPRITES-1"}},
        {'c', {0, "SCENES-1"}},
        {'x', {kAny, "0"}},
        {'y', {kAny, "0"}},
        {'d', {limits::kStep, QString::number(2 * limits::kStep)}},
        {'v', {limits::kStep, QString::number(2 * limits::kStep)}},
        {'e', {0, "B_WRAP"}},
        {'r', {0, "25"}},
    };
    return ranges.value(number, {0, "255"});
}

QString entryOf(const BasicCommand& command)
{
    return "basic_entry_" + command.name;
}

QString entriesSource()
{
    QString source;
    for (const BasicCommand& command : basicCommands()) {
        Record record;
        record.word("basic_" + command.name).byte(command.fewest).byte(int(command.numbers.size()));
        record.byte(int(command.answers));
        for (const QChar number : command.numbers)
            record.byte(rangeOf(number).first).byte(rangeOf(number).second);
        source += entryOf(command) + ":\n            call basic_run\n" + record.text();
    }
    return source;
}

/// The firmware's table of an extension: the address of its names, and a jump for each.
QString extensionTable()
{
    constexpr int kLastLetter = 0x80;
    QString source = Record().label("basic_table").word(QString("basic_names")).text();
    Record names;
    names.label("basic_names");
    for (const BasicCommand& command : basicCommands()) {
        source += "            jp " + entryOf(command) + '\n';
        Bytes letters = toBytes(command.name.toUpper().toLatin1());
        letters.back() |= kLastLetter;
        names.label("basic_name_" + command.name).bytes(letters);
    }
    return source + names.byte(0).text();
}

/// The headings for going left and right. For up and down, all three are given transposed.
void addHeadings(Record& record, QRect body, QSize screen)
{
    const int side = std::min(body.height() - 1, UCHAR_MAX);
    const int shownFrom = -body.right();
    const int shownTo = screen.width() - 1 - body.left();
    // Going left, the engine compares with the place just past the last.
    record.word(body.left()).word(body.top()).word(-body.left() - 1).word(shownFrom - 1).word(shownTo).byte(side);
    record.word(body.right()).word(body.top()).word(screen.width() - 1 - body.right()).word(shownTo).word(shownFrom);
    record.byte(side);
}

Record animationRecord(const QString& label, const Sprite& sprite, const QString& animation)
{
    constexpr int kEnd = 255;
    const QList<int> phases = sprite.sequence(animation);
    const Rhythm rhythm = Rhythm::of(sprite, animation, sprite.pace, kBasicRate);
    Record record;
    record.label(label);
    for (int step = 0; step < phases.size(); ++step)
        record.byte(phases[step]).byte(std::min(rhythm.moves[step], UCHAR_MAX));
    record.byte(kEnd).word(QString("%1+%2").arg(label).arg(2 * rhythm.stepAfter(int(phases.size()) - 1)));
    return record;
}

QString spritesSource(const QList<Sprite>& sprites, QSize screen)
{
    Record table;
    table.label("basic_sprites");
    QString source;
    for (int index = 0; index < sprites.size(); ++index) {
        const Sprite sprite = sprites[index].readyToMirror();
        const QString label = "basic_sprite_" + QString::number(index);
        const QRect reach = bodyReachOf(sprite, sprite.sequence());
        const QRect body = reach.isEmpty() ? QRect(0, 0, 1, 1) : reach;
        QStringList animations{{}};
        for (const Animation& animation : sprite.animations.mid(0, UCHAR_MAX - 1))
            animations.append(animation.name);

        table.word(label);
        Record record;
        record.label(label);
        addHeadings(record, body, screen);
        addHeadings(record, {body.topLeft().transposed(), body.size().transposed()}, screen.transposed());
        record.word(body.center().x()).word(body.center().y());
        record.byte(int(sprite.phases.size())).byte(int(animations.size()));
        for (int number = 0; number < animations.size(); ++number) {
            const QString steps = label + '_' + QString::number(number);
            record.word(steps);
            source += animationRecord(steps, sprite, animations[number]).text();
        }
        source += record.text();
    }
    return table.text() + source;
}

/// Which flags stop a slot, the smallest side of a tile, and the power of two that divides every side.
QString solidConstants(const Project& project)
{
    int solid = 0;
    int smallest = limits::kTileSide - 1;
    int grain = 128;
    for (const Scene& scene : project.scenes) {
        if (scene.scenery.kind != Scenery::Kind::Map || scene.physics.solidFlag == Physics::kNoFlag)
            continue;
        const QSize cell = scene.scenery.map.cell;
        solid |= 1 << scene.physics.solidFlag;
        smallest = std::min({smallest, cell.width(), cell.height()});
        grain = std::gcd(grain, std::gcd(cell.width(), cell.height()));
    }
    return QString("BASIC_SOLID equ %1\nBASIC_TILE  equ %2\nBASIC_GRAIN equ %3\nBASIC_RATE  equ %4\n")
        .arg(solid)
        .arg(smallest)
        .arg(grain)
        .arg(kBasicRate);
}

} // namespace

EngineOptions withBasicCommands(const Project& project, EngineOptions options)
{
    const Machine& machine = project.machine();
    const Platform& platform = machine.platform();
    const QList<Sprite> sprites = project.spritesOf(SpriteKind::Figure);
    const bool extends = platform.basic.takesExtension;
    if (sprites.isEmpty())
        throw Error(Tr::tr("BASIC's commands move sprites, and the project has none; add one"));

    options.keepsScreen = true;
    options.limit = std::min(options.limit, platform.memory.basicEnd);
    if (extends)
        options.moreEntries = QStringList{"basic_install"};
    else
        for (const BasicCommand& command : basicCommands())
            options.moreEntries.append(entryOf(command));
    options.appended += solidConstants(project) + keyReader(machine) + z80Source("EngineBasic.asm")
                        + z80Source("EngineBasicMoves.asm") + z80Source(QString("EngineBasic%1.asm").arg(platform.key))
                        + entriesSource() + (extends ? extensionTable() : QString())
                        + spritesSource(sprites, machine.screen);
    return options;
}

void checkBasicReaches(const Machine& machine, const Program& engine)
{
    constexpr int kLowestTable = 0x4000; // The firmware looks for commands while its ROM hides what is below.
    const int lowest = std::max(machine.platform().memory.loader.end(),
                                engine.address + kLowestTable - engine.symbols.value("basic_table", kMemoryBytes));
    if (engine.address < lowest)
        throw Error(Tr::tr("BASIC cannot call this engine at %1; use address %2 or higher")
                        .arg(engine.address)
                        .arg(divideUp(lowest, 256) * 256 + 256));
}

QStringList basicEngineSetup(const Machine& machine, int address)
{
    const BasicDialect& basic = machine.platform().basic;
    int entry = address + kEngineBasic;
    if (basic.takesExtension)
        return {QString(basic.call).arg(entry)};
    QStringList definitions;
    for (const BasicCommand& command : basicCommands()) {
        for (const auto [letter, numbers] : command.functions)
            definitions.append(QString("DEF FN %1(%2)=USR %3")
                                   .arg(letter)
                                   .arg(command.numbers.first(numbers).split("", Qt::SkipEmptyParts).join(','))
                                   .arg(entry));
        entry += 3;
    }
    return definitions;
}

} // namespace filma
