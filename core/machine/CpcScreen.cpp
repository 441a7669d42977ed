#include "core/machine/ScreenMap.h"

#include <QStringList>

namespace filma {
namespace {

// Within its bank, an address is 2048 * scanline + 80 * row + column. Each of the two checks below either returns,
// or ends with the carry set if the address is good.

QString checkByArithmetic(const SpriteLimits& limits)
{
    const int lastRow = limits.lastLine / 8 * 80;
    return QString(R"(
        %1
        ld a,h
        and 7                   ; with L, this leaves 80 * row + column
        ld b,a
        ld a,l
        sub %2
        ld d,a
        ld a,b
        sbc a,%3                ; A and D now count from the last row that the sprite can start in
        jr c,@above_last_row
        ret nz
        ld a,h
        and $38
        cp %4
        ret nc                  ; in that row, this scanline is too low
        ld a,d
        jr @check_column
        @above_last_row:
        add a,a                 ; 256 bytes are three rows and 16 columns
        add a,a
        add a,a
        add a,a
        add a,d
        jr c,@drop_rows
        sub 16
        @drop_rows:
        sub 80
        jr c,@one_row_back
        sub 80
        jr nc,@check_column
        @one_row_back:
        add a,80
        @check_column:
        cp %5)")
        .arg(limits.findColumns)
        .arg(lastRow % 256)
        .arg(lastRow / 256)
        .arg(8 * (limits.lastLine % 8 + 1))
        .arg(limits.columns);
}

QString checkByTable(const SpriteLimits& limits)
{
    QString code = QString(R"(
        ld a,h
        and $38
        cp %1
        sbc a,a
        add a,@column_page+1
        ld d,a                  ; the table for this scanline
        ld a,l
        xor h
        and $F0
        xor h
        ld e,a
        ld a,(de)
        add a,l                 ; the column, or 80 and more if the row is too low
        )")
                       .arg(8 * (limits.lastLine % 8 + 1));
    if (!limits.findColumns.isEmpty())
        code += QStringList{"ld b,a", limits.findColumns, "ld a,b"}.join('\n');
    return code + "\ncp " + limits.columns;
}

/// An entry's index is the high half of L and the low half of H. These tell the row, as rows start at multiples of 16.
QString columnTables(const SpriteLimits& limits)
{
    QString code = R"(
        ; What to add to L to get the column. The second page is for scanlines that are too low in the last row.
        ds (256-($ & 255)) & 255
        @column_tables:
        @column_page equ @column_tables/256)";
    for (const int rows : {limits.lastLine / 8 + 1, limits.lastLine / 8}) {
        for (int low = 0; low < 256; low += 16) {
            QStringList entries;
            for (int high = 0; high < 16; ++high) {
                const int offset = high % 8 * 256 + low;
                entries.append(QString::number(((offset < 80 * rows ? offset % 80 : 80) - low) & 0xFF));
            }
            code += "\ndb " + entries.join(',');
        }
    }
    return code;
}

QString checkCpcAddress(const SpriteLimits& limits)
{
    constexpr auto kDrawIfGood = R"(
        ld a,c
        jp c,@draw_unchecked
        ret)";
    return limits.mayUseTables ? checkByTable(limits) + kDrawIfGood + columnTables(limits)
                               : checkByArithmetic(limits) + kDrawIfGood;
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
