#include "core/pipeline/simulation/SceneSimulation.h"

#include "core/codegen/scene/ScenePlayer.h"
#include "core/pipeline/simulation/RoutineFigures.h"
#include "core/pipeline/simulation/SpriteSimulation.h"
#include "core/render/Backdrop.h"
#include "core/z80/Cpu.h"

namespace filma {
namespace {

/// What the player's main loop spends on calling the passes and on noticing the start of a frame.
constexpr int kMainLoopMicroseconds = 60;

/// All that a project's backdrop depends on.
auto backdropInputs(const Project& project)
{
    const Scenery& scenery = project.scenes.first().scenery;
    const int tile = scenery.kind == Scenery::Kind::Tile ? project.indexOf(scenery.tile) : -1;
    return std::tuple(project.machineId, project.inks(), scenery, project.sprites.value(tile));
}

/// Calls the player's passes as its own main loop does, with the show pass at the start of a frame.
class SceneSimulation : public Simulation {
public:
    explicit SceneSimulation(const Project& project)
        : project_(project)
        , cast_(project)
        , compiler_(project.machine())
        , scenery_(backdrop(project))
    {
        load(compiler_.compile(project, cast_, cast_.start(), scenery_));
    }

    void update(const Project& project) override
    {
        const Cast cast(project);
        const bool sameScenery = backdropInputs(project) == backdropInputs(project_);
        if (sameScenery && cast == cast_)
            return;
        const bool sameMachine = project.machineId == project_.machineId;
        const Screen scenery = sameScenery ? scenery_ : backdrop(project);
        SceneCompiler fresh(project.machine());
        const ScenePlayer player =
            (sameMachine ? compiler_ : fresh).compile(project, cast, cast.resume(cast_, state()), scenery);

        // Nothing has been changed until here, in case the new scene is refused.
        if (!sameMachine)
            compiler_ = std::move(fresh);
        project_ = project;
        cast_ = cast;
        scenery_ = scenery;
        load(player);
    }

    void advance(Keys keys) override
    {
        qint64 time = call("erase");
        time += call("read_keys");
        cpu_->memory()[symbol("keys")] = keys.left << symbol("LEFT_BIT") | keys.right << symbol("RIGHT_BIT")
                                         | keys.up << symbol("UP_BIT") | keys.down << symbol("DOWN_BIT")
                                         | keys.fire << symbol("FIRE_BIT");
        time += call("move");
        microseconds_ = cpu_->timing().microseconds(time + drawAndShow()) + kMainLoopMicroseconds;
        ++frame_;
    }

    void place(int actor, QPoint position) override
    {
        SceneState moved = state();
        const QPoint limit = cast_.parts()[actor].limit;
        moved.actors[actor].x = qBound(0, position.x(), limit.x());
        moved.actors[actor].y = qBound(0, position.y(), limit.y());
        load(compiler_.compile(project_, cast_, moved, scenery_));
    }

    [[nodiscard]] int bytes() const { return int(player_.bytes.size()); }
    [[nodiscard]] const Screen& screen() const override { return screen_; }
    [[nodiscard]] int microseconds() const override { return microseconds_; }
    [[nodiscard]] const std::vector<ScreenWrite>& writes() const override { return writes_; }

    [[nodiscard]] QList<ShownActor> actors() const override
    {
        QList<ShownActor> shown;
        for (const Part& part : cast_.parts()) {
            const ActorState actor = player_.actorIn(cpu_->memory(), int(shown.size()));
            shown.append({QRect(QPoint(actor.x, actor.y), part.sprite.size), actor.facing, part.sequence[actor.step],
                          actor.visible});
        }
        return shown;
    }

private:
    [[nodiscard]] int symbol(const QString& name) const { return player_.code.symbols[name]; }
    qint64 call(const QString& pass) { return cpu_->call(symbol(pass)); }

    [[nodiscard]] SceneState state() const
    {
        SceneState state{.frame = frame_};
        for (int actor = 0; actor < cast_.parts().size(); ++actor)
            state.actors.append(player_.actorIn(cpu_->memory(), actor));
        return state;
    }

    void load(const ScenePlayer& player)
    {
        const Machine& machine = project_.machine();
        player_ = player;
        cpu_ = std::make_unique<Cpu>(machine.platform());
        cpu_->set(Cpu::Register::SP, machine.isCpc() ? Cpu::kStack : 0);
        cpu_->load(player.code.address, player.bytes);
        paintScenery();
        drawAndShow();
        writes_.clear();
    }

    /// What the player's paint_scenery does, which is too slow to emulate after every pencil step.
    void paintScenery()
    {
        const Machine& machine = project_.machine();
        screen_ = scenery_;
        cpu_->load(machine.screenAddress, scenery_.bytes);
        Byte* shadow = &cpu_->memory()[playerMemory(machine.family).shadow];
        for (int y = 0; y < machine.screen.height(); ++y) {
            const Byte* line = &scenery_.bytes[machine.lineOffset(y)];
            for (int x = 0, columns = machine.columns; x < columns; ++x)
                shadow[x * 256 + y] = line[x];
        }
        if (machine.hasAttributes())
            cpu_->load(symbol("SHADOW_CELLS"), ByteSpan(scenery_.bytes).subspan(Screen::kAttributesOffset));
    }

    /// Returns the T-states taken.
    qint64 drawAndShow()
    {
        qint64 time = call("draw");
        writes_.clear();
        cpu_->setTime(0);
        cpu_->onWrite = [this, timing = cpu_->timing(),
                         start = project_.machine().screenAddress](int address, Byte value, qint64 at) {
            if (address < start || address - start >= std::ssize(screen_.bytes))
                return;
            screen_.bytes[address - start] = value;
            writes_.push_back({timing.microseconds(at), address - start, value});
        };
        time += call("show");
        cpu_->onWrite = nullptr;
        return time;
    }

    Project project_;
    Cast cast_;
    SceneCompiler compiler_;
    Screen scenery_;
    ScenePlayer player_;
    std::unique_ptr<Cpu> cpu_;
    int frame_ = 0;
    Screen screen_;
    int microseconds_ = 0;
    std::vector<ScreenWrite> writes_;
};

} // namespace

std::unique_ptr<Simulation> simulateScene(const Project& project)
{
    return std::make_unique<SceneSimulation>(project);
}

SceneCost sceneCost(const Project& project, int moves, Keys keys)
{
    SceneSimulation simulation(project);
    SceneCost cost{.quickest = INT_MAX, .bytes = simulation.bytes()};
    for (int move = 0; move < std::max(1, moves); ++move) {
        simulation.advance(keys);
        cost.quickest = std::min(cost.quickest, simulation.microseconds());
        cost.slowest = std::max(cost.slowest, simulation.microseconds());
    }
    cost.frames = std::max(project.scenes.first().framesPerMove, divideUp(cost.slowest, kFrameMicroseconds));
    return cost;
}

SceneCost previewCost(const Project& project, int moves, Keys keys)
{
    if (!project.scenes.first().actors.isEmpty())
        return sceneCost(project, moves, keys);
    const SpriteSimulation lone = loneSpriteOf(project);
    const int slowest = lone.rate().slowest;
    if (slowest == 0)
        return sceneCost(project, moves, keys);
    const Sprite& sprite = project.sprites.first();
    const bool fast = sprite.routine == Routine::Standard && !project.machine().isCpc();
    return {.quickest = slowest,
            .slowest = slowest,
            .frames = lone.framesPerMove(),
            .bytes = figuresOf(project.machine(), sprite, fast ? Routine::Fast : sprite.routine, sprite.favour).bytes};
}

} // namespace filma
