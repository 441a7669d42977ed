#include "tests/support/Yardsticks.h"

#include <QRandomGenerator>

namespace filma::test {

Program plainSpectrumLoop(const RoutineRequest& request)
{
    const PackedPhase phase = packSprite(machineOf(MachineId::Zx), request.sprite).first();
    QString pairs;
    for (std::size_t i = 0; i < phase.mask.size(); ++i)
        pairs += QString(" db %1,%2\n").arg(phase.mask[i]).arg(phase.graphic[i]);
    return assemble(QString(R"(
        org %1
WIDTH   equ %2
HEIGHT  equ %3

; Takes a screen address from the end of one line to the start of the next, and loops.
again   macro upper,lower,loop
        ld a,lower
        sub WIDTH-1
        ld lower,a
        inc upper
        ld a,upper
        and 7
        jr nz,$+12
        ld a,lower
        add a,32
        ld lower,a
        jr c,$+6
        ld a,upper
        sub 8
        ld upper,a
        dec b
        jp nz,loop
        endm

        jp show
        jp move
hide:   ld de,(place)
        ld hl,saved
        ld b,HEIGHT
restore:
        ld c,255
        rept WIDTH
        ldi
        endm
        dec de
        again d,e,restore
        ret

move:   push de
        push hl
        call hide
        pop hl
        pop de
show:   ld a,l
        and $38
        rlca
        rlca
        srl e
        srl e
        srl e
        or e
        ld e,a
        ld a,l
        and $C0
        rrca
        rrca
        rrca
        xor l
        and $F8
        xor l
        or $40
        ld d,a
        ld (place),de
        ld hl,saved
        ex de,hl
        ld b,HEIGHT
save:   ld c,255
        rept WIDTH
        ldi
        endm
        dec hl
        again h,l,save

        ld de,(place)
        ld hl,pairs
        ld b,HEIGHT
masked  macro
        ld a,(de)
        and (hl)
        inc hl
        or (hl)
        inc hl
        ld (de),a
        endm
draw:   rept WIDTH-1
        masked
        inc e
        endm
        masked
        again d,e,draw
        ret

place:  dw 0
saved:  ds WIDTH*HEIGHT
pairs:
)")
                        .arg(request.address)
                        .arg(phase.width)
                        .arg(phase.height)
                    + pairs);
}

qint64 yardstickTime(const RoutineRequest& request, Trial trial)
{
    const Machine& machine = machineOf(request.machine);
    const QSize bytes(request.copies.width(machine, request.sprite.size.width()), request.sprite.size.height());
    if (machine.platform().runsCpctelera)
        return 4 * (request.routine == Routine::CompiledDraw ? cpcteleraDrawTime(bytes) : cpcteleraMoveTime(bytes));
    RoutineRequest moving = request;
    moving.routine = Routine::Fast;
    return slowestCall(moving, plainSpectrumLoop(request), trial);
}

RoutineRequest benchmarkRequest(MachineId machine, const Sprite& sprite, Routine routine, Favour favour)
{
    return {.machine = machine,
            .sprite = sprite,
            .routine = routine,
            .favour = favour,
            .steps = {{machineOf(machine).pixelsPerByte, 2}},
            .address = machineOf(machine).platform().memory.usualAddress};
}

Sprite speckledDisc(const Machine& machine, QSize size, int phases)
{
    QRandomGenerator random(1);
    QList<Picture> pictures(phases, Picture(size, kEmpty));
    for (int phase = 0; phase < phases; ++phase) {
        for (int y = 0; y < size.height(); ++y) {
            for (int x = 0; x < size.width(); ++x) {
                const double across = (2.0 * x + 1) / size.width() - 1;
                const double down = (2.0 * y + 1) / size.height() - 1;
                const double dent = phase == 0 ? 0 : (1 + std::sin(phase + 4 * std::atan2(across, down))) / 8;
                if (across * across + down * down < 1 - dent)
                    pictures[phase].set(x, y, Pen(random.bounded(machine.pens)));
            }
        }
    }
    return Sprite::of("disc", pictures);
}

Sprite widenedForSpectrum(const Sprite& modeOneSprite)
{
    const Picture narrow = modeOneSprite.phases[0].right.cels[0];
    Picture wide({2 * narrow.width(), narrow.height()}, kEmpty);
    for (int y = 0; y < wide.height(); ++y)
        for (int x = 0; x < wide.width(); ++x)
            if (const Pen pen = narrow.at(x / 2, y); pen != kEmpty)
                wide.set(x, y, pen >> x % 2 & 1);
    return Sprite::of(modeOneSprite.name, {wide});
}

} // namespace filma::test
