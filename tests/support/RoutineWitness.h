#pragma once

#include "core/codegen/routines/RoutineCost.h"
#include "tests/support/SaveUnder.h"
#include "tests/support/Support.h"

#include <cmath>
#include <ranges>

namespace filma::test {

/// Runs a routine beside the C++ renderer, and notes the first way in which it misbehaves.
class Witness {
public:
    Witness(const RoutineRequest& request, QRandomGenerator& random)
        : request_(request)
        , machine_(machineOf(request.machine))
        , program_(spriteRoutine(request))
        , packed_(packSprite(machine_, request.sprite, request.copies))
        , expected_(randomScreen(random, machine_))
        , sceneryColours_(expected_.attributes())
        , random_(random)
        , cpu_(machine_.platform())
    {
        cpu_.load(machine_.screenAddress, expected_.bytes);
        cpu_.load(program_.address, program_.bytes);
        // A handler that uses the stack, as the firmware's does: PUSH AF, PUSH HL, POP HL, POP AF, EI, RET.
        cpu_.load(0x38, Bytes{0xF5, 0xE5, 0xE1, 0xF1, 0xFB, 0xC9});
        cpu_.interruptEvery(300 + random.bounded(900));
        cpu_.set(Register::SP, kStack);
        for (const Register kept : kKept)
            cpu_.set(kept, kKeptValue);
        cpu_.onWrite = [this](int address, Byte, qint64) { noteWrite(address); };
    }

    [[nodiscard]] const Program& program() const { return program_; }
    [[nodiscard]] QString fault() const { return fault_; }

    void place(int entry, QPoint at, int phase)
    {
        expectMove(at, phase);
        doing_ = QString("entry %1 at %2,%3 in phase %4").arg(entry).arg(at.x()).arg(at.y()).arg(phase);
        area_ = QRect(QPoint(at.x() / machine_.pixelsPerByte, at.y()), QSize(packed_[0].width, packed_[0].height));
        cpu_.set(Register::DE, at.x());
        cpu_.set(Register::HL, random_.bounded(256) << 8 | at.y());
        call(entry, phase);
    }

    /// Calls one of BASIC's entries as BASIC does. It must do nothing unless `isValid`.
    void callFromBasic(int entry, const QList<double>& numbers, bool isValid)
    {
        const auto number = [&](int index) { return qRound(numbers[index]); };
        if (isValid && request_.routine == Routine::CompiledDraw)
            expectDraw({number(0), number(1)}, number(2));
        else if (isValid)
            expectMove({number(0), number(1)}, number(2));
        doing_ = "from BASIC with " + QDebug::toString(numbers);
        passFromBasic(numbers);
        call(entry, machine_.platform().basic.takesExtension ? int(numbers.size()) : random_.bounded(256));
        check(isValid || std::ranges::none_of(written_, std::identity()), "the screen was written to");
    }

    void hide()
    {
        renderer_.hide(expected_);
        std::ranges::copy(sceneryColours_.cells(), expected_.bytes.end() - std::ssize(sceneryColours_.cells()));
        doing_ = "hide";
        area_ = {};
        call(kHideEntry, random_.bounded(256));
    }

    void draw(QPoint at, int phase)
    {
        const QPoint byte(at.x() / machine_.pixelsPerByte, at.y());
        const PackedPhase& copy = copyAt(at, phase);
        expectDraw(at, phase);
        doing_ = QString("draw at %1,%2 in phase %3").arg(at.x()).arg(at.y()).arg(phase);
        cpu_.set(Register::HL, machine_.screenAddress + machine_.lineOffset(byte.y()) + byte.x());
        call(kDrawEntry, int(&copy - packed_.constData()));
    }

    /// Calls an entry with arguments that it must refuse.
    void callInVain(int entry, int de, int hl, int a)
    {
        doing_ = QString("entry %1 with DE %2, HL %3 and A %4").arg(entry).arg(de).arg(hl).arg(a);
        const Bytes before = toBytes(cpu_.memory().subspan(program_.address, program_.bytes.size()));
        cpu_.set(Register::DE, de);
        cpu_.set(Register::HL, hl);
        call(entry, a);
        check(std::ranges::none_of(written_, std::identity()), "the screen was written to");
        check(std::ranges::equal(cpu_.memory().subspan(program_.address, before.size()), before),
              "the routine changed");
    }

    /// Changes a byte of scenery beside the sprite, as a game may between moves.
    void repaintScenery()
    {
        const QPoint at = area_.topLeft() - QPoint(3, 3)
                          + QPoint(random_.bounded(area_.width() + 6), random_.bounded(area_.height() + 6));
        const QPoint byte(wrap(at.x(), machine_.columns), wrap(at.y(), machine_.screen.height()));
        if (area_.adjusted(area_.right() >= machine_.columns ? -1 : 0, 0, 0, 0).contains(byte))
            return;
        expected_.at(byte.x(), byte.y()) ^= 0x5A;
        cpu_.memory()[machine_.screenAddress + machine_.lineOffset(byte.y()) + byte.x()] ^= 0x5A;
    }

private:
    using Register = Cpu::Register;

