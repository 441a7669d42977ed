#include "core/codegen/scene/SceneGame.h"

#include "core/base/Error.h"
#include "core/codegen/KeyReader.h"

#include <bit>

namespace filma {
namespace {

/// Writes the tables that resources/z80/SceneTables.asm describes.
class SceneTableWriter {
public:
    SceneTableWriter(const Stage& stage, const SceneState& state, const Repertoire& repertoire)
        : stage_(stage)
        , state_(state)
        , repertoire_(repertoire)
        , world_(stage.world())
    {
    }

    QString write(bool withTerrain)
    {
        writeHero();
        writeScreens();
        for (int actor = 0; actor < stage_.cast().size(); ++actor)
            if (isSeen(actor, repertoire_.screens()))
                writeActor(actor);
        if (withTerrain)
            writeTerrain();
        return text_ + animations_;
    }

private:
    void label(const QString& name) { text_ += name + ":\n"; }
    void addresses(const QStringList& labels) { text_ += " dw " + labels.join(',') + '\n'; }
    void words(const QList<int>& values) { numbers(" dw ", values, 0xFFFF); }
    void bytes(const QList<int>& values) { numbers(" db ", values, 0xFF); }

    void numbers(const char* directive, const QList<int>& values, int mask)
    {
        constexpr int kInALine = 16;
        for (int i = 0; i < values.size(); ++i) {
            text_.append(QLatin1String(i % kInALine == 0 ? directive : ",")).append(QString::number(values[i] & mask));
            if (i % kInALine == kInALine - 1 || i == values.size() - 1)
                text_ += '\n';
        }
    }

    static QString actorLabel(int actor) { return "actor_" + QString::number(actor); }
    static QString screenLabel(QPoint screen) { return QString("screen_%1_%2").arg(screen.x()).arg(screen.y()); }

    [[nodiscard]] bool isSeen(int actor, QRect screens) const
    {
        const Part& part = stage_.cast()[actor];
        return part.actor.role != Role::Walker || screens.contains(part.home);
    }

    void writeHero()
    {
        label("roles_due");
        bytes({state_.frame % 2 == 0 ? 127 : 255});
        label("hero");
        addresses({stage_.hero() >= 0 ? actorLabel(stage_.hero()) : "0"});
        label("air");
        bytes({state_.actors.value(stage_.hero()).air});
        label("haven");
        words({state_.haven.x(), state_.haven.y()});
        if (stage_.hero() < 0)
            return;
        const Part& hero = stage_.cast()[stage_.hero()];
        label("haven_screen");
        addresses({screenLabel(world_.screenOf({state_.haven, hero.sprite.size}))});
        label("jump_steps");
        bytes(QList{0} + hero.jump.steps);
        const QString names = QString("standing_animation equ %1\njumping_animation equ %2\n")
                                  .arg(animationOf(hero, {}), animationOf(hero, {.air = 0}));
        animations_ += names;
    }

    void writeScreens()
    {
        const QRect all = repertoire_.screens();
        QList<QPoint> screens;
        for (int y = all.top(); y <= all.bottom(); ++y)
            for (int x = all.left(); x <= all.right(); ++x)
                screens.append({x, y});

        label("screen");
        addresses({screenLabel(state_.screen)});
        label("screens");
        QMap<QStringList, QString> casts;
        for (const QPoint screen : screens) {
            QStringList cast;
            for (int actor = 0; actor < stage_.cast().size(); ++actor)
                if (isSeen(actor, {screen, screen}))
                    cast.append(actorLabel(actor));
            if (!casts.contains(cast))
                casts.insert(cast, "cast_" + QString::number(casts.size()));
            label(screenLabel(screen));
            words({-world_.cornerOf(screen).x(), -world_.cornerOf(screen).y()});
            bytes({screen.x() - all.left(), screen.y() - all.top()});
            addresses({casts[cast]});
        }
        for (auto cast = casts.cbegin(); cast != casts.cend(); ++cast) {
            label(cast.value());
            addresses(cast.key() + QStringList("0"));
        }
    }

    /// What follows the step that `state` shows, and when, in the animation that starts at `first`.
    static QString timingText(const Part& part, const ActorState& state, const QString& first)
    {
        const Rhythm& rhythm = part.rhythmOf(state);
        const int moves = rhythm.moves[state.step] - state.moves;
        return QString(" dw %1+%2*STEP_BYTES\n db %3,%4,%5+%6\n")
            .arg(first)
            .arg(rhythm.stepAfter(state.step))
            .arg(moves % 256)
            .arg((moves - 1) / 256)
            .arg(rhythm.clock == Clock::Time ? "BY_TIME" : "0", rhythm.isWalkCycle() ? "0" : "CARRIES_ON");
    }

    /// The label of the animation that a part shows in this state. Actors share equal ones.
    QString animationOf(const Part& part, const ActorState& state)
    {
        const Rhythm& rhythm = part.rhythmOf(state);
        QString& first = labels_[{part.sprite.name, part.showsJump(state), part.sequenceOf(state), rhythm.moves,
                                  rhythm.clock, rhythm.loops}];
        if (first.isEmpty()) {
            first = "animation_" + QString::number(labels_.size());
            animations_ += first + ":\n";
            for (int step = 0; step < rhythm.moves.size(); ++step) {
                const auto [sprite, phase] = repertoire_.numberOf(part.sprite, part.sequenceOf(state)[step]);
                animations_ += timingText(part, {.step = step, .air = state.air}, first)
                               + QString(" db %1,%2\n").arg(sprite).arg(phase);
            }
        }
        return first;
    }

