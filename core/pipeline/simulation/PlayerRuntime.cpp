#include "core/codegen/scene/ScenePlayer.h"
#include "core/pipeline/simulation/Runtime.h"

namespace filma {
namespace {

/// What the player's main loop spends on calling the passes and on noticing the start of a frame.
constexpr int kMainLoopMicroseconds = 60;

/// Calls the player's passes as its own main loop does, with the show pass at the start of a frame.
class PlayerRuntime : public Runtime {
public:
    explicit PlayerRuntime(const Screen& scenery)
        : Runtime(scenery)
    {
    }

    MoveRecord show(const Stage& stage, const SceneState& state) override
    {
        const ScenePlayer player = compiler_.compile(stage, state, scenery_, stage.framesPerMove());
        code_ = player.code;
        load(code_.address, player.bytes);
        paintShadow();
        drawBy(symbol("show"), call("draw"));
        return {};
    }

    MoveRecord move(const Stage&, const SceneState&, Keys keys) override
    {
        qint64 time = call("erase");
        time += call("read_keys");
        cpu_->memory()[symbol("keys")] = keys.left << symbol("LEFT_BIT") | keys.right << symbol("RIGHT_BIT")
                                         | keys.up << symbol("UP_BIT") | keys.down << symbol("DOWN_BIT")
                                         | keys.fire << symbol("FIRE_BIT");
        time += call("move");
        MoveRecord record = drawBy(symbol("show"), time + call("draw"));
        record.microseconds += kMainLoopMicroseconds;
        return record;
    }

private:
    [[nodiscard]] int symbol(const QString& name) const { return code_.symbols[name]; }
    qint64 call(const QString& pass) { return cpu_->call(symbol(pass)); }

    /// What the player's paint_scenery does, which is too slow to emulate after every pencil step.
    void paintShadow()
    {
        Byte* shadow = &cpu_->memory()[machine_.platform().memory.player.shadow];
        for (int y = 0; y < machine_.screen.height(); ++y) {
            const Byte* line = &scenery_.bytes[machine_.lineOffset(y)];
            for (int x = 0, columns = machine_.columns; x < columns; ++x)
                shadow[x * 256 + y] = line[x];
        }
        if (machine_.hasAttributes())
            cpu_->load(symbol("SHADOW_CELLS"), ByteSpan(scenery_.bytes).subspan(machine_.screenMap.attributesOffset));
    }

    SceneCompiler compiler_{machine_};
    Program code_;
};

} // namespace

std::unique_ptr<Runtime> playerRuntime(const Screen& scenery)
{
    return std::make_unique<PlayerRuntime>(scenery);
}

} // namespace filma
