#include "core/machine/ScreenMap.h"

namespace filma {
namespace {

QString checkCpcAddress(const SpriteLimits& limits)
{
    const int lastRow = limits.lastLine / 8 * 80;
    return QString(R"(
        ld a,h                  ; an address is $C000 + 2048 * scanline + 80 * row + column
        sub $C0
        ret c
        ld de,%1                ; the start of the first row that is too low for this scanline
        cp %2
        jr c,@check_row
        ld de,%3
        @check_row:
        and 7
        ld b,a
        ld a,l
        sub e
        ld a,b
        sbc a,d
        ret nc
        %4
        ld a,b                  ; 256 bytes are three rows and 16 columns
        add a,a
        add a,a
        add a,a
        add a,a
        add a,l
        jr c,@drop_two_rows
        cp 160
        jr c,@check_column
        @drop_two_rows:
        sub 160
        cp 160
        jr nc,@drop_two_rows
        @check_column:
        cp %5
        jr c,@checked
        sub 80
        cp %5
        @checked:)")
        .arg(lastRow + 80)
        .arg(8 * (limits.lastLine % 8 + 1))
        .arg(lastRow)
        .arg(limits.findColumns, limits.columns);
}

} // namespace

constinit const ScreenMap kCpcScreen{
    .lineBytes = 2048,
    .rowBytes = 80,
    .blockBytes = 8 * 80,
    .inAnyBank = true,
    .findByte = R"(
        ld c,h
        ld a,l
        and 7
        rlca
        rlca
        rlca
        or $C0
        ld b,a                  ; the scanline and the column
        ld a,l
        and $F8
        rrca
        ld l,a
        rrca
        rrca
        add a,l                 ; 5 times the row
        ld l,a
        ld h,0
        add hl,hl
        add hl,hl
        add hl,hl
        add hl,hl
        add hl,bc)",
    .nextLine = R"(
        ld a,h
        add a,8
        ld h,a)",
    .ifNewRow = "c",
    .ifSameRow = "nc",
    .nextRow = R"(
        ld a,l
        add a,80
        ld l,a
        ld a,h
        adc a,$C0
        ld h,a)",
    .checkAddress = checkCpcAddress,
};

} // namespace filma