    static constexpr int kStack = 0x0400;
    static constexpr int kStackBytes = 24;
    static constexpr int kKeptValue = 0x0234; ///< It is also where BASIC's numbers go, since IX points at them.
    static constexpr Register kKept[] = {Register::AltAF, Register::AltBC, Register::AltDE,
                                         Register::AltHL, Register::IX,    Register::IY};

    [[nodiscard]] const PackedPhase& copyAt(QPoint at, int phase) const
    {
        const int shifts = request_.copies.shifts;
        return packed_[phase * shifts + at.x() % machine_.pixelsPerByte * shifts / machine_.pixelsPerByte];
    }

    void expectMove(QPoint at, int phase)
    {
        renderer_.move(expected_, copyAt(at, phase), {at.x() / machine_.pixelsPerByte, at.y()});
        std::ranges::copy(sceneryColours_.cells(), expected_.bytes.end() - std::ssize(sceneryColours_.cells()));
        expectColours(at, phase);
    }

    void expectDraw(QPoint at, int phase)
    {
        SaveUnder().move(expected_, copyAt(at, phase), {at.x() / machine_.pixelsPerByte, at.y()});
        expectColours(at, phase);
    }

    /// Each cell that the sprite touches takes its colours from the copy's row nearest to its middle.
    void expectColours(QPoint at, int phase)
    {
        const Grid<Byte>& cells = copyAt(at, phase).attributes;
        if (cells.isNull())
            return;
        const int grain = 8 / request_.copies.shifts;
        const QRect area(QPoint(at.x() / grain * grain, at.y()), request_.sprite.size);
        for (int row = area.top() / 8; row <= area.bottom() / 8; ++row)
            for (int column = area.left() / 8; column <= area.right() / 8; ++column)
                expected_.attributeAt(column, row) =
                    cells.at(column - area.x() / 8, qBound(0, (row * 8 + 4 - area.y()) / 8, cells.height() - 1));
    }

    /// Locomotive BASIC stacks whole numbers. Sinclair BASIC puts them in the DEF FN line, in either of its two forms.
    void passFromBasic(const QList<double>& numbers)
    {
        Bytes bytes;
        if (machine_.platform().basic.takesExtension) {
            for (const double number : numbers | std::views::reverse)
                appendWord(bytes, qRound(number) & 0xFFFF);
        } else {
            for (const double number : numbers) {
                append(bytes, Bytes{' ', 'x', 14});
                append(bytes, sinclairNumber(number));
                bytes.push_back(',');
            }
            bytes.push_back(')');
            cpu_.load(23563, Bytes{kKeptValue & 0xFF, kKeptValue >> 8});
        }
        cpu_.load(kKeptValue, bytes);
    }

    Bytes sinclairNumber(double number)
    {
        const int whole = int(number);
        if (number == 0 || (whole == number && std::abs(whole) < 0x10000 && random_.bounded(2)))
            return {0, Byte(whole < 0 ? 0xFF : 0), Byte(whole), Byte(whole >> 8), 0};
        int exponent = 0;
        const auto mantissa = quint32(std::ldexp(std::frexp(std::abs(number), &exponent), 32));
        return {Byte(128 + exponent), Byte((mantissa >> 24 & 0x7F) | (number < 0 ? 0x80 : 0)), Byte(mantissa >> 16),
                Byte(mantissa >> 8), Byte(mantissa)};
    }

    void check(bool holds, const char* problem)
    {
        if (!holds && fault_.isEmpty())
            fault_ = doing_ + ": " + problem;
    }

    void noteWrite(int address)
    {
        const int offset = address - machine_.screenAddress;
        const bool inPicture =
            offset >= 0 && offset < machine_.screenBytes && (machine_.hasAttributes() || offset % 2048 < 2000);
        if (inPicture)
            check(!std::exchange(written_[offset], true), "a screen byte was written twice");
        else
            check((address >= program_.address && address < program_.end())
                      || (address < kStack && address >= kStack - kStackBytes),
                  "a stray write");
    }

    void call(int entry, int a)
    {
        written_.fill(false);
        cpu_.set(Register::AF, a << 8 | random_.bounded(256));
        cpu_.set(Register::BC, random_.bounded(0x10000));
        cpu_.call(program_.address + entry);
        check(std::ranges::equal(cpu_.memory().subspan(machine_.screenAddress, machine_.screenBytes), expected_.bytes),
              "the screen differs");
        check(cpu_.interruptsEnabled(), "interrupts are off");
        check(cpu_.get(Register::SP) == kStack, "the stack has moved");
        for (const Register kept : kKept)
            check(cpu_.get(kept) == kKeptValue, "a register was not kept");
    }

    const RoutineRequest& request_;
    const Machine& machine_;
    Program program_;
    QList<PackedPhase> packed_;
    Screen expected_;
    Grid<Byte> sceneryColours_;
    QRandomGenerator& random_;
    Cpu cpu_;
    SaveUnder renderer_;
    QRect area_;
    std::array<bool, 16384> written_{};
    QString doing_;
    QString fault_;
};

} // namespace filma::test
