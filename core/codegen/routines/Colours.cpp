#include "core/codegen/routines/Colours.h"

#include "core/codegen/routines/Pointers.h"
#include "core/machine/Palette.h"

namespace filma::routines {
namespace {

/// One page of saved colours holds eight rows of cells. A taller sprite needs three pages, which hold the whole screen.
int colourPages(const Poses& poses)
{
    return divideUp(poses.height + Attribute::kCell - 1, Attribute::kCell) <= 8 ? 1 : 3;
}

void addColourTable(AsmText& out, const Poses& poses)
{
    out.add("; Where each copy's colours are.");
    out.add("@colour_table:");
    for (const CopyColours& colours : poses.colours)
        out.add("dw @colours%1", poses.colours.indexOf(colours));
    out.add("; Columns to skip, columns to colour, and then the rows of attributes, with the first and last twice.");
    for (int copy = 0; copy < poses.colours.size(); ++copy) {
        if (poses.colours.indexOf(poses.colours[copy]) != copy)
            continue;
        const auto& [column, cells] = poses.colours[copy];
        out.add("@colours%1:", copy);
        out.add("db %1,%2", column, cells.width());
        for (int row = -1; !cells.isNull() && row <= cells.height(); ++row)
            out.addBytes(cells.row(qBound(0, row, cells.height() - 1)));
    }
}

void addFindCells(AsmText& out, const Poses& poses)
{
    out.add(R"(
        ; For copy A at column H of line L, finds the B rows and C columns of cells from column D of row E, and
        ; points HL at their colours. C is 0 if the copy has no colours.
        @find_cells:
        ex de,hl)");
    if (poses.colours.size() == 1)
        out.add("ld hl,@colours0");
    else
        out.add(R"(
            ld l,a
            ld h,0
            add hl,hl
            ld bc,@colour_table
            add hl,bc
            ld a,(hl)
            inc hl
            ld h,(hl)
            ld l,a)");
    out.add(R"(
        ld a,d
        add a,(hl)
        ld d,a
        inc hl
        ld c,(hl)
        inc hl
        ld a,e
        and 7
        cp 5
        jr nc,@count_rows       ; a sprite that starts low in a cell uses its first row twice
        ld b,0
        add hl,bc
        @count_rows:
        add a,%1
        rrca
        rrca
        rrca
        and 31
        ld b,a
        ld a,e
        rrca
        rrca
        rrca
        and 31
        ld e,a
        ret)",
            poses.height + Attribute::kCell - 1);
}

void addPaintCells(AsmText& out, const Poses& poses)
{
    out.add(R"(
        ; Colours the cells that have been found.
        @paint_cells:
        inc c
        dec c
        ret z
        push hl)");
    out.add(poses.machine->screenMap.findAttribute);
    out.add(R"(
        ex de,hl
        pop hl
        ld a,b
        @paint_row:
        push bc
        push de
        ld b,0
        ldir
        ex (sp),hl
        ld c,32
        add hl,bc
        ex de,hl
        pop hl
        pop bc
        dec a
        jr nz,@paint_row
        ret)");
}

/// A subroutine that runs `copy` for each cell that is in the rectangle at the label `own` but not in that at
/// `other`, with HL at its attribute and DE at its slot.
void addCellLoop(AsmText& out, const Poses& poses, const QString& label, const QString& own, const QString& other,
                 const QString& copy)
{
    out.add(R"(
        %1:
        ld de,(%2)
        ld bc,(%2+2)
        inc c
        dec c
        ret z
        %1_row:
        push bc
        push de
        ld b,c
        ld hl,(%3)
        ld a,d
        sub h
        ld c,a                  ; the column, counted from the other rectangle's first
        ld a,e
        sub l
        ld hl,(%3+2)
        cp h
        sbc a,a
        and l
        ld (%1_shared+1),a)",
            label, own, other);
    out.add(poses.machine->screenMap.findAttribute);
    if (colourPages(poses) == 1)
        out.add("ld d,@colour_page");
    else
        out.add(R"(
            and 3
            add a,@colour_page
            ld d,a)");
    out.add(R"(
        %1_cell:
        ld a,c
        %1_shared:
        cp 0                    ; the columns that the other rectangle has in this row
        jr c,%1_next
        ld e,l
        %2
        %1_next:
        inc l
        inc c
        djnz %1_cell
        pop de
        pop bc
        inc e
        djnz %1_row
        ret)",
            label, copy);
}

} // namespace

AsmText paintingCode(const Poses& poses)
{
    AsmText out;
    out.add(R"(
        ; Gives the cells under copy A, at column H of line L, its colours.
        @paint:
        call @find_cells)");
    addPaintCells(out, poses);
    addFindCells(out, poses);
    addColourTable(out, poses);
    return out;
}

AsmText movingColoursCode(const Poses& poses)
{
    AsmText out;
    out.add("; The scenery's colours under the sprite. Each cell has a fixed slot here.");
    out.startPage();
    out.add(R"(
        @saved_colours:
        ds %1
        @colour_page equ @saved_colours/256
        ; The cells that the sprite has coloured, and those that it is about to: row, column, columns and rows.
        @old_cells:
        db 0,0,0,0
        @new_cells:
        db 0,0,0,0

        ; Gives the scenery its colours back.
        @hide_colours:
        xor a
        ld (@new_cells+2),a
        call @restore_cells
        xor a
        ld (@old_cells+2),a
        ret

        ; These two colour the cells under copy A at column H of line L, and keep A and HL.
        @show_colours:
        ld bc,0
        ld (@old_cells+2),bc
        @move_colours:
        push af
        push hl
        call @find_cells
        push hl
        ld (@new_cells),de
        ld (@new_cells+2),bc
        call @restore_cells
        call @save_cells
        ld de,(@new_cells)
        ld bc,(@new_cells+2)
        ld (@old_cells),de
        ld (@old_cells+2),bc
        pop hl
        call @paint_cells
        pop hl
        pop af
        ret)",
            256 * colourPages(poses));
    out.add("; Puts back the colours of the cells that the sprite leaves.");
    addCellLoop(out, poses, "@restore_cells", "@old_cells", "@new_cells", kRestoreByte);
    out.add("; Saves the colours of the cells that it enters.");
    addCellLoop(out, poses, "@save_cells", "@new_cells", "@old_cells", kSaveByte);
    addPaintCells(out, poses);
    addFindCells(out, poses);
    addColourTable(out, poses);
    return out;
}

} // namespace filma::routines