    void writeActor(int index)
    {
        const Part& part = stage_.cast()[index];
        const ActorState& actor = state_.actors[index];
        const Role role = std::min(part.actor.role, Role::Shot);
        const QString animation = animationOf(part, actor);
        // A walker that has been dragged off its beat needs a range that holds it.
        const QRect range = role == Role::Walker ? part.range | QRect(actor.corner(), QSize(1, 1)) : part.range;
        const QPoint place = actor.corner() - range.topLeft();
        const QPoint base = range.topLeft() - world_.cornerOf(role == Role::Walker ? part.home : state_.screen);
        const QRect body = part.body.translated(range.topLeft());
        const QSize half =
            QSize(part.sprite.size.width() / 2, part.sprite.size.height() / 2).boundedTo(world_.size - QSize(1, 1));
        const auto [sprite, phase] = repertoire_.numberOf(part.sprite, part.sequenceOf(actor)[actor.step]);

        label(actorLabel(index));
        numbers(" put_code ",
                {place.x(), base.x(), place.y(), base.y(), phase, EngineOptions::kLeft * int(actor.facing), sprite},
                0xFFFF);
        words(
            {body.left(), body.right(), actor.dx, range.width(), body.top(), body.bottom(), actor.dy, range.height()});
        text_ += timingText(part, actor, animation);
        addresses({animation});
        bytes({int(role) + 128 * part.actor.halfSpeed, !part.body.isNull()});
        words({half.width(), half.height()});
        if (role != Role::Shot)
            return;
        bytes({actor.visible});
        if (stage_.hero() < 0)
            return;
        const QPoint right = stage_.muzzle(index, Facing::Right);
        words({right.x(), stage_.muzzle(index, Facing::Left).x(), right.y()});
        bytes({stage_.barrel(index)});
    }

    void writeTerrain()
    {
        const QSize size = stage_.terrain().tiled.map.size;
        QList<int> starts;
        QList<int> cells(divideUp(size.width() * size.height(), 4), 0);
        for (int y = 0, cell = 0; y < size.height(); ++y) {
            starts.append(cell);
            for (int x = 0; x < size.width(); ++x, ++cell)
                cells[cell / 4] |= int(stage_.terrain().at({x, y})) << cell % 4 * 2;
        }
        label("row_starts");
        words(starts);
        label("terrain");
        bytes(cells);
    }

    const Stage& stage_;
    const SceneState& state_;
    const Repertoire& repertoire_;
    const World& world_;
    QString text_;
    QString animations_;
    std::map<std::tuple<QString, bool, QList<int>, QList<int>, Clock, bool>, QString> labels_;
};

void checkWorldFits(const Stage& stage, QSize screens, bool withTerrain)
{
    constexpr int kMostScreens = 255;
    constexpr int kMostCells = 0xFFFF;
    constexpr int kMostPixels = 0x7F00;
    const QSize cells = stage.terrain().tiled.map.size;
    const QSize pixels = stage.world().size;
    const bool roams = withTerrain || stage.hero() >= 0;
    if (screens.width() * screens.height() > kMostScreens
        || (withTerrain && cells.width() * cells.height() > kMostCells)
        || (roams && std::max(pixels.width(), pixels.height()) > kMostPixels))
        throw Error(Tr::tr("the map has %1×%2 cells, which is more than the machine can hold; make it smaller")
                        .arg(cells.width())
                        .arg(cells.height()));
}

QString engineEntries()
{
    QString text = "engine:\n";
    for (const auto& [name, entry] : {std::pair("setup", kEngineSetup),
                                      {"start_at", kEngineStartAt},
                                      {"put", kEnginePut},
                                      {"hide", kEngineHide},
                                      {"draw", kEngineDraw}})
        text += QString("engine_%1 equ engine+%2\n").arg(name).arg(entry);
    return text;
}

} // namespace

QString sceneGameSource(const Stage& stage, const SceneState& state, const Repertoire& repertoire, int address,
                        int busyFrames)
{
    const TileMap& map = stage.terrain().tiled.map;
    const QSize screens = repertoire.screens().size();
    const bool withTerrain = std::ranges::any_of(stage.cast(), [](const Part& part) { return !part.body.isNull(); });
    checkWorldFits(stage, screens, withTerrain);
    const Jump jump = stage.cast().value(stage.hero()).jump;
    const auto bitsOf = [](int side) { return int(std::bit_width(unsigned(side))) - 1; };
    const QMap<QString, int> constants{
        {"FRAMES", stage.framesPerMove()},
        {"MOST_WAITS", std::max(1, stage.framesPerMove() - busyFrames)},
        {"SCREENS_ACROSS", screens.width()},
        {"SCREENS_DOWN", screens.height()},
        {"SCREEN_WIDTH", stage.world().screen.width()},
        {"SCREEN_HEIGHT", stage.world().screen.height()},
        {"GRAVITY", !jump.steps.isEmpty()},
        {"JUMP_STEPS", int(jump.steps.size())},
        {"JUMP_TOP", jump.top()},
        {"TERRAIN", withTerrain},
        {"COLUMNS", map.size.width()},
        {"CELL_WIDTH", map.cell.width()},
        {"CELL_HEIGHT", map.cell.height()},
        {"CELL_WIDTH_BITS", bitsOf(map.cell.width())},
        {"CELL_HEIGHT_BITS", bitsOf(map.cell.height())},
    };
    return z80Source("SceneTables.asm", address, constants)
           + z80Source(QString("ScenePlayer%1.asm").arg(stage.machine().platform().key)) + keyReader(stage.machine())
           + z80Source("ScenePlayer.asm") + z80Source("SceneMoves.asm")
           + (withTerrain ? z80Source("SceneTerrain.asm") : QString())
           + SceneTableWriter(stage, state, repertoire).write(withTerrain) + engineEntries();
}

} // namespace filma
