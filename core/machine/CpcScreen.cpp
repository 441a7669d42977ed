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
        ld a,h
        and $3F                 ; this leaves 2048 * scanline + 80 * row + column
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
