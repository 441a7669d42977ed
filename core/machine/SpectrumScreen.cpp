#include "core/machine/ScreenMap.h"

namespace filma {
namespace {

QString checkSpectrumAddress(const SpriteLimits& limits)
{
    return QString(R"(
        %1
        ld a,l
        and 31
        cp %2
        ret nc
        ld a,h
        sub $40
        cp 24
        ret nc
        rlca
        rlca
        rlca
        xor h
        and $C0
        xor h
        ld b,a                  ; the third and the scanline
        ld a,l
        rrca
        rrca
        xor b
        and $38
        xor b                   ; the line
        cp %3
        ret nc)")
        .arg(limits.findColumns, limits.columns)
        .arg(limits.lastLine + 1);
}

} // namespace

constinit const ScreenMap kSpectrumScreen{
    .lineBytes = 256,
    .rowBytes = 32,
    .blockBytes = 2048,
    .attributesOffset = 6144,
    .findByte = R"(
        ld a,l
        and $38
        rlca
        rlca
        or h
        ld c,a                  ; the row within its third, and the column
        ld a,l
        and $C0
        rrca
        rrca
        rrca
        or $40
        ld h,a                  ; the third
        ld a,l
        and 7
        or h
        ld h,a
        ld l,c)",
    .findAttribute = R"(
        ld a,e
        rrca
        rrca
        rrca
        ld h,a
        and $E0
        or d
        ld l,a
        ld a,h
        and 3
        or $58
        ld h,a)",
    .nextLine = R"(
        inc h
        ld a,h
        and 7)",
    .ifNewRow = "z",
    .ifSameRow = "nz",
    .nextRow = R"(
        ld a,l
        add a,32
        ld l,a
        jr c,@@new_third
        ld a,h
        sub 8
        ld h,a
        @@new_third:)",
    .checkAddress = checkSpectrumAddress,
};

} // namespace filma
