#include "core/codegen/routines/RoutineCost.h"

namespace filma {
namespace {

/// Larger sprites and longer animations are sampled, so that timing them takes no longer than this many bytes.
constexpr int kTrialBytes = 400'000;

class Stopwatch {
public:
    Stopwatch(const RoutineRequest& request, const Program& program, Trial trial)
        : request_(request)
        , machine_(machineOf(request.machine))
        , range_(machine_.screen - request.sprite.size)
        , address_(program.address)
        , drawEntry_(trial.unchecked ? kUncheckedDrawEntry : kDrawEntry)
        , startTime_(trial.startTime)
        , cpu_(machine_.platform())
    {
        cpu_.load(program.address, program.bytes);
        // The stack goes next to the routine, on a side that has room.
        cpu_.set(Cpu::Register::SP, program.address % 0x4000 >= 256 ? program.address : program.end() + 32);
    }

    qint64 draw(QPoint at, int phase)
    {
        const int shift = at.x() % machine_.pixelsPerByte * request_.copies.shifts / machine_.pixelsPerByte;
        cpu_.set(Cpu::Register::HL,
                 machine_.screenAddress + machine_.lineOffset(at.y()) + at.x() / machine_.pixelsPerByte);
        cpu_.setA(phase * request_.copies.shifts + shift);
        cpu_.setTime(startTime_);
        return cpu_.call(address_ + drawEntry_);
    }

    /// The slowest of the moves that end at `to` in this phase.
    qint64 move(QPoint to, int phase)
    {
        const Pace pace = request_.sprite.pace;
        const QPoint step = request_.steps.value(0, {pace.dx, pace.dy});
        const int phases = int(request_.sprite.phases.size());
        qint64 slowest = 0;
        for (const QPoint sign : {QPoint(1, 1), QPoint(1, -1), QPoint(-1, 1), QPoint(-1, -1)}) {
            const QPoint from = to - QPoint(sign.x() * std::abs(step.x()), sign.y() * std::abs(step.y()));
            const int facing = request_.copies.mirror && sign.x() < 0 ? phases : 0;
            if (!QRect(QPoint(), range_ + QSize(1, 1)).contains(from))
                continue;
            for (int back = 0; back < std::min(phases, 2); ++back) {
                placeSprite(cpu_, address_ + kShowEntry, from, facing + wrap(phase - back, phases));
                cpu_.setTime(startTime_);
                slowest = std::max(slowest, placeSprite(cpu_, address_ + kMoveEntry, to, facing + phase));
            }
        }
        return slowest;
    }

private:
    const RoutineRequest& request_;
    const Machine& machine_;
    QSize range_;
    int address_;
    int drawEntry_;
    int startTime_;
    Cpu cpu_;
};

} // namespace

qint64 placeSprite(Cpu& cpu, int entry, QPoint pixel, int phase)
{
    cpu.set(Cpu::Register::DE, pixel.x());
    cpu.set(Cpu::Register::HL, pixel.y());
    cpu.setA(phase);
    return cpu.call(entry);
}

qint64 slowestCall(const RoutineRequest& request, const Program& program, Trial trial, Progress& progress)
{
    const Machine& machine = machineOf(request.machine);
    const Sprite& sprite = request.sprite;
    const QSize range = machine.screen - sprite.size;
    const int width = machine.bytesFor(sprite.size.width());

    // Where lines cross pages, compiled code differs by the column's last two bits. It is tried at a page's end.
    const bool crosses = machine.screenMap.linesCrossPages();
    const int columns = crosses && request.routine != Routine::Fast ? 4 : 1;
    const int column = crosses ? 256 - machine.lineOffset(72) % 256 - divideUp(width, 2) : 12;
    const int left = std::min(column * machine.pixelsPerByte, range.width() * 3 / 4);
    const int top = trial.everyLine ? 0 : qBound(0, 68, std::max(0, range.height() / 2 - 4));
    const int bottom = trial.everyLine ? range.height() : std::min(top + 7, range.height());
    QList<std::pair<QPoint, int>> calls;
    for (int phase = 0; phase < sprite.phases.size(); ++phase)
        for (int y = top; y <= bottom; ++y)
            for (int x = 0; x < columns * machine.pixelsPerByte; x += machine.pixelsPerByte / request.copies.shifts)
                calls.append({{qBound(0, left + x, range.width()), y}, phase});

    // Large sprites try only some of the calls. The stride is odd, so that it still meets every alignment.
    const qsizetype stride = trial.everyLine ? 1 : calls.size() * 16 * width * sprite.size.height() / kTrialBytes | 1;
    Stopwatch stopwatch(request, program, trial);
    qint64 slowest = 0;
    for (qsizetype i = 0; i < calls.size(); i += stride) {
        progress.advance(0);
        const auto [at, phase] = calls[i];
        slowest = std::max(slowest, request.routine == Routine::CompiledDraw ? stopwatch.draw(at, phase)
                                                                             : stopwatch.move(at, phase));
    }
    return slowest;
}

int cpcteleraDrawTime(QSize bytes)
{
    return 4 + (20 + 18 * bytes.width()) * bytes.height() + 10 * divideUp(bytes.height(), 8);
}

int cpcteleraMoveTime(QSize bytes)
{
    return cpcteleraDrawTime(bytes) + (41 + 11 * bytes.width()) * bytes.height() + 17 * divideUp(bytes.height(), 8);
}

} // namespace filma
