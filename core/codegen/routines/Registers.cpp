#include "core/codegen/routines/Registers.h"

#include "core/codegen/routines/InstructionTimes.h"

#include <ranges>

namespace filma::routines {
namespace {

using Needs = Draft::Step::Needs;

constexpr char kRegisterNames[] = "abcde";
constexpr int kA = 0;
constexpr short kUnknown = -1;
constexpr int kImmediate = -1;

/// The constants in A, B, C, D and E.
using Held = std::array<short, 5>;
constexpr Held kNothingHeld{kUnknown, kUnknown, kUnknown, kUnknown, kUnknown};

/// Puts a value into a register in the quickest way, writing the code if `out` is given. Returns the time.
int loadByte(Held& held, int target, int value, AsmText* out)
{
    const int before = std::exchange(held[target], kUnknown);
    const auto source = std::ranges::find(held, value) - held.begin();
    held[target] = short(value);
    if (before == value)
        return 0;
    const char name = kRegisterNames[target];
    const bool neighbour = before != kUnknown && std::abs(before - value) == 1;
    if (out && source < std::ssize(held))
        out->add("ld %1,%2", name, kRegisterNames[source]);
    else if (out && neighbour)
        out->add("%1 %2", value > before ? "inc" : "dec", name);
    else if (out)
        out->add("ld %1,%2", name, hexByte(value));
    return source < std::ssize(held) || neighbour ? commonTimes().copyRegister : commonTimes().loadByte;
}

QString pairName(int high)
{
    return QString::fromLatin1(kRegisterNames + high, 2);
}

int loadWord(Held& held, int high, int value, AsmText* out)
{
    const auto byHalves = [&](Held& registers, AsmText* code) {
        const int time = loadByte(registers, high, value >> 8, code);
        return time + loadByte(registers, high + 1, value & 0xFF, code);
    };
    if (Held trial = held; byHalves(trial, nullptr) < commonTimes().loadWord)
        return byHalves(held, out);
    byHalves(held, nullptr);
    if (out)
        out->add("ld %1,%2", pairName(high), hexWord(value));
    return commonTimes().loadWord;
}

/// Takes one step with its constant in the register `choice`, and returns what the constant cost.
int takeStep(const Draft::Step& step, Held& held, int choice, AsmText* out)
{
    int time = 0;
    if (step.needs == Needs::Word)
        time = loadWord(held, choice, step.value, out);
    else if (step.needs == Needs::Byte)
        time = choice == kImmediate ? commonTimes().immediate : loadByte(held, choice, step.value, out);
    if (step.changesA)
        held[kA] = kUnknown;

    if (out && step.needs == Needs::Nothing)
        out->add(step.code);
    else if (out && step.needs == Needs::Word)
        out->add(step.code, pairName(choice));
    else if (out)
        out->add(step.code, choice == kImmediate ? hexByte(step.value) : QString(kRegisterNames[choice]));
    return time;
}

/// Knows which steps still need each value, and so how much it is worth to keep that value in a register.
class FutureUses {
public:
    explicit FutureUses(std::span<const Draft::Step> steps)
        : steps_(steps)
    {
        for (int i = int(steps.size()) - 1; i >= 0; --i) {
            for (const int value : bytesOf(steps[i]))
                uses_[value].push_back(i);
            if (steps[i].changesA)
                lossesOfA_.push_back(i);
        }
    }

    void pass(int step)
    {
        now_ = step;
        for (const int value : bytesOf(steps_[step]))
            uses_[value].pop_back();
        if (steps_[step].changesA)
            lossesOfA_.pop_back();
    }

    /// The result is in microseconds times kScale. Keeping a value can save no more than the time to load it again,
    /// so only its next two uses count. The further off a use is, the less it counts.
    [[nodiscard]] int worth(int target, int value) const
    {
        int worth = 0;
        if (value == kUnknown)
            return worth;
        for (const int use : uses_[value] | std::views::reverse | std::views::take(2))
            if (target != kA || lossesOfA_.empty() || use < lossesOfA_.back())
                worth += 1 + kScale * kHalfLife / (kHalfLife + use - now_);
        return worth;
    }

    static constexpr int kScale = 64;

private:
    static constexpr int kHalfLife = 40;

