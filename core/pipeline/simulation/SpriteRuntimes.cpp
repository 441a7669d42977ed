#include "core/base/Error.h"
#include "core/codegen/MovingRoutine.h"
#include "core/codegen/Rsx.h"
#include "core/pipeline/simulation/Runtime.h"
#include "core/render/Attributes.h"
#include "core/render/CopyCache.h"

namespace filma {
namespace {

/// A routine that is told where its one sprite goes.
class RoutineRuntime : public Runtime {
public:
    RoutineRuntime(const Screen& scenery, const Program& program)
        : Runtime(scenery)
        , program_(program)
    {
        constexpr int kStackBytes = 64;
        if (program.end() > machine_.platform().memory.end - kStackBytes)
            throw Error(Tr::tr("the routine's %1 bytes do not fit in memory; use fewer or smaller phases")
                            .arg(program.bytes.size()));
        load(program.address, program.bytes);
    }

    /// The sprite first arrives by one real step, so that there is a move to time.
    MoveRecord show(const Stage& stage, const SceneState& state) final
    {
        copies_.refresh(stage.cast().first().sprite);
        actor_ = state.actors.first();
        if (!std::exchange(shown_, true)) {
            SceneState before = state;
            stage.place(before, 0, {actor_.x - actor_.dx, actor_.y - actor_.dy});
            drawBy(prepare(stage, before.actors.first(), true));
        }
        MoveRecord record = drawBy(prepare(stage, actor_, false));
        microseconds_ = record.microseconds;
        return record;
    }

    MoveRecord move(const Stage& stage, const SceneState& state, Keys) final
    {
        return state.actors.first() == actor_ ? MoveRecord{microseconds_} : show(stage, state);
    }

protected:
    /// Sets registers and memory for a call, and returns the address to call.
    virtual int prepare(const Stage& stage, const ActorState& actor, bool first)
    {
        cpu_->set(Cpu::Register::DE, actor.x);
        cpu_->set(Cpu::Register::HL, actor.y);
        cpu_->setA(stage.tour().phaseNumber(int(stage.cast().first().sequence.size()), actor));
        return program_.address + (first ? kShowEntry : kMoveEntry);
    }

    const PackedPhase& copyOf(const Stage& stage, const ActorState& actor)
    {
        const Part& part = stage.cast().first();
        return copies_.copy(part.sprite, part.sequence[actor.step], actor.facing, actor.x % machine_.pixelsPerByte,
                            stage.tour().bytes.width());
    }

    Program program_;

private:
    CopyCache copies_{machine_};
    bool shown_ = false;
    ActorState actor_;
    int microseconds_ = 0;
};

// The next two are handed each copy as it is needed, so they can show any number of phases.

class ErasingRuntime : public RoutineRuntime {
public:
    using RoutineRuntime::RoutineRuntime;

private:
    int prepare(const Stage& stage, const ActorState& actor, bool first) override
    {
        const PackedPhase& copy = copyOf(stage, actor);
        Bytes pairs;
        for (std::size_t i = 0; i < copy.mask.size(); ++i)
            pairs.insert(pairs.end(), {copy.mask[i], copy.graphic[i]});
        cpu_->load(program_.end(), pairs);
        if (machine_.hasAttributes()) { // The routine has no code for colours.
            const int pixels = stage.cast().first().sprite.size.width() + actor.x % machine_.pixelsPerByte;
            std::ranges::copy(ByteSpan(scenery_.bytes).subspan(machine_.screenMap.attributesOffset),
                              &screen_.attributeAt(0, 0));
            colourCells(screen_, attributesUpTo(copy, pixels), actor.x / machine_.pixelsPerByte, actor.y, copy.height);
        }
        return RoutineRuntime::prepare(stage, actor, first);
    }
};

class ExtensionRuntime : public RoutineRuntime {
public:
    explicit ExtensionRuntime(const Screen& scenery)
        : RoutineRuntime(scenery, rsxProgram())
    {
        cpu_->memory()[program_.symbols["place"]] = 0xFF; // As installing does, which needs the firmware.
    }

private:
    int prepare(const Stage& stage, const ActorState& actor, bool first) override
    {
        constexpr int kParameters = 0x1000;
        constexpr int kGraphic = 20000;
        const PackedPhase& copy = copyOf(stage, actor);
        const int mask = kGraphic + int(copy.graphic.size());
        cpu_->load(kGraphic, copy.graphic);
        cpu_->load(mask, copy.mask);

        Bytes lastFirst;
        for (const int parameter : {actor.x / machine_.pixelsPerByte, actor.y, kGraphic, mask, copy.width, copy.height})
            appendWord(lastFirst, parameter);
        cpu_->load(kParameters, lastFirst);
        cpu_->set(Cpu::Register::IX, kParameters);
        cpu_->setA(first ? 6 : 2);
        return program_.symbols["commands"] + (first ? 2 : 5);
    }
};

} // namespace

std::unique_ptr<Runtime> spriteRuntime(RuntimeKind kind, const Stage& stage, const Screen& scenery,
                                       const Program& routine)
{
    const Machine& machine = stage.machine();
    if (kind == RuntimeKind::Generated)
        return std::make_unique<RoutineRuntime>(scenery, routine);
    if (kind == RuntimeKind::Erasing)
        return std::make_unique<ErasingRuntime>(
            scenery, erasingRoutine(machine, stage.tour().bytes, machine.platform().memory.demoRoutine));
    checkRsxTakes(stage.tour().bytes);
    return std::make_unique<ExtensionRuntime>(scenery);
}

} // namespace filma