    static QVarLengthArray<int, 2> bytesOf(const Draft::Step& step)
    {
        if (step.needs == Needs::Word)
            return {step.value >> 8, step.value & 0xFF};
        return QVarLengthArray<int, 2>(step.needs == Needs::Byte ? 1 : 0, step.value);
    }

    std::span<const Draft::Step> steps_;
    std::array<std::vector<int>, 256> uses_; ///< The steps that need each value, with the next one last.
    std::vector<int> lossesOfA_;
    int now_ = 0;
};

QVarLengthArray<int, 6> choicesFor(const Draft::Step& step, const Held& held, int spareCount)
{
    QVarLengthArray<int, 6> choices;
    if (step.needs == Needs::Word) {
        for (int high = 1; high < spareCount; high += 2)
            choices.append(high);
        return choices;
    }
    choices.append(kImmediate);
    for (int target = step.changesA ? 1 : 0; step.needs == Needs::Byte && target < spareCount; ++target) {
        if (held[target] == step.value)
            return {target};
        choices.append(target);
    }
    return choices;
}

/// A beam search, which follows the few most promising sets of register contents from step to step.
std::vector<int> bestChoices(std::span<const Draft::Step> steps, int spareCount)
{
    constexpr std::size_t kBeamWidth = 6;
    struct Option {
        Held held = kNothingHeld;
        int time = 0;
        int rank = 0;
        int parent = 0;
        int choice = kImmediate;
    };
    FutureUses future(steps);
    std::vector<Option> kept(1);
    std::vector<Option> options;
    int beamStart = 0;
    for (int i = 0; i < std::ssize(steps); ++i) {
        future.pass(i);
        options.clear();
        for (int parent = beamStart; parent < std::ssize(kept); ++parent) {
            for (const int choice : choicesFor(steps[i], kept[parent].held, spareCount)) {
                Option option{kept[parent].held, kept[parent].time, 0, parent, choice};
                option.time += takeStep(steps[i], option.held, choice, nullptr);
                option.rank = option.time * FutureUses::kScale;
                for (int target = 0; target < spareCount; ++target) {
                    const int worth = future.worth(target, option.held[target]);
                    option.rank -= worth;
                    if (worth == 0)
                        option.held[target] = kUnknown;
                }
                options.push_back(option);
            }
        }
        std::ranges::sort(options, {}, [](const Option& o) { return std::tuple(o.rank, o.parent, o.choice); });
        beamStart = int(kept.size());
        for (const Option& option : options) {
            const auto beam = std::span(kept).subspan(beamStart);
            if (beam.size() < kBeamWidth && std::ranges::find(beam, option.held, &Option::held) == beam.end())
                kept.push_back(option);
        }
    }
    std::vector<int> choices(steps.size());
    int option = beamStart;
    for (int& choice : choices | std::views::reverse)
        choice = kept[std::exchange(option, kept[option].parent)].choice;
    return choices;
}

} // namespace

Draft::Draft(int spareCount)
    : spareCount_(spareCount)
{
}

void Draft::add(const QString& code, Effect effect)
{
    steps_.push_back({code, Needs::Nothing, 0, effect == Effect::ChangesA});
    time_ += timeOf(code);
}

void Draft::addUnless(const QString& condition, const QString& code)
{
    const QString jump = QString("jr %1,@@skip").arg(condition);
    steps_.push_back({QStringList{jump, code, "@@skip:"}.join('\n'), Needs::Nothing, 0, true});
    time_ += timeOf(jump);
}

void Draft::addWithByte(const QString& code, int value, Effect effect)
{
    steps_.push_back({code, Needs::Byte, value & 0xFF, effect == Effect::ChangesA});
    time_ += timeOf(code.arg('b'));
}

void Draft::addWithWord(const QString& code, int value)
{
    steps_.push_back({code, Needs::Word, value & 0xFFFF});
    time_ += timeOf(code.arg("bc"));
}

int Draft::finish(AsmText& out) const
{
    const std::vector<int> choices = bestChoices(steps_, spareCount_);
    Held held = kNothingHeld;
    int time = time_;
    for (std::size_t i = 0; i < steps_.size(); ++i)
        time += takeStep(steps_[i], held, choices[i], &out);
    return time;
}

} // namespace filma::routines
